#include "world/flow/strata.h"

enum { HALVINGS = 30 };

fluid stratum_at(const surroundings *around, double y) {
  uint32_t index = 0;
  while (index < around->strata.count && y < around->strata.bottoms[index]) index++;
  return stratum(around, index);
}

double strata_pressure(const surroundings *around, double y) {
  double sum = 0;
  for (uint32_t i = 0; i < around->strata.count; i++)
    sum += density_step(around, i) * greater(0, around->strata.bottoms[i] - y);
  return sum * around->site->gravity;
}

flotation rigid_cut(const rigid_body *b, versors rotation, double level) {
  const double s = b->scale, reach = b->radius + b->length;
  flotation f = hull_cut(b->outer, rotation, b->mesh_center, clamp(level, -reach, reach) / s);
  f.under = (displacement){f.under.volume * cube(s), dscale(f.under.center, s)};
  f.area *= s * s, f.x *= s, f.z *= s;
  f.xx *= s * cube(s), f.zz *= s * cube(s);
  return f;
}

/* In kg/m^3, and the hull's own lengths. The air bears all of it. */
static density_steps steps_for(const surroundings *around, const rigid_body *b) {
  const double air = buoyant_air(around);
  density_steps all = {2,
                       {{0, stratum(around, 0).density - air}, {-4 * b->radius / b->scale, air}}};
  for (uint32_t i = 0; i < around->strata.count; i++, all.count++) {
    all.steps[all.count].depth = (around->basin.level - around->strata.bottoms[i]) / b->scale;
    all.steps[all.count].share = density_step(around, i);
  }
  return all;
}

double equivalent_density(const surroundings *around, const rigid_body *b, double mass,
                          density_steps *fluids) {
  const versors upright = glms_quat_identity();
  const density_steps all = steps_for(around, b);
  const loading weight = {.center = b->mesh_center, .fluids = &all};
  const span extent = hull_extent(b->outer, upright, b->mesh_center);
  double low = extent.low, high = extent.high;
  for (int n = 0; n < HALVINGS; n++) {
    const double level = (low + high) / 2;
    const double borne = hull_immerse(b->outer, upright, &weight, level).under.volume;
    *(borne * cube(b->scale) > mass ? &high : &low) = level;
  }
  if (high == extent.high) return stratum(around, 0).density;
  const double wet = hull_cut(b->outer, upright, b->mesh_center, high).under.volume;
  const double density = mass / (cube(b->scale) * greater(wet, 1e-6 * b->outer->solid.volume));
  if (low == extent.low) return density;
  *fluids = all;
  for (int i = 0; i < all.count; i++) fluids->steps[i].share /= density;
  return density;
}
