/* Shoaling, refraction and breaking, as a table along x for each component.
 *
 * A wave keeps its frequency and its wavenumber along the shore (Snell's law), and its flux of
 * energy towards the shore, until the sea is 0.78 times as high as the water is deep. */
#ifndef PLIMSOLL_SEA_BEACH_H
#define PLIMSOLL_SEA_BEACH_H

#include "math/simd.h"
#include "memory/ledger.h"
#include "plimsoll_draw.h"
#include "sea/models/models.h"

/* The least depth that waves feel on a beach, in metres. */
#define BEACH_FILM 0.002f

enum { BEACH_NODES = PLIMSOLL_BEACH_NODES };

/* A row of the table for a wave of unit size that never breaks, and the wave that it is for. */
typedef struct shoaled {
  f32x4 row[BEACH_NODES];
  double k, direction, gravity;
} shoaled;

/* As plimsoll_beach_table describes it. */
typedef struct sea_beach {
  double start, step, deepest;
  double revision; /* changes with the table */
  f32x4 (*rows)[BEACH_NODES];
  shoaled *waves;
} sea_beach;

/* The greatest that one component has anywhere of a or h, of k and k^2 times that, and of k^2 a. */
typedef struct extremes {
  double reach, strain, curvature, bend;
} extremes;

/* Waves as they are in a beach's deepest water. */
typedef struct offshore {
  const component *waves;
  uint32_t count;
  double gravity, depth;
} offshore;

/* False when memory runs out. */
bool beach_reserve(sea_beach *beach, ledger *blocks);
/* Takes a line of depth against x, once it has room. */
void beach_lay(sea_beach *beach, const polyline *line, double deepest);
/* Fills the table for that bed. */
void beach_tabulate(sea_beach *beach, const offshore *sea);
/* Of one wave in the table. `kx` and `kz` are its half turns per metre offshore. */
extremes beach_extremes(const sea_beach *beach, uint32_t index, float kx, float kz);

#endif
