#include "world/body.h"

plimsoll_body_def plimsoll_default_body_def(plimsoll_hull *hull) {
  return (plimsoll_body_def){.hull = hull,
                             .scale = 1,
                             .mass = 500 * plimsoll_hull_volume(hull),
                             .motion = {.rotation = {0, 0, 0, 1}}};
}

static double quaternion_length(const double q[4]) {
  return sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
}

static bool def_is_valid(const plimsoll_body_def *def) {
  const plimsoll_motion *m = &def->motion;
  return def->hull && is_positive(def->scale) && is_positive(def->mass) &&
         all_finite(m->position, 3) && all_finite(m->velocity, 3) &&
         all_finite(m->angular_velocity, 3) && is_positive(quaternion_length(m->rotation));
}

static void set_mass(body *b, double mass) {
  const mass_properties *solid = &b->hull->solid;
  double area_scale = b->scale * b->scale;
  b->mass = mass;
  b->volume = solid->volume * area_scale * b->scale;
  b->radius = b->hull->radius * b->scale;

  /* In units of the radius, so that the inverse fits a float at any size. The floor on the diagonal
   * keeps a needle's inertia positive in single precision. */
  double unit = b->hull->radius * b->hull->radius;
  mat3s shape, turning;
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 3; j++) {
      shape.raw[i][j] = (float)(solid->inertia[i][j] / (solid->volume * unit) + (i == j) * 2e-7);
      turning.raw[i][j] = (float)(b->hull->turning[i][j] / unit);
    }
  }
  b->gyration = glms_mat3_scale(shape, (float)(unit * area_scale));
  /* The trace of stiffness over inertia. A waterplane covers at most half of the surface. */
  double rocking = glms_mat3_trace(glms_mat3_mul(glms_mat3_inv(shape), turning));
  b->stiffness = (solid->area + rocking) * area_scale / (2 * mass);
}

plimsoll_status body_define(body *b, const plimsoll_body_def *def) {
  if (!def || !def_is_valid(def)) return PLIMSOLL_INVALID_ARGUMENT;
  if (def->hull != b->hull) {
    sea_guess *guesses = calloc_vectors(def->hull->groups, sizeof *guesses);
    sea_water *water = calloc_vectors(def->hull->groups, sizeof *water);
    if (!guesses || !water) {
      free(guesses);
      free(water);
      return PLIMSOLL_OUT_OF_MEMORY;
    }
    body_free(b);
    b->hull = def->hull;
    b->guesses = guesses;
    b->water = water;
  }
  b->scale = def->scale;
  set_mass(b, def->mass);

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
  b->loaded = false;
  return PLIMSOLL_OK;
}

void body_free(body *b) {
  free(b->guesses);
  free(b->water);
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
