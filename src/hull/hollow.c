#include "hull/hull.h"

bool hollow_add_rim(const plimsoll_hull *hull, hollow *h, plimsoll_rim rim) {
  const double *points = rim.points;
  uint32_t count = rim.count;
  if (!points || count == 0 || h->groups + lane_groups(count) > RIM_GROUPS ||
      !all_finite(points, 3 * (size_t)count))
    return false;
  dvec3 middle = {0};
  for (size_t i = 0; i < count; i++)
    middle = dadd(middle, dscale(dload(&points[3 * i]), 1.0 / count));
  for (size_t i = 0; i < (size_t)lane_groups(count) * LANES; i++) {
    dvec3 at = dload(&points[3 * (i % count)]), from_centroid = dsub(at, hull->solid.centroid);
    size_t g = h->groups + i / LANES, lane = i % LANES;
    h->rim[g].x[lane] = (float)from_centroid.x;
    h->rim[g].y[lane] = (float)from_centroid.y;
    h->rim[g].z[lane] = (float)from_centroid.z;
    for (size_t side = 0; side < 2 && i < count; side++) {
      dvec3 edge = dsub(dload(&points[3 * ((side ? i + 1 : i + count - 1) % count)]), at);
      h->length[g][lane] += (float)(dnorm(edge) / 2);
      h->area[g][lane] += (float)(dnorm(dcross(edge, dsub(middle, at))) / 4);
    }
  }
  h->groups += lane_groups(count);
  return true;
}

span hollow_place_rim(const plimsoll_hull *hull, const hollow *h, mat3s linear, dvec3 center,
                      vec3x4 *out) {
  vec3x4 offset = splat3x4(to_floats(dsub(hull->solid.centroid, center)).raw);
  for (uint32_t g = 0; g < h->groups; g++) out[g] = turn4(&linear, add3x4(h->rim[g], offset));
  return span_of(out, h->groups);
}
