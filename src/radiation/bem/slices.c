// build: warm
#include "radiation/bem/slices.h"

span polygon_span(const polygon *shape, int axis) {
  span extent = {INFINITY, -INFINITY};
  for (int i = 0; i < shape->count; i++) {
    const double at = shape->corners[i].raw[axis];
    extent = (span){lesser(extent.low, at), greater(extent.high, at)};
  }
  return extent;
}

void polygon_split(polygon *shape, int axis, double plane, polygon *below) {
  below->count = 0;
  if (polygon_span(shape, axis).low >= plane) return;
  dvec3 above[MOST_POLYGON_CORNERS];
  int count = 0;
  for (int i = 0; i < shape->count; i++) {
    const dvec3 *a = &shape->corners[i], *b = i + 1 < shape->count ? a + 1 : shape->corners;
    const double from = a->raw[axis] - plane, to = b->raw[axis] - plane;
    *(from >= 0 ? &above[count++] : &below->corners[below->count++]) = *a;
    if ((from >= 0) == (to >= 0)) continue;
    above[count++] = below->corners[below->count++] =
        dadd(*a, dscale(dsub(*b, *a), from / (from - to)));
  }
  /* Six planes leave at most nine corners of a triangle, but for rounding. */
  shape->count = count > 9 ? 9 : count;
  if (below->count > 9) below->count = 9;
  for (int i = 0; i < shape->count; i++) shape->corners[i] = above[i];
}

void pose_wet_part(const hull_pose *at, size_t triangle, polygon *wet) {
  polygon shape;
  shape.count = 3;
  for (size_t i = 0; i < 3; i++) {
    vec3s point = to_floats(hull_point(at->hull, at->hull->indices[3 * triangle + i]));
    point = glms_mat3_mulv(at->turn, glms_vec3_sub(point, at->center));
    shape.corners[i] = dscale(to_doubles(point), 1 / at->hull->radius);
  }
  polygon_split(&shape, 1, at->level, wet);
}

void pose_bounds(const hull_pose *at, dvec3 *low, dvec3 *high) {
  *low = dvec(INFINITY, INFINITY, INFINITY);
  *high = dscale(*low, -1);
  for (size_t t = 0; t < at->hull->triangle_count; t++) {
    polygon shape;
    pose_wet_part(at, t, &shape);
    for (int axis = 0; axis < 3; axis++) {
      const span extent = polygon_span(&shape, axis);
      low->raw[axis] = lesser(low->raw[axis], extent.low);
      high->raw[axis] = greater(high->raw[axis], extent.high);
    }
  }
  if (low->x > high->x) *low = *high = dvec(0, 0, 0);
}
