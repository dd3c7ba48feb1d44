/* An outboard motor: a thrust that turns, and a leg that turns with it and lifts as a fin. */
#ifndef PLIMSOLL_WORLD_LOADS_APPLIED_MOTOR_H
#define PLIMSOLL_WORLD_LOADS_APPLIED_MOTOR_H

#include "world/loads/load.h"

typedef struct motor_state {
  bool fitted;
  plimsoll_motor setting;
  sea_guess guess;
} motor_state;

/* With no thrust, aft and under water, and with a fin that keeps the body on course. */
plimsoll_motor motor_suited(const rigid_body *b, const plimsoll_hydrostatics *upright,
                            double density);

#endif
