/* Wave damping. A body that bobs makes waves, and one that glides at a steady speed makes none of
 * that kind. So each mode's motion goes through a state-space model, which passes the natural
 * frequency that the mode was solved at and nothing of a constant. The part of diffraction that
 * follows the water's velocity goes through the same. */
#ifndef PLIMSOLL_WORLD_LOADS_WAVES_WAVE_DAMPING_H
#define PLIMSOLL_WORLD_LOADS_WAVES_WAVE_DAMPING_H

#include "radiation/state_space.h"
#include "world/loads/load.h"

/* A radiation state that has not advanced for this long is dropped. */
#define RADIATION_LAPSE (1.5 * TICK)

/* The radiation state. It is in mesh axes, since the axes of one solve need not be the next's. */
typedef struct radiation_state {
  state_space radiated, scattered;
  float last_scattered[6]; /* the input at the start of the substep */
  double until;            /* the time by which it must next advance, or else start afresh */
  bool started;
} radiation_state;

typedef struct wave_damping_state {
  radiation_state full;
  f32x4 output[2], integral[2]; /* the same in a lumped flow, along the pontoon's axes */
} wave_damping_state;

#endif
