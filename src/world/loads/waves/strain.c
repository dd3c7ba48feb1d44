// build: warm
#include "world/loads/waves/strain.h"

/* Of the water's acceleration at the hull's centroid, from six points round it. */
static dvec3 laplacian(strain_state *own, const flow *f) {
  const rigid_body *b = f->body;
  const float s = (float)b->length / 2;
  const vec3x4 offsets[2] = {{{s, -s, 0, 0}, {0, 0, s, -s}, {0}}, {{0}, {0}, {s, -s, 0, 0}}};
  const dvec3 centroid = rigid_arm(b, b->outer->solid.centroid);
  const sea_points points = {f->at.time, dadd(b->position, centroid), offsets, 2,
                             1e-3f * s,  &f->ambient->wakes};
  const bool warm = own->warm && f->at.elapsed > 0;
  if (!warm) *own = (strain_state){.warm = true};
  sea_motion water[2];
  fluid_motion(f->ambient, &points, warm ? (float)f->at.elapsed : 0, own->guesses, water);
  const f32x4 weights = {1, 1, -3, -3};
  const vec3x4 sum = add3x4(water[0].acceleration, scale3x4(water[1].acceleration, weights));
  return dscale(total3x4(sum), 1 / (s * s));
}

static bool applies(const flow *f) {
  const rigid_body *b = f->body;
  const surroundings *around = f->ambient->around;
  /* Its points must be in the water, clear of the bed. */
  return f->wet && f->wet->submerged && f->immersion->long_waves && flow_radiation(f, DEEP) &&
         sea_reach(around->sea) > 0 && around->rule != PLIMSOLL_PRESSURE_SURFACE &&
         b->position.y - b->radius >=
             -plimsoll_sea_depth(around->sea, b->position.x, b->position.z);
}

static void add(const flow *f, void *state, accumulators *sum) {
  strain_state *own = state;
  if (!applies(f)) {
    own->warm = false;
    return;
  }
  const rigid_body *b = f->body;
  const solution *deep = f->solutions[DEEP];
  /* A mean over some points exceeds the middle's value by the Laplacian times a sixth of their mean
   * square distance. That holds for the pressure through the hull, and for the diffraction's
   * probes. */
  const mass_properties *solid = &b->outer->solid;
  const double hull = (solid->inertia[0][0] + solid->inertia[1][1] + solid->inertia[2][2]) / 2 *
                      cube(b->scale) * b->scale * b->scale;
  const radiation *r = &deep->radiation;
  const vec3x4 middle = splat3x4(glms_vec3_negate(deep->center).raw);
  f32x4 spread = {0};
  for (int g = 0; g < COARSE_GROUPS; g++)
    spread += dot3x4(sub3x4(r->probes[g], middle), sub3x4(r->probes[g], middle));
  const double added = (r->added[0][0] + r->added[1][1] + r->added[2][2]) / 3 * cube(b->length);
  const double probes = added * b->length * b->length * sum4(spread) / (COARSE_GROUPS * LANES);
  const dvec3 force = dscale(laplacian(own, f), -f->water.density * (hull + probes) / 6);
  sum->radiation.force = dadd(sum->radiation.force, force);
}

const load_kind strain_load = {.add = add, .negligible_when_lumped = true};
