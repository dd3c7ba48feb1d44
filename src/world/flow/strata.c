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

double equivalent_density(const surroundings *around, const rigid_body *b, double mass) {
  const versors upright = glms_quat_identity();
  const double air = buoyant_air(around), top = stratum(around, 0).density;
  const double whole = b->outer->solid.volume * cube(b->scale);
  double low = -b->radius, high = b->radius, wet = 0;
  for (int n = 0; n < HALVINGS; n++) {
    const double level = (low + high) / 2;
    wet = rigid_cut(b, upright, level).under.volume;
    double borne = air * whole + (top - air) * wet;
    for (uint32_t i = 0; i < around->strata.count; i++) {
      const double interface = level + around->strata.bottoms[i] - around->basin.level;
      borne += density_step(around, i) * rigid_cut(b, upright, interface).under.volume;
    }
    *(borne > mass ? &high : &low) = level;
  }
  return high == b->radius ? top : mass / greater(wet, 1e-6 * whole);
}
