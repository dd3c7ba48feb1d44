/* An island that lies still on the bed sits ticks out, until something may move it.
 *
 * Waves never leave it alone, so each body keeps the range of the water's states that it has lain
 * still through. Water outside that range wakes it for a tick. If it holds, the range has grown and
 * it sleeps on. */
#ifndef PLIMSOLL_WORLD_IDLE_SLEEP_H
#define PLIMSOLL_WORLD_IDLE_SLEEP_H

#include "world/surroundings.h"

enum { SOUNDINGS = 4 };

typedef struct sleep_state {
  bool asleep, waking;
  uint32_t still; /* ticks for which it has been at rest, and borne; 0 wakes its island */
  bool settled;   /* it has been still near `home`, and the rest is from there */
  dvec3 home;
  float margin;                            /* by which the water may leave its range */
  f32x4 least[SOUNDINGS], most[SOUNDINGS]; /* the range */
  double setting; /* a sum of all that can change with no call, but for the waves */
  sea_guess guess;
} sleep_state;

struct member;

/* For any change to a body, or to what bears it. */
static inline void sleep_rouse(sleep_state *own) { own->asleep = own->settled = own->still = 0; }
/* Before each tick of a body that is asleep. It may wake it. */
void sleep_watch(body *b, const surroundings *around, double time);
/* Whether a whole island is asleep. If not, all of it is woken. */
bool island_sleeps(struct member *leader, const surroundings *around, double time);
/* After an island's tick, which ended at `time`. It may put it to sleep. */
void island_settle(struct member *leader, const surroundings *around, double time);

#endif
