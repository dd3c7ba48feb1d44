// build: warm
#include "world/loads/applied/motor.h"

/* How many times the least fin that would hold a course. */
#define MARGIN 2.0

plimsoll_motor motor_suited(const rigid_body *b, const plimsoll_hydrostatics *upright,
                            double density) {
  dvec3 low = dvec(INFINITY, INFINITY, INFINITY), high = dscale(low, -1);
  for (uint32_t v = 0; v < b->outer->vertex_count; v++) {
    const dvec3 point = dadd(hull_point(b->outer, v), b->outer->solid.centroid);
    for (int i = 0; i < 3; i++) {
      low.raw[i] = lesser(low.raw[i], point.raw[i]);
      high.raw[i] = greater(high.raw[i], point.raw[i]);
    }
  }
  const double length = high.x - low.x, draft = upright->draft / b->scale;
  /* It is under a shallow hull, so that it stays wet as that planes, but not as deep as a keel. */
  const double y =
      upright->floats ? low.y + draft - lesser(draft, length / 10) - length / 25 : b->mesh_center.y;

  /* A hull holds its course once the fin's lift times its arm, for a unit of speed and of sideslip,
   * outweighs the Munk moment's mass and its own in series. */
  const double span = upright->floats ? upright->draft : (high.y - low.y) * b->scale / sqrt(2);
  const double munk = density * PI / 2 * span * span * length * b->scale;
  const double arm = greater(b->mesh_center.x - low.x, length / 10) * b->scale;
  const double fin =
      MARGIN * munk * b->mass / (munk + b->mass) / (arm * density / 2 * FIN_LIFT_SLOPE);
  return (plimsoll_motor){.position = {low.x, y, b->mesh_center.z}, .fin = fin};
}

/* The fin's side force for a unit of speed across it. Its lift stalls from about 20 degrees. */
static double fin_damping(double along, double sideways) {
  const double attached =
      along * along / greater(1e-30, along * along + FIN_STALL * sideways * sideways);
  return FIN_LIFT_SLOPE * attached * along + FIN_BROADSIDE_DRAG * sideways;
}

static void add(const flow *f, void *state, accumulators *sum) {
  motor_state *own = state;
  if (!own->fitted) return;
  const rigid_body *b = f->body;
  const plimsoll_motor *motor = &own->setting;
  const dvec3 arm = rigid_arm(b, dload(motor->position));
  const fluid_point water = fluid_at(f->ambient, b, arm, f->at.time, f->at.elapsed, &own->guess);
  const double wet = ramp(water.depth, 0, MOTOR_BITE * b->length);
  if (wet == 0) return;
  const double cosine = cos(motor->angle * RADIANS), sine = sin(motor->angle * RADIANS);
  const dvec3 ahead = rotated_by(b->rotation, dvec(cosine, 0, -sine));
  const dvec3 across = rotated_by(b->rotation, dvec(sine, 0, cosine));
  sum->applied = load_add(sum->applied, (load){ahead, dcross(arm, ahead)}, wet * motor->thrust);

  const dvec3 relative =
      dsub(dadd(f->at.velocity, dcross(to_doubles(f->at.spin), arm)), water.velocity);
  const double coefficient = wet * water.fluid.density / 2 * motor->fin *
                             fin_damping(fabs(ddot(relative, ahead)), fabs(ddot(relative, across)));
  damp_at(&sum->drag, arm, across, coefficient, water.velocity);
}

static unsigned demands(const rigid_body *b, const void *state) {
  (void)b;
  return ((const motor_state *)state)->setting.thrust != 0 ? FULL_TIER | STAY_AWAKE : 0;
}

const load_kind motor_load = {.add = add, .demands = demands};
