/* Where the sea meets the hull: the loads on a body at its present pose. */
#include "world/body.h"

/* How briskly a held body follows the hand, in rad/s. */
#define GRIP_FREQUENCY 12.0
/* The damping ratio that eddies give a sharp-edged body, however gently it rolls. */
#define EDDY_DAMPING 0.015
/* The share of its radius by which the water at a vertex may be out, between two samples. */
#define LEEWAY_OF_BODY 0.005

/* Where the centroid of what the sea meets is, from the centre of mass. */
static vec3s centroid_of(const body *b, mat3s turn) {
  return glms_mat3_mulv(
      turn, to_floats(dscale(dsub(b->outer->solid.centroid, b->mesh_center), b->scale)));
}

/* Places the hull about the centre of mass, and describes its vertices to the sea. */
static sea_points place(body *b, double time) {
  mat3s turn = glms_quat_mat3(b->rotation);
  hull_place(b->surface, glms_mat3_scale(turn, (float)b->scale), centroid_of(b, turn));
  return (sea_points){.time = time,
                      .origin = b->position,
                      .offsets = b->surface->placed,
                      .groups = b->surface->groups,
                      .tolerance = (float)(2e-4 * b->radius)};
}

/* Cuts the placed hull against the water at its vertices. */
static const wetted *clip(body *b, const surroundings *around) {
  plimsoll_hull *hull = b->surface;
  /* Even pressure does nothing to a closed surface, so a body far down is lifted to just below the
   * deepest trough. There its heads keep their precision. */
  float y = (float)greater(b->position.y, -2 * (b->radius + sea_reach(around->sea)));
  for (uint32_t g = 0; g < hull->groups; g++) {
    f32x4 head = b->aloft ? splat(-1) : (b->water[g].level - y) - hull->placed[g].y;
    wetted_set_group(&hull->wetted, g, hull->placed[g], head, b->water[g].velocity);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count, NULL);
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

static void find_inertia(body *b) {
  mat3s turn = glms_quat_mat3(b->rotation);
  mat3s gyration = glms_mat3_mul(glms_mat3_mul(turn, b->gyration), glms_mat3_transpose(turn));
  memset(b->inertia, 0, sizeof b->inertia);
  for (int i = 0; i < 3; i++) {
    b->inertia[i][i] = b->mass;
    for (int j = 0; j <= i; j++) b->inertia[3 + i][3 + j] = b->mass * gyration.raw[i][j];
  }
}

/* Quadratic drag alone never stops a roll, and many hulls make almost no waves as they roll. */
static void add_eddies(body *b, const surroundings *around) {
  const mat3s *g = &b->gyration;
  double frequency = sqrt(sea_gravity(around->sea) / sqrt(lesser(g->m00, lesser(g->m11, g->m22))));
  double borne = lesser(1, dnorm(b->pressure.force) / (b->mass * sea_gravity(around->sea)));
  double rate = 2 * EDDY_DAMPING * (0.3 + 0.7 * b->hull->sharpness) * frequency * borne;
  for (int i = 3; i < 6; i++) {
    for (int j = 3; j <= i; j++) b->drag.matrix[i][j] += rate * b->inertia[i][j];
  }
}

/* Returns the wetted surface, or NULL for a body that is dry. */
static const wetted *find_water(body *b, const surroundings *around, const instant *at) {
  bool cold = b->aloft || at->elapsed == 0;
  b->aloft =
      b->position.y - b->radius > (b->shelter.within ? b->shelter.level : sea_reach(around->sea));
  if (b->aloft) return NULL;
  sea_points points = place(b, at->time);
  if (cold) {
    memset(b->guesses, 0, points.groups * sizeof *b->guesses);
    memset(b->trends, 0, points.groups * sizeof *b->trends);
  }
  const sea_track track = {
      b->trends, (float)(LEEWAY_OF_BODY * b->radius),
      (float)(dnorm(dsub(at->velocity, b->flow)) + glms_vec3_norm(at->spin) * b->radius)};
  bool overwritten = around->rule == PRESSURE_SURFACE || b->shelter.within;
  sea_water_along(around->sea, &points, cold ? 0 : (float)at->elapsed, b->guesses, b->water,
                  overwritten ? NULL : &track);
  if (around->rule == PRESSURE_SURFACE) sea_surface_over(around->sea, &points, b->water);
  for (uint32_t g = 0; b->shelter.within && g < points.groups; g++) {
    b->water[g] =
        (sea_water){splat((float)b->shelter.level), splat3x4(to_floats(b->shelter.velocity).raw)};
  }
  const wetted *surface = clip(b, around);
  return surface->triangle_count > 0 ? surface : NULL;
}

static void meet_sea(body *b, const surroundings *around, const instant *at,
                     const wetted *surface) {
  double gravity = sea_gravity(around->sea), area;
  b->pressure = wetted_pressure(surface, around->density * gravity, &area);
  area /= b->outer->solid.area * b->scale * b->scale;
  float solved = body_find_radiation(b, around, at, surface->submerged ? 1 : (float)area);
  const drag_query query = {.velocity = to_floats(at->velocity),
                            .spin = at->spin,
                            .density = (float)around->density,
                            .gravity = (float)gravity,
                            .radius = (float)b->radius,
                            .bluffness = hull_bluffness(b->outer, (1 - solved) * (float)area),
                            .waves = 1 - solved};
  wetted_drag(surface, &query, &b->drag);
  add_eddies(b, around);
}

void body_find_loads(body *b, const surroundings *around, const instant *at) {
  b->loaded = true;
  b->pressure = (load){0};
  b->drag = (resistance){0};
  b->waves = (resistance){0};
  if (b->hand.matrix[0][0] != 0) b->hand = (resistance){0};
  memset(b->added, 0, sizeof b->added);
  find_inertia(b);
  if (b->grip.holding) find_hand(b, around);
  const wetted *surface = find_water(b, around, at);
  b->flow = dvec(0, 0, 0);
  if (!surface || at->elapsed == 0) b->probed[DEEP] = b->probed[AFLOAT] = 0;
  b->wet = surface;
  if (surface) meet_sea(b, around, at, surface);
  body_weigh_flood(b, around);
  if (b->wet) body_add_matrix(b, b->added, around->density, b->inertia);
}

void body_refresh(body *b, const surroundings *around, double time) {
  if (b->loaded) return;
  /* Whatever made the loads stale also wakes a retired body. */
  b->sinking = 0;
  body_find_loads(b, around, &(instant){time, 0, b->velocity, b->spin});
}

const wetted *body_wetted(body *b, const surroundings *around, uint8_t *submersion) {
  place(b, 0);
  const wetted *surface = clip(b, around);
  for (size_t t = 0; submersion && t < b->hull->triangle_count; t++) {
    submersion[t] = 0;
    for (size_t i = 0; i < 3; i++) {
      submersion[t] += surface->vertices[b->hull->indices[3 * t + i]].place[HEAD] > 0;
    }
  }
  return surface;
}

displacement body_displacement(body *b, const surroundings *around, double time) {
  /* Under waves the head is not the depth, so the surface itself is asked. */
  plimsoll_hull *hull = b->surface;
  sea_points points = place(b, time);
  points.groups = 1;
  for (uint32_t g = 0; g < hull->groups; g++, points.offsets++) {
    sea_water water = {0};
    if (b->shelter.within)
      water.level = splat((float)greater(b->shelter.level, b->position.y - 2 * b->radius));
    else
      sea_surface_over(around->sea, &points, &water);
    f32x4 depth = (water.level - (float)b->position.y) - hull->placed[g].y;
    wetted_set_group(&hull->wetted, g, hull->placed[g], depth, water.velocity);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count, NULL);
  double cube = b->scale * b->scale * b->scale;
  displacement under = wetted_displacement(
      &hull->wetted, (displacement){b->outer->solid.volume * cube,
                                    to_doubles(centroid_of(b, glms_quat_mat3(b->rotation)))});
  double volume = under.volume;
  dvec3 moment = dscale(under.center, volume);
  for (int i = 0; i < b->hull->hollow_count; i++) {
    volume -= b->floods[i].volume * cube;
    moment = dsub(moment, dscale(b->floods[i].center, b->floods[i].volume * cube));
  }
  return volume > 1e-9 * under.volume ? (displacement){volume, dscale(moment, 1 / volume)}
                                      : (displacement){0};
}
