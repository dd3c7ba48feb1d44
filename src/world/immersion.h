/* Where the sea meets a hull: the water at each of its vertices, and the part that is wet. */
#ifndef PLIMSOLL_WORLD_IMMERSION_H
#define PLIMSOLL_WORLD_IMMERSION_H

#include "world/surroundings.h"

typedef struct immersion_state {
  /* The body's `outer`, refined to suit the sea's waves, and others' wakes too. */
  plimsoll_hull *plain, *fine;
  plimsoll_hull *surface; /* the one in use */
  wave_train waves;       /* those that the body is large enough to reflect */
  bool long_waves;        /* they are much longer than the body */

  /* One for each group of the surface's vertices. They hold nothing while the body is `aloft`. */
  bool aloft;
  sea_guess *guesses;
  sea_water *water;
  sea_trend *trends;
  /* For the probes of each kind of solution. This is the start of one block that holds all four. */
  sea_guess *probes;
  uint32_t probe_groups;
} immersion_state;

/* Returns false, and changes nothing, when memory runs out. */
bool immersion_take_surfaces(immersion_state *own, plimsoll_hull *plain, plimsoll_hull *fine,
                             uint32_t probe_groups);
void immersion_release(immersion_state *own);
/* Refines the surface for the sea's waves. Without the memory for that, it keeps the one it has. */
void immersion_suit_sea(body *b, const surroundings *around);
/* Goes over to the fine surface while it feels a wake. That takes no memory. */
void immersion_suit_wakes(body *b);

/* Samples the sea, and returns the wetted surface, or NULL for a body that is dry. The surface is
 * in the hull's working space, and so lasts until another body of that hull asks. */
const wetted *immersion_find(body *b, const instant *at);
/* Rebuilds the wetted surface as it was last found. `submersion` may be NULL. */
const wetted *immersion_wetted(body *b, const surroundings *around, uint8_t *submersion);
/* The height over the water of a dry body's lowest point, or less. */
double immersion_clearance(body *b, const surroundings *around);
/* The rest of the surface, with the wind for its flow. It takes the wetted surface's place. */
const wetted *immersion_exposed(body *b, const surroundings *around);
/* What lies under the surface, with its centre measured from the centre of mass. */
displacement immersion_displacement(body *b, const surroundings *around, double time);

#endif
