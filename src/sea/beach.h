/* Shoaling, refraction and breaking, as a table along x for each component.
 *
 * A wave keeps its frequency and its wavenumber along the shore (Snell's law), and its flux of
 * energy towards the shore, until the sea is 0.78 times as high as the water is deep. */
#ifndef PLIMSOLL_SEA_BEACH_H
#define PLIMSOLL_SEA_BEACH_H

#include "math/simd.h"
#include "plimsoll_draw.h"
#include "sea/models/models.h"

/* The least depth that waves feel on a beach, in metres. */
#define BEACH_FILM 0.002f

enum { BEACH_NODES = PLIMSOLL_BEACH_NODES };

/* As plimsoll_beach_table describes it. */
typedef struct sea_beach {
  double start, step;
  double revision; /* changes with the table */
  f32x4 (*rows)[BEACH_NODES];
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

/* Fills the table, whose `rows` must have room, for a line of depth against x. */
void beach_tabulate(sea_beach *beach, const polyline *line, const offshore *sea);
/* Of one wave in the table. `kx` and `kz` are its half turns per metre offshore. */
extremes beach_extremes(const sea_beach *beach, uint32_t index, float kx, float kz);

#endif
