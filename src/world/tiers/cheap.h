/* What the two cheap tiers share. */
#ifndef PLIMSOLL_WORLD_TIERS_CHEAP_H
#define PLIMSOLL_WORLD_TIERS_CHEAP_H

#include "world/constraints/lock.h"

/* NULL until the body has had a solve. */
static inline const pontoon *body_pontoon(const body *b) {
  const solution *s = b->solves.held[b->solves.held[AFLOAT] ? AFLOAT : DEEP];
  return s ? &s->pontoon : NULL;
}

/* A body runs as `full` until it has a pontoon. */
static inline bool is_cheap(const body *b) {
  return b->tier.now != PLIMSOLL_TIER_FULL && body_pontoon(b);
}

/* Moves the body at its velocity and spin. */
KERNEL void cheap_drift(body *b, float h) {
  lock_motion(b);
  b->position = dadd(b->position, dscale(b->velocity, h));
  b->rotation = turned_by(b->rotation, glms_vec3_scale(b->spin, h / 2));
  body_touch(b);
  b->tier.primed = true;
}

#endif
