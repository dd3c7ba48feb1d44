/* A world's working space for the flow round one body at a time. What is in it lasts until the next
 * body's flow is found. */
#ifndef PLIMSOLL_WORLD_FLOW_SCRATCH_H
#define PLIMSOLL_WORLD_FLOW_SCRATCH_H

#include "hull/hull.h"

typedef struct flow_scratch {
  uint32_t groups, triangles; /* that it has room for */
  vec3x4 *placed;             /* the hull's points, from the centre of mass in world axes */
  wetted wet, dry;
} flow_scratch;

/* Makes room for this hull too. Returns false, and changes nothing, when memory runs out. */
bool scratch_reserve(flow_scratch *s, const plimsoll_hull *hull);
void scratch_release(flow_scratch *s);

#endif
