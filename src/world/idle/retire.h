/* A body that has long been sinking where nothing can reach it is left where it is. */
#ifndef PLIMSOLL_WORLD_IDLE_RETIRE_H
#define PLIMSOLL_WORLD_IDLE_RETIRE_H

#include "world/surroundings.h"

typedef struct retire_state {
  uint32_t sinking; /* ticks spent sinking out of reach, up to its retirement */
} retire_state;

/* Called before each tick. True if the body is retired, and sits the tick out. */
bool retire_if_lost(body *b, const surroundings *around);
/* Whatever puts a body's loads out of date also wakes it. */
static inline void retire_wake(retire_state *own) { own->sinking = 0; }

#endif
