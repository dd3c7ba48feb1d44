/* The cheap tiers, and the choice between tiers. All share one state, so a change has no jump. */
#ifndef PLIMSOLL_WORLD_TIERS_H
#define PLIMSOLL_WORLD_TIERS_H

#include "world/body.h"

/* Sets `tier` from `wanted_tier` and the distance to the focus. */
void body_choose_tier(body *b, const surroundings *around);

/* NULL until the body has had a solve. Until then it runs as `full`. */
static inline const pontoon *body_pontoon(const body *b) {
  const solution *s = b->solutions[b->solutions[AFLOAT] ? AFLOAT : DEEP];
  return s ? &s->pontoon : NULL;
}

/* Each advances one tick from `time`, and leaves the loads stale. */
void pontoon_tick(body *b, const surroundings *around, double time);
void anchored_tick(body *const *bodies, int count, const surroundings *around, double time);

#endif
