/* The air's buoyancy on what is out of the water, and the air that this must accelerate. */
#include "world/loads/load.h"

/* The air in its open hollows is the air outside, and so has weight. */
static displacement material_of(const rigid_body *b) {
  double volume = b->outer->solid.volume;
  dvec3 moment = dscale(b->outer->solid.centroid, volume);
  for (int i = 0; i < b->hull->hollow_count; i++) {
    const mass_properties *space = &b->hull->hollows[i].space->solid;
    if (is_sealed(&b->hull->hollows[i])) continue;
    volume -= space->volume;
    moment = dsub(moment, dscale(space->centroid, space->volume));
  }
  const dvec3 arm = dsub(dscale(moment, 1 / greater(volume, 1e-30)), b->mesh_center);
  return (displacement){volume * cube(b->scale), rotated_by(b->rotation, dscale(arm, b->scale))};
}

/* One block of the deep solve's added mass, in world axes. Until that is done it is a sphere's. */
static mat3s block_of(const flow *f, int first) {
  const radiation *r = flow_radiation(f, DEEP);
  const plimsoll_hull *outer = f->body->outer;
  const double sphere = first == 0 ? outer->solid.volume / cube(outer->radius) / 2 : 0;
  mat3s own = glms_mat3_scale(glms_mat3_identity(), (float)sphere);
  for (int i = 0; r && i < 3; i++)
    memcpy(own.raw[i], &r->added[first + i][first], sizeof own.raw[i]);
  return glms_mat3_mul(glms_mat3_mul(f->turn, own), glms_mat3_transpose(f->turn));
}

/* With A for the added mass and u for the velocity through the air, Kirchhoff's equations give the
 * Munk moment, -u x A u, and the force A (w x u) - w x A u. */
static void add_inertia(const flow *f, double density, accumulators *sum) {
  const double length = f->body->length, unit = density * cube(length);
  const mat3s moving = block_of(f, 0), turning = block_of(f, 3);
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j <= i; j++) {
      sum->passing[i][j] += unit * moving.raw[i][j];
      sum->passing[3 + i][3 + j] += unit * length * length * turning.raw[i][j];
    }
  }
  sum->passes = true;
  const vec3s u = to_floats(dsub(f->at.velocity, wind_of(f->ambient->around))), spin = f->at.spin;
  const vec3s momentum = glms_mat3_mulv(moving, u);
  const vec3s force = glms_vec3_sub(glms_mat3_mulv(moving, glms_vec3_cross(spin, u)),
                                    glms_vec3_cross(spin, momentum));
  const load both = {to_doubles(force), to_doubles(glms_vec3_cross(momentum, u))};
  sum->radiation = load_add(sum->radiation, both, unit);
}

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  const double density = buoyant_air(f->ambient->around);
  if (density == 0) return;
  /* It bears the whole body, less what the water has taken the place of. */
  const displacement whole = material_of(f->body);
  const dvec3 lift = dvec(0, density * f->gravity * whole.volume, 0);
  sum->pressure = load_add(sum->pressure, (load){lift, dcross(whole.center, lift)}, 1);
  sum->pressure = load_add(sum->pressure, f->pressure, -density / f->water.density);
  add_inertia(f, density * (1 - lesser(1, f->wet_share)), sum);
}

/* No body in buoyant air runs cheaply. */
const load_kind aerostatic_load = {.add = add, .negligible_when_lumped = true};
