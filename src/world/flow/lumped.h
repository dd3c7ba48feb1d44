/* The cheaper flow: the water at four points, on a hull that is a few coefficients. A pontoon moves
 * in it, and a body that is asleep watches it.
 *
 * It is along the hull's own three axes, in units where the water's density, gravity and the body's
 * length are 1. In each pair the first is linear, and the second angular. */
#ifndef PLIMSOLL_WORLD_FLOW_LUMPED_H
#define PLIMSOLL_WORLD_FLOW_LUMPED_H

#include "radiation/pontoon.h"

typedef struct lumped_flow {
  const lumped_hull *hull;
  float mass;
  float step;   /* the time until the next; 0 for a reading, which must change nothing */
  bool started; /* there was one a step ago */

  f32x4 pressure[2]; /* the load of the undisturbed water's */
  float wet;         /* the share of its displacement at rest that it has, up to 1 */
  float wetting;     /* the rate at which that is growing, if it is */
  float astray;      /* from 0 at its draft, to 1 when it is clear of the water or under it */

  f32x4 relative_velocity[2]; /* the body's, through the water */
  f32x4 acceleration[2];      /* the water's */

  float air_density;  /* 0 where the air gives no drag, and then the next two are not set */
  f32x4 air_velocity; /* the body's, through the air */
  f32x4 dry_area;     /* seen along each axis */
} lumped_flow;

KERNEL float norm4(f32x4 v) { return sqrtf(sum4(v * v)); }

#endif
