/* Wave damping. A body that bobs makes waves, and one that glides at a steady speed makes none of
 * that kind. So each mode's motion goes through a band-pass filter, which passes the natural
 * frequency that the mode was solved at and nothing of a constant. */
#ifndef PLIMSOLL_WORLD_LOADS_MEMORY_H
#define PLIMSOLL_WORLD_LOADS_MEMORY_H

#include "radiation/state_space.h"
#include "world/surroundings.h"

/* A memory that has not advanced for this long is forgotten. */
#define MEMORY_LAPSE (1.5 * TICK)

/* In mesh axes, since the axes of one solve need not be those of the next. */
typedef struct memory_state {
  state_space radiated, scattered;
  float last_scattered[6]; /* the input at the start of the substep */
  double until;            /* the time by which it must next advance, or else start afresh */
  bool started;
} memory_state;

#endif
