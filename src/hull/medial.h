/* How deep a solid is under a point of its surface. */
#ifndef PLIMSOLL_HULL_MEDIAL_H
#define PLIMSOLL_HULL_MEDIAL_H

#include "hull/hull.h"

/* A ball inside a hull that touches its surface at `from`. */
typedef struct ball {
  dvec3 from, inward;
  double radius;
  uint32_t limit; /* the triangle that last shrank it, which is tried first */
} ball;

/* Shrinks it until no surface is inside it. Its centre is then on the medial axis. The hull must
 * have its tree. */
void ball_shrink(ball *b, const plimsoll_hull *hull);

#endif
