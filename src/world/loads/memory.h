/* Wave damping. A body that bobs makes waves, and one that glides at a steady speed makes none of
 * that kind. So each mode's motion goes through a band-pass filter, which passes the natural
 * frequency that the mode was solved at and nothing of a constant. */
#ifndef PLIMSOLL_WORLD_LOADS_MEMORY_H
#define PLIMSOLL_WORLD_LOADS_MEMORY_H

#include "world/surroundings.h"

/* For each of six modes, in a `radiation`'s units. */
typedef struct band_pass {
  float passed[6], held[6];
} band_pass;

typedef struct memory_state {
  band_pass radiated, scattered;
  float last_scattered[6]; /* the input at the start of the substep */
  double until;            /* the time by which it must next advance, or else start afresh */
  bool started;
} memory_state;

#endif
