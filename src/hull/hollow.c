#include "hull/hull.h"

hollow *hull_add_hollow(plimsoll_hull *hull, plimsoll_hull *space) {
  hollow *h = space && hull->hollow_count < MAX_HOLLOWS ? calloc_vectors(1, sizeof *h) : NULL;
  if (h) {
    h->space = space;
    hull->hollows[hull->hollow_count++] = h;
  } else if (space != hull) {
    plimsoll_hull_destroy(space);
  }
  return h;
}

void hollow_add_rim(const plimsoll_hull *hull, hollow *h, const double *points, uint32_t count) {
  if (count == 0 || h->groups + lane_groups(count) > RIM_GROUPS) return;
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
}

span hollow_place_rim(const plimsoll_hull *hull, const hollow *h, mat3s linear, dvec3 center,
                      vec3x4 *out) {
  vec3x4 offset = splat3x4(to_floats(dsub(hull->solid.centroid, center)).raw);
  for (uint32_t g = 0; g < h->groups; g++) out[g] = turn4(&linear, add3x4(h->rim[g], offset));
  return span_of(out, h->groups);
}
