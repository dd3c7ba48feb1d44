// build: warm
#include "world/loads/applied/hand.h"

/* A critically damped spring. It is strong enough to hold a light body under water. */
static void add(const flow *f, void *state, accumulators *sum) {
  const hand_state *own = state;
  if (!own->holding) return;
  const rigid_body *b = f->body;
  damping *spring = &sum->constraint;
  const double mass = greater(b->mass, f->water.density * b->volume / 4);
  const double coefficient = 2 * HAND_FREQUENCY * mass;
  const dvec3 arm = to_doubles(glms_quat_rotatev(b->rotation, own->point));
  const dvec3 stretch = dsub(own->target, dadd(b->position, arm));
  for (int axis = 0; axis < 3; axis++) {
    double mode[6];
    mode_at(mode, arm, daxis(axis));
    for (int i = 0; i < 6; i++)
      spring->explicit_term[i] +=
          mass * HAND_FREQUENCY * HAND_FREQUENCY * stretch.raw[axis] * mode[i];
    mat6_add_outer(spring->matrix, coefficient, mode);
    /* Fingers also slow a swing about the point. */
    spring->matrix[3 + axis][3 + axis] += coefficient * glms_mat3_trace(b->gyration) / 8;
  }
}

static unsigned demands(const rigid_body *b, const void *state) {
  (void)b;
  return ((const hand_state *)state)->holding ? FULL_TIER | STAY_AWAKE : 0;
}

static void define(const rigid_body *b, const redefinition *change, void *state) {
  (void)b;
  if (change->new_hull) ((hand_state *)state)->holding = false;
}

const load_kind hand_load = {.add = add, .demands = demands, .define = define};
