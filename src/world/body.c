#include "world/body.h"

/* How far a straight edge may stray from the waves: a share of their amplitude, and of the body's
 * radius. The first keeps a long hull's wave loads within 2%. */
#define CHORD_OF_WAVES 0.04
#define CHORD_OF_BODY 0.1

plimsoll_body_def plimsoll_default_body_def(plimsoll_hull *hull) {
  plimsoll_body_def def = {.hull = hull, .scale = 1, .motion = {.rotation = {0, 0, 0, 1}}};
  if (!hull) return def;
  def.mass = 500 * hull->solid.volume;
  dstore(def.center_of_mass, hull->solid.centroid);
  for (int i = 0; i < 9; i++)
    def.gyration[i] = hull->solid.inertia[i / 3][i % 3] / hull->solid.volume;
  return def;
}

static double quaternion_length(const double q[4]) {
  return sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
}

static bool def_is_valid(const plimsoll_body_def *def) {
  const plimsoll_motion *m = &def->motion;
  const double *g = def->gyration;
  return def->lock < 64 && all_finite(def->center_of_mass, 3) && all_finite(g, 9) && g[0] > 0 &&
         g[0] * g[4] > g[1] * g[1] && ddot(dload(g), dcross(dload(g + 3), dload(g + 6))) > 0 &&
         def->hull && is_positive(def->scale) && is_positive(def->mass) &&
         all_finite(m->position, 3) && all_finite(m->velocity, 3) &&
         all_finite(m->angular_velocity, 3) && is_positive(quaternion_length(m->rotation));
}

static void set_mass(body *b, const plimsoll_body_def *def) {
  const mass_properties *solid = &b->hull->solid;
  double area_scale = b->scale * b->scale;
  dvec3 center = dsub(dload(def->center_of_mass), solid->centroid);
  b->mass = def->mass;
  b->mesh_center = dload(def->center_of_mass);
  b->length = b->outer->radius * b->scale;
  b->center = to_floats(dscale(center, b->scale));
  b->volume = solid->volume * area_scale * b->scale;
  b->radius = (b->hull->radius + dnorm(center)) * b->scale;

  /* In units of the radius, so that the inverse fits a float at any size. The floor on the diagonal
   * keeps a needle's inertia positive in single precision. */
  double unit = b->hull->radius * b->hull->radius;
  mat3s shape, turning;
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++) {
      shape.raw[i][j] = (float)(def->gyration[3 * i + j] / unit + (i == j) * 2e-7);
      turning.raw[i][j] =
          (float)((b->hull->turning[i][j] + (i == j) * ddot(center, center) * solid->area / 2) /
                  unit);
    }
  }
  b->gyration = glms_mat3_scale(shape, (float)(unit * area_scale));
  /* The trace of stiffness over inertia. A waterplane covers at most half of the surface. */
  double rocking = glms_mat3_trace(glms_mat3_mul(glms_mat3_inv(shape), turning));
  b->stiffness = (solid->area + rocking) * area_scale / (2 * b->mass);
}

static bool take_surface(body *b, plimsoll_hull *surface) {
  sea_guess *guesses =
      calloc_vectors(surface->groups, sizeof(sea_guess) + sizeof(sea_water) + sizeof(sea_trend));
  if (!guesses) return false;
  free(b->guesses);
  b->surface = surface;
  b->guesses = guesses;
  b->water = (sea_water *)(guesses + surface->groups);
  b->trends = (sea_trend *)(b->water + surface->groups);
  b->loaded = false;
  return true;
}

void body_suit_sea(body *b, const plimsoll_sea *sea) {
  double chord = sea_longest_chord(sea, CHORD_OF_WAVES, CHORD_OF_BODY * b->radius);
  plimsoll_hull *surface = hull_refined(b->outer, chord / b->scale);
  if (surface != b->surface) take_surface(b, surface);
  b->long_waves = b->radius < chord;
}

static void release_solutions(body *b) {
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    if (b->solutions[kind]) b->solutions[kind]->users--;
    b->solutions[kind] = NULL;
  }
}

plimsoll_status body_define(body *b, const plimsoll_body_def *def, const plimsoll_sea *sea) {
  if (!def || !def_is_valid(def)) return PLIMSOLL_INVALID_ARGUMENT;
  if (!hull_grow_tree(def->hull)) return PLIMSOLL_OUT_OF_MEMORY;
  if (!b->probe_guesses)
    b->probe_guesses = calloc_vectors(2 * (size_t)FINE_GROUPS, sizeof(sea_guess));
  if (def->hull != b->hull) {
    if (!b->probe_guesses || !take_surface(b, hull_outer(def->hull))) {
      if (!b->hull) body_free(b);
      return PLIMSOLL_OUT_OF_MEMORY;
    }
    release_solutions(b);
    b->hull = def->hull;
    b->outer = b->surface;
    memset(b->floods, 0, sizeof b->floods);
    b->grip.holding = false;
  }
  b->scale = def->scale;
  b->lock = def->lock;
  b->unsuited = 1;
  set_mass(b, def);
  body_suit_sea(b, sea);

  const plimsoll_motion *m = &def->motion;
  /* A unit quaternion is taken as it is, so that reading one and writing it back changes nothing.
   */
  double length = quaternion_length(m->rotation);
  if (fabs(length - 1) < 3e-7) length = 1;
  for (int i = 0; i < 4; i++) b->rotation.raw[i] = (float)(m->rotation[i] / length);
  b->last_rotation = b->rotation;
  b->last_position = b->position = dload(m->position);
  b->velocity = dload(m->velocity);
  b->spin = to_floats(dload(m->angular_velocity));
  for (int i = 0; i < 3; i++) {
    if (b->lock >> i & 1) b->velocity.raw[i] = 0;
    if (b->lock >> (3 + i) & 1) b->spin.raw[i] = 0;
  }
  b->mean_up = up_of(b->rotation);
  memset(b->carried, 0, sizeof b->carried);
  b->loaded = false;
  return PLIMSOLL_OK;
}

void body_free(body *b) {
  free(b->guesses);
  free(b->probe_guesses);
  release_solutions(b);
  *b = (body){0};
}

plimsoll_motion body_motion(const body *b) {
  plimsoll_motion m;
  dstore(m.position, b->position);
  dstore(m.velocity, b->velocity);
  dstore(m.angular_velocity, to_doubles(b->spin));
  for (int i = 0; i < 4; i++) m.rotation[i] = b->rotation.raw[i];
  return m;
}
