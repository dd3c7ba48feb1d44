/* A hand that pulls a point of a body towards a target. */
#ifndef PLIMSOLL_WORLD_LOADS_APPLIED_HAND_H
#define PLIMSOLL_WORLD_LOADS_APPLIED_HAND_H

#include "world/loads/load.h"

typedef struct hand_state {
  bool holding;
  vec3s point; /* from the centre of mass, in mesh axes, scaled */
  dvec3 target;
} hand_state;

#endif
