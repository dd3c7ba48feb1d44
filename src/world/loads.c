/* Where the sea meets the hull: the loads on a body at its present pose. */
#include "world/body.h"

/* How briskly a held body follows the hand, in rad/s. */
#define GRIP_FREQUENCY 12.0

/* Places the hull about the centre of mass, and describes its vertices to the sea. */
static sea_points place(body *b, double time) {
  hull_place(b->hull, glms_mat3_scale(glms_quat_mat3(b->rotation), (float)b->scale),
             glms_vec3_zero());
  return (sea_points){.time = time,
                      .origin = b->position,
                      .offsets = b->hull->placed,
                      .groups = b->hull->groups,
                      .tolerance = (float)(2e-4 * b->radius)};
}

/* Cuts the placed hull against the water at its vertices. */
static const wetted *clip(body *b, const surroundings *around, uint8_t *submersion) {
  plimsoll_hull *hull = b->hull;
  /* Even pressure does nothing to a closed surface, so a body far down is lifted to just below the
   * deepest trough. There its heads keep their precision. */
  float y = (float)greater(b->position.y, -2 * (b->radius + sea_reach(around->sea)));
  for (uint32_t g = 0; g < hull->groups; g++) {
    f32x4 head = b->aloft ? splat(-1) : (b->water[g].level - y) - hull->placed[g].y;
    wetted_set_group(&hull->wetted, g, hull->placed[g], head, b->water[g].velocity);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count, submersion);
  return &hull->wetted;
}

/* A critically damped spring. It is strong enough to hold a light body under water. */
static void find_hand(body *b, const surroundings *around) {
  double mass = greater(b->mass, around->density * b->volume / 4);
  double damping = 2 * GRIP_FREQUENCY * mass;
  dvec3 arm = to_doubles(glms_quat_rotatev(b->rotation, b->grip.point));
  dvec3 stretch = dsub(b->grip.target, dadd(b->position, arm));
  for (int axis = 0; axis < 3; axis++) {
    dvec3 along = dvec(axis == 0, axis == 1, axis == 2), turn = dcross(arm, along);
    const double mode[6] = {along.x, along.y, along.z, turn.x, turn.y, turn.z};
    for (int i = 0; i < 6; i++) {
      b->hand.push[i] += mass * GRIP_FREQUENCY * GRIP_FREQUENCY * stretch.raw[axis] * mode[i];
      for (int j = 0; j <= i; j++) b->hand.matrix[i][j] += damping * mode[i] * mode[j];
    }
    /* Fingers also slow a swing about the point. */
    b->hand.matrix[3 + axis][3 + axis] += damping * glms_mat3_trace(b->gyration) / 8;
  }
}

void body_find_loads(body *b, const surroundings *around, const instant *at) {
  bool cold = b->aloft || at->elapsed == 0;
  b->loaded = true;
  b->wet = false;
  b->pressure = (load){0};
  b->drag = b->hand = (resistance){0};
  if (b->grip.holding) find_hand(b, around);
  b->aloft = b->position.y - b->radius > sea_reach(around->sea);
  if (b->aloft) return;

  sea_points points = place(b, at->time);
  if (cold) memset(b->guesses, 0, points.groups * sizeof *b->guesses);
  sea_water_at(around->sea, &points, cold ? 0 : (float)at->elapsed, b->guesses, b->water);
  if (around->rule == PRESSURE_SURFACE) sea_surface_over(around->sea, &points, b->water);
  b->flow = dvec(b->water->velocity.x[0], b->water->velocity.y[0], b->water->velocity.z[0]);

  const wetted *surface = clip(b, around, NULL);
  b->wet = surface->triangle_count > 0;
  if (!b->wet) return;
  double gravity = sea_gravity(around->sea);
  b->pressure = wetted_pressure(surface, around->density * gravity);
  const drag_query query = {.velocity = to_floats(at->velocity),
                            .spin = at->spin,
                            .density = (float)around->density,
                            .gravity = (float)gravity,
                            .radius = (float)b->radius};
  wetted_drag(surface, &query, &b->drag);
}

void body_refresh(body *b, const surroundings *around, double time) {
  if (!b->loaded) body_find_loads(b, around, &(instant){time, 0, b->velocity, b->spin});
}

load body_resisted(const body *b, const resistance *r) {
  const double motion[6] = {b->velocity.x, b->velocity.y, b->velocity.z,
                            b->spin.x,     b->spin.y,     b->spin.z};
  double out[6];
  for (int i = 0; i < 6; i++) {
    out[i] = r->push[i];
    for (int j = 0; j < 6; j++) out[i] -= (j <= i ? r->matrix[i][j] : r->matrix[j][i]) * motion[j];
  }
  return (load){dload(out), dload(out + 3)};
}

const wetted *body_wetted(body *b, const surroundings *around, uint8_t *submersion) {
  place(b, 0);
  return clip(b, around, submersion);
}

displacement body_displacement(body *b, const surroundings *around, double time) {
  /* Under waves the head is not the depth, so the surface itself is asked. */
  plimsoll_hull *hull = b->hull;
  sea_points points = place(b, time);
  points.groups = 1;
  for (uint32_t g = 0; g < hull->groups; g++, points.offsets++) {
    sea_water water = {0};
    sea_surface_over(around->sea, &points, &water);
    f32x4 depth = (water.level - (float)b->position.y) - hull->placed[g].y;
    wetted_set_group(&hull->wetted, g, hull->placed[g], depth, water.velocity);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count, NULL);
  return wetted_displacement(&hull->wetted, (displacement){.volume = b->volume});
}
