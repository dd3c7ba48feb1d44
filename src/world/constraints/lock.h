/* Locked axes. A lock acts on one body along a world axis, so it needs no impulses: solve_motion
 * leaves the axis out of every kick, and this takes it out of a motion that was set some other way.
 */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_LOCK_H
#define PLIMSOLL_WORLD_CONSTRAINTS_LOCK_H

#include "world/body.h"

KERNEL void lock_motion(body *b) {
  UNROLLED for (int i = 0; i < 3 && b->lock; i++) {
    if (b->lock >> i & 1) b->velocity.raw[i] = 0;
    if (b->lock >> (3 + i) & 1) b->spin.raw[i] = 0;
  }
}

#endif
