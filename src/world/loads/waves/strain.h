/* Keeps a small body under water on the water's own orbit.
 *
 * Waves strain the water, which gives its pressure a source of second order. Summed through a body,
 * that is a steady lift in proportion to the square of its size. But a rigid body keeps the strain
 * out of its own space, and the flow that this sets up round it is not solved. So the source is
 * left out too. The first-order field has none, and is untouched. */
#ifndef PLIMSOLL_WORLD_LOADS_WAVES_STRAIN_H
#define PLIMSOLL_WORLD_LOADS_WAVES_STRAIN_H

#include "world/loads/load.h"

typedef struct strain_state {
  sea_guess guesses[2];
  bool warm;
} strain_state;

#endif
