#include "radiation/slices.h"

polygon polygon_split(polygon *shape, int axis, double plane) {
  polygon sides[2] = {0};
  for (int i = 0; i < shape->count; i++) {
    dvec3 a = shape->corners[i], b = shape->corners[(i + 1) % shape->count];
    double from = a.raw[axis] - plane, to = b.raw[axis] - plane;
    polygon *side = &sides[from >= 0];
    side->corners[side->count++] = a;
    if ((from >= 0) == (to >= 0)) continue;
    dvec3 cut = dadd(a, dscale(dsub(b, a), from / (from - to)));
    for (int s = 0; s < 2; s++) sides[s].corners[sides[s].count++] = cut;
  }
  *shape = sides[1];
  /* Six planes leave at most nine corners of a triangle, but for rounding. */
  if (shape->count > 9) shape->count = 9;
  if (sides[0].count > 9) sides[0].count = 9;
  return sides[0];
}

polygon stance_wet_part(const stance *at, size_t triangle) {
  polygon shape = {.count = 3};
  for (size_t i = 0; i < 3; i++) {
    vec3s point = to_floats(hull_point(at->hull, at->hull->indices[3 * triangle + i]));
    point = glms_mat3_mulv(at->turn, glms_vec3_sub(point, at->center));
    shape.corners[i] = dscale(to_doubles(point), 1 / at->hull->radius);
  }
  return polygon_split(&shape, 1, at->level);
}

void stance_bounds(const stance *at, dvec3 *low, dvec3 *high) {
  *low = dvec(INFINITY, INFINITY, INFINITY);
  *high = dscale(*low, -1);
  for (size_t t = 0; t < at->hull->triangle_count; t++) {
    polygon shape = stance_wet_part(at, t);
    for (int i = 0; i < 3 * shape.count; i++) {
      low->raw[i % 3] = lesser(low->raw[i % 3], shape.corners[i / 3].raw[i % 3]);
      high->raw[i % 3] = greater(high->raw[i % 3], shape.corners[i / 3].raw[i % 3]);
    }
  }
  if (low->x > high->x) *low = *high = dvec(0, 0, 0);
}
