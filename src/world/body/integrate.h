/* A substep: a kick of h/2, a drift of h and a kick of h/2 (velocity Verlet).
 *
 * It is second order with one evaluation of the sea a substep, and that evaluation is at the pose
 * that gets drawn. Drag is implicit in each kick. All of these need the loads to be up to date. */
#ifndef PLIMSOLL_WORLD_BODY_INTEGRATE_H
#define PLIMSOLL_WORLD_BODY_INTEGRATE_H

#include "world/state/surroundings.h"

typedef struct body body;

typedef struct twist {
  vec3s velocity, spin;
} twist;

typedef struct integration_state {
  double kicked[6];  /* what the last kick added to the velocity and the spin */
  double carried[6]; /* the acceleration in the last drift, as the added mass turned and grew */
  /* The velocity and spin about which the last drift linearised the drag, and how far those were
   * from what the tick ended with. Loads that are found again are found about the same motion. */
  twist expected, lag;
  bool stepped; /* it has had a whole tick since it was last defined or asleep */
} integration_state;

/* How many substeps the next tick needs. */
int body_substeps(const body *b);
/* For a body that has the most, and is dry: the substep that takes it no deeper than it floats. */
double body_landing_step(const body *b);
/* Changes the velocity and the spin, at a fixed pose. */
void body_kick(body *b, double h);
void body_undo_kick(body *b);
/* What that kick would add to them. */
void body_foresee_kick(const body *b, double h, double change[6]);
/* Whether its spin follows Euler's equations within a drift. Any other body drifts at a fixed spin.
 */
bool body_is_unbound(const body *b);
/* Moves the body on to `time`, and finds its loads there. */
void body_drift(body *b, double time, double h);
/* After the last substep of a tick. */
void body_end_tick(body *b);

/* The change in (velocity, spin) for a unit impulse, with added mass and locks. The impulse meets
 * the same implicit drag as a kick of `h` seconds, so that one can cancel the other exactly. */
void body_mobility(const body *b, double h, double out[6][6]);
/* The load that a damping puts on the body as it now moves. */
load body_damping_load(const body *b, const damping *r);

#endif
