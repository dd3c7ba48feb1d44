#include "hydrostatics/loose.h"

/* In hull radii. Water stops this far under a rim, so that rounding never hides its surface. */
#define UNDER_RIM 1e-6

span rim_heights(const plimsoll_hull *hull, const hollow *h, versors rotation, dvec3 center) {
  if (h->groups == 0) return (span){INFINITY, -INFINITY};
  vec3x4 rim[RIM_GROUPS];
  return hollow_place_rim(hull, h, glms_quat_mat3(rotation), center, rim);
}

loose_water loose_water_at(const pools *water, versors rotation, dvec3 center) {
  loose_water sum = {0};
  for (int i = 0; i < water->hull->hollow_count; i++) {
    const hollow *h = water->hull->hollows[i];
    const loading pool = {.center = center, .volume = water->volumes[i]};
    if (pool.volume <= 0 || water->swamped[i]) continue;
    double brim =
        rim_heights(water->hull, h, rotation, center).low - UNDER_RIM * water->hull->radius;
    flotation f = {0};
    if (isfinite(brim)) f = hull_cut(h->space, rotation, center, brim);
    if (isfinite(brim) && f.under.volume < pool.volume) {
      sum.spills = true;
    } else {
      f = hull_float(h->space, rotation, &pool);
      f.under.volume = pool.volume;
    }
    sum.volume += f.under.volume;
    sum.moment = dadd(sum.moment, dscale(f.under.center, f.under.volume));
    sum.xx += f.xx;
    sum.xz += f.xz;
    sum.zz += f.zz;
  }
  return sum;
}
