// build: warm
#include "world/body.h"

/* Of the water's acceleration at the hull's centroid, from six points round it. */
static dvec3 laplacian(body *b, const instant *at) {
  strain_state *own = &b->loads.strain;
  const float s = (float)b->length / 2;
  const vec3x4 offsets[2] = {{{s, -s, 0, 0}, {0, 0, s, -s}, {0}}, {{0}, {0}, {s, -s, 0, 0}}};
  const dvec3 centroid =
      rotated_by(b->rotation, dscale(dsub(b->outer->solid.centroid, b->mesh_center), b->scale));
  const sea_points points = {at->time,     dadd(b->position, centroid), offsets, 2, 1e-3f * s,
                             &b->wake.felt};
  const bool warm = own->warm && at->elapsed > 0;
  if (!warm) *own = (strain_state){.warm = true};
  sea_motion water[2];
  sea_motion_at(at->around->sea, &points, warm ? (float)at->elapsed : 0, own->guesses, water);
  const f32x4 weights = {1, 1, -3, -3};
  const vec3x4 sum = add3x4(water[0].acceleration, scale3x4(water[1].acceleration, weights));
  return dscale(dvec(sum4(sum.x), sum4(sum.y), sum4(sum.z)), 1 / (s * s));
}

static void find(body *b, const instant *at, const wetted *surface) {
  const solution *deep = b->solves.held[DEEP];
  const bool applies = surface && surface->submerged && b->immersion.long_waves && deep &&
                       deep->valid && sea_reach(at->around->sea) > 0 && !b->shelter.within &&
                       at->around->rule != PLIMSOLL_PRESSURE_SURFACE;
  /* Its points must be in the water, clear of the bed. */
  if (!applies || b->position.y - b->radius <
                      -plimsoll_sea_depth(at->around->sea, b->position.x, b->position.z)) {
    b->loads.strain.warm = false;
    return;
  }
  /* A mean over some points exceeds the middle's value by the Laplacian times a sixth of their mean
   * square distance. That holds for the pressure through the hull, and for the diffraction's
   * probes. */
  const mass_properties *solid = &b->outer->solid;
  const double own = (solid->inertia[0][0] + solid->inertia[1][1] + solid->inertia[2][2]) / 2 *
                     cube(b->scale) * b->scale * b->scale;
  const radiation *r = &deep->radiation;
  const vec3x4 middle = splat3x4(glms_vec3_negate(deep->center).raw);
  f32x4 spread = {0};
  for (int g = 0; g < COARSE_GROUPS; g++)
    spread += dot3x4(sub3x4(r->probes[g], middle), sub3x4(r->probes[g], middle));
  const double added = (r->added[0][0] + r->added[1][1] + r->added[2][2]) / 3 * cube(b->length);
  const double probes = added * b->length * b->length * sum4(spread) / (COARSE_GROUPS * LANES);
  const dvec3 force = dscale(laplacian(b, at), -at->around->density * (own + probes) / 6);
  b->loads.sum.radiation.force = dadd(b->loads.sum.radiation.force, force);
}

const load_kind strain_load = {.find = find};
