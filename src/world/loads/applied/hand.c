// build: warm
#include "world/body.h"

/* How briskly a held body follows the hand, in rad/s. */
#define GRIP_FREQUENCY 12.0

/* A critically damped spring. It is strong enough to hold a light body under water. */
static void find(body *b, const instant *at, const wetted *surface) {
  (void)surface;
  const hand_state *own = &b->loads.hand;
  if (!own->holding) return;
  resistance *sum = &b->loads.sum.constraint;
  double mass = greater(b->mass, at->around->density * b->volume / 4);
  double damping = 2 * GRIP_FREQUENCY * mass;
  dvec3 arm = to_doubles(glms_quat_rotatev(b->rotation, own->point));
  dvec3 stretch = dsub(own->target, dadd(b->position, arm));
  for (int axis = 0; axis < 3; axis++) {
    dvec3 along = daxis(axis), turn = dcross(arm, along);
    const double mode[6] = {along.x, along.y, along.z, turn.x, turn.y, turn.z};
    for (int i = 0; i < 6; i++) {
      sum->push[i] += mass * GRIP_FREQUENCY * GRIP_FREQUENCY * stretch.raw[axis] * mode[i];
      for (int j = 0; j <= i; j++) sum->matrix[i][j] += damping * mode[i] * mode[j];
    }
    /* Fingers also slow a swing about the point. */
    sum->matrix[3 + axis][3 + axis] += damping * glms_mat3_trace(b->gyration) / 8;
  }
}

static void define(body *b, const redefinition *change) {
  if (change->new_hull) b->loads.hand.holding = false;
}

const load_kind hand_load = {.find = find, .define = define};
