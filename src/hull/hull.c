#include "hull/hull.h"

bool hull_grow_tree(plimsoll_hull *hull) {
  if (hull->tree) return true;
  size_t count = hull->triangle_count;
  tree_node *leaves = calloc_vectors(count, sizeof *leaves);
  hull->tree = leaves ? calloc_vectors(2 * count, sizeof *hull->tree) : NULL;
  for (uint32_t c = 0; hull->tree && c < 3 * count; c++) {
    vec3s point = to_floats(hull_point(hull, hull->indices[c]));
    f32x4 p = {point.x, point.y, point.z};
    tree_node *leaf = &leaves[c / 3];
    leaf->low = c % 3 ? min4(leaf->low, p) : p;
    leaf->high = c % 3 ? max4(leaf->high, p) : p;
    leaf->item = c / 3;
  }
  if (hull->tree) tree_build(hull->tree, leaves, hull->triangle_count);
  free(leaves);
  return hull->tree;
}

void hull_place(plimsoll_hull *hull, mat3s linear, vec3s shift) {
  vec3x4 offset = splat3x4(shift.raw);
  for (uint32_t g = 0; g < hull->groups; g++)
    hull->placed[g] = add3x4(turn4(&linear, hull->points[g]), offset);
}

span span_of(const vec3x4 *points, uint32_t groups) {
  f32x4 low = splat(INFINITY), high = -low;
  for (uint32_t g = 0; g < groups; g++) {
    low = min4(low, points[g].y);
    high = max4(high, points[g].y);
  }
  return (span){lesser(lesser(low[0], low[1]), lesser(low[2], low[3])),
                greater(greater(high[0], high[1]), greater(high[2], high[3]))};
}
