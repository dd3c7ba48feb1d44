/* Added mass and diffraction at the present pose.
 *
 * Near the attitude and draft that it floats at, a body takes them from the panel solve about that
 * attitude. As it tumbles, sinks or leaves the water it goes over to a local estimate: the added
 * mass that it has far from the surface, times the share of it that is wet. */
#ifndef PLIMSOLL_WORLD_LOADS_RADIATION_H
#define PLIMSOLL_WORLD_LOADS_RADIATION_H

#include "world/panel_solves.h"

typedef struct radiation_state {
  float afloat; /* the weight of the solve about its floating attitude, from 0 to 1 */
  float weights[SOLUTION_KINDS]; /* of each solve's water, less what a fast hull has lifted out */
  /* The afloat solve's load from the water's velocity, in its own units, for the memory to shape.
   */
  float scattered[6];
  uint32_t probed[SOLUTION_KINDS]; /* how many groups of each solution's probes are warm */
} radiation_state;

/* Adds a matrix that is in the axes and units of a `radiation` to a lower triangle in world axes.
 */
void radiation_add_matrix(const body *b, const float matrix[6][6], double unit, double out[6][6]);

#endif
