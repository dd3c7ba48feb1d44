/* The choice between tiers. All share one state, so a change has no jump. */
#ifndef PLIMSOLL_WORLD_BODY_TIER_H
#define PLIMSOLL_WORLD_BODY_TIER_H

#include "world/state/surroundings.h"

typedef struct body body;

typedef struct tier_state {
  plimsoll_tier wanted, now;
  uint32_t disturbed; /* ticks for which a push keeps it from being anchored */
  uint32_t upset; /* ticks for which it runs as `full`, since a cheap tier has stopped suiting it */
  bool primed;    /* the rest is from its last tick, in this tier */
  vec3s water[2]; /* the water's velocity and spin, as a pontoon last felt them */
  float wet;      /* the share of its added mass that it then carried */
  double anchor[2]; /* x and z of the rest point that it follows */
  sea_guess guess;
} tier_state;

static inline void tier_disturb(tier_state *own) {
  own->disturbed = 60 * PLIMSOLL_TICKS_PER_SECOND;
}
static inline void tier_upset(tier_state *own) { own->upset = 3 * PLIMSOLL_TICKS_PER_SECOND; }
/* Asks for a tier, and starts afresh in it. */
void tier_want(body *b, plimsoll_tier wanted);
/* Sets `now` from `wanted`, the distance to the focus, and what acts on the body. */
void tier_choose(body *b);
/* The same before each tick, if there is cause. Bodies that are given different counts of the ticks
 * take turns to be reviewed. */
void tier_tick(body *b, uint64_t tick);

#endif
