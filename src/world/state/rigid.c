#include "world/state/rigid.h"

static double quaternion_length(const double q[4]) {
  return sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
}

bool rigid_def_is_valid(const plimsoll_body_def *def) {
  const plimsoll_motion *m = &def->motion;
  const double *g = def->gyration;
  return def->lock <= EVERY_LOCK && is_amount(def->friction) && def->restitution >= 0 &&
         def->restitution <= 1 && (unsigned)def->tier <= PLIMSOLL_TIER_AUTO &&
         is_amount(def->flooded_volume) && all_finite(def->center_of_mass, 3) && all_finite(g, 9) &&
         g[0] > 0 && g[0] * g[4] > g[1] * g[1] &&
         ddot(dload(g), dcross(dload(g + 3), dload(g + 6))) > 0 && def->hull &&
         is_positive(def->scale) && is_positive(def->mass) && all_finite(m->position, 3) &&
         all_finite(m->velocity, 3) && all_finite(m->angular_velocity, 3) &&
         is_positive(quaternion_length(m->rotation));
}

static void set_mass(rigid_body *b, const plimsoll_body_def *def) {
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

static void set_motion(rigid_body *b, const plimsoll_motion *m) {
  /* A unit quaternion is taken as it is, so that reading one and writing it back changes nothing.
   */
  double length = quaternion_length(m->rotation);
  if (fabs(length - 1) < 3e-7) length = 1;
  for (int i = 0; i < 4; i++) b->rotation.raw[i] = (float)(m->rotation[i] / length);
  b->position = dload(m->position);
  b->velocity = dload(m->velocity);
  b->spin = to_floats(dload(m->angular_velocity));
  rigid_lock_motion(b);
}

plimsoll_motion rigid_motion_after(const rigid_body *b, const plimsoll_body_def *def,
                                   uint32_t keep) {
  plimsoll_motion m = def->motion;
  /* The centre of mass moves within the hull, and the hull stays where it is. */
  dvec3 moved =
      def->hull == b->hull ? dsub(dload(def->center_of_mass), b->mesh_center) : dvec(0, 0, 0);
  dvec3 shift = keep ? rotated_by(b->rotation, dscale(moved, def->scale)) : moved;
  if (keep & PLIMSOLL_KEEP_POSITION) dstore(m.position, dadd(b->position, shift));
  if (keep & PLIMSOLL_KEEP_VELOCITY)
    dstore(m.velocity, dadd(b->velocity, dcross(dload(m.angular_velocity), shift)));
  return m;
}

bool hull_fits(const plimsoll_hull *hull, double scale, const plimsoll_motion *motion,
               const sea_basin *basin) {
  const double *q = motion->rotation;
  const versors rotation =
      glms_quat_normalize((versors){{(float)q[0], (float)q[1], (float)q[2], (float)q[3]}});
  bool fits = true;
  for (int axis = 0; axis < 3; axis += 2) {
    const dvec3 along = rotated_by(glms_quat_conjugate(rotation), daxis(axis));
    double low = 0, high = 0;
    for (uint32_t v = 0; v < hull->vertex_count; v++) {
      const double at = ddot(hull_point(hull, v), along) * scale;
      low = lesser(low, at), high = greater(high, at);
    }
    /* A body that is wedged between the walls overlaps them a little. */
    const double shift = axis == 0 ? basin->table / 2 : 0, half = basin->half[axis / 2] + shift;
    fits &= high - low <= 2.05 * half && fabs(motion->position[axis] + shift) <= half;
  }
  return fits;
}

void rigid_define(rigid_body *b, const plimsoll_body_def *def, const plimsoll_motion *motion) {
  b->hull = def->hull;
  b->outer = hull_outer(def->hull);
  b->scale = def->scale;
  b->lock = def->fixed ? EVERY_LOCK : def->lock;
  b->friction = (float)def->friction;
  b->restitution = (float)def->restitution;
  set_mass(b, def);
  set_motion(b, motion);
}

plimsoll_motion rigid_motion(const rigid_body *b) {
  plimsoll_motion m;
  dstore(m.position, b->position);
  dstore(m.velocity, b->velocity);
  dstore(m.angular_velocity, to_doubles(b->spin));
  for (int i = 0; i < 4; i++) m.rotation[i] = b->rotation.raw[i];
  return m;
}

double rigid_turnability(const rigid_body *b, dvec3 along) {
  const float size = glms_mat3_trace(b->gyration);
  const mat3s inverse = glms_mat3_inv(glms_mat3_scale(b->gyration, 1 / size));
  const vec3s own =
      glms_vec3_normalize(to_floats(rotated_by(glms_quat_conjugate(b->rotation), along)));
  return (glms_mat3_trace(inverse) - glms_mat3_rmc(own, inverse, own)) / (size * b->mass);
}
