// build: warm
#include "world/body.h"

/* The fin's lift coefficient for each radian, and its drag coefficient broadside. */
#define LIFT_SLOPE 3.0
#define BROADSIDE 1.2
/* The depth at which a motor bites in full, as a share of the hull's radius. */
#define BITE 0.02
/* How many times the least fin that would hold a course. */
#define MARGIN 2.0

plimsoll_motor motor_suited(const body *b, const plimsoll_hydrostatics *upright, double density) {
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
  const double fin = MARGIN * munk * b->mass / (munk + b->mass) / (arm * density / 2 * LIFT_SLOPE);
  return (plimsoll_motor){.position = {low.x, y, b->mesh_center.z}, .fin = fin};
}

/* The water at an offset from the centre of mass. */
static sea_water water_at(body *b, const instant *at, dvec3 arm) {
  if (b->shelter.within)
    return (sea_water){splat((float)b->shelter.level),
                       splat3x4(to_floats(b->shelter.velocity).raw)};
  sea_guess *guess = &b->loads.motor.guess;
  if (at->elapsed == 0) *guess = (sea_guess){0};
  const vec3x4 offset = splat3x4(to_floats(arm).raw);
  const sea_points point = body_points(b, at->time, &offset, 1, 1e-3);
  sea_water water;
  sea_water_at(at->around->sea, &point, (float)at->elapsed, guess, &water);
  return water;
}

static void find(body *b, const instant *at, const wetted *surface) {
  (void)surface;
  if (!b->loads.motor.fitted) return;
  const plimsoll_motor *motor = &b->loads.motor.setting;
  const dvec3 arm = body_arm(b, dload(motor->position));
  const sea_water water = water_at(b, at, arm);
  const double wet = clamp((water.level[0] - b->position.y - arm.y) / (BITE * b->length), 0, 1);
  if (wet == 0) return;
  const double cosine = cos(motor->angle * RADIANS), sine = sin(motor->angle * RADIANS);
  const dvec3 ahead = rotated_by(b->rotation, dvec(cosine, 0, -sine));
  const dvec3 across = rotated_by(b->rotation, dvec(sine, 0, cosine));
  b->loads.sum.applied =
      load_add(b->loads.sum.applied, (load){ahead, dcross(arm, ahead)}, wet * motor->thrust);

  const dvec3 flow = dvec(water.velocity.x[0], water.velocity.y[0], water.velocity.z[0]);
  const dvec3 slip = dsub(dadd(at->velocity, dcross(to_doubles(at->spin), arm)), flow);
  const double along = fabs(ddot(slip, ahead)), sideways = fabs(ddot(slip, across));
  /* The lift stalls, from about 20 degrees. */
  const double attached = along * along / greater(1e-30, along * along + 3 * sideways * sideways);
  const double damping = wet * at->around->density / 2 * motor->fin *
                         (LIFT_SLOPE * attached * along + BROADSIDE * sideways);
  resist_at(&b->loads.sum.drag, arm, across, damping, flow);
}

const load_kind motor_load = {.find = find};
