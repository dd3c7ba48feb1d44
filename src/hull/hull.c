// build: warm
#include "hull/hull.h"

#include "math/crossing.h"

static bool grow_tree(plimsoll_hull *hull) {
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

bool hull_grow_tree(plimsoll_hull *hull) {
  for (int i = 0; i < hull->hollow_count; i++) {
    if (!grow_tree(hull->hollows[i].space)) return false;
  }
  return grow_tree(hull);
}

/* How many more of these triangles a ray straight up leaves than enters. */
// NOLINTNEXTLINE(misc-no-recursion)
static int winding_at(const plimsoll_hull *hull, const tree_node *node, const dvec3 *point) {
  if (point->x < node->low[0] || point->x > node->high[0] || point->y > node->high[1] ||
      point->z < node->low[2] || point->z > node->high[2])
    return 0;
  if (node->second)
    return winding_at(hull, node + 1, point) + winding_at(hull, node + node->second, point);
  dvec3 corners[3];
  for (size_t i = 0; i < 3; i++)
    corners[i] = hull_point(hull, hull->indices[3 * (size_t)node->item + i]);
  return crossing_of(corners, *point);
}

bool hull_holds(const plimsoll_hull *hull, dvec3 point) {
  return winding_at(hull, hull->tree, &point) > 0;
}

uint32_t hull_furthest(const plimsoll_hull *hull, vec3s way) {
  const vec3x4 along = splat3x4(way.raw);
  f32x4 most = splat(-INFINITY);
  mask4 groups = {0}, group = {0};
  for (uint32_t g = 0; g < hull->groups; g++, group += 1) {
    const f32x4 height = dot3x4(hull->points[g], along);
    const mask4 higher = height > most;
    groups = (group & higher) | (groups & ~higher);
    most = max4(most, height);
  }
  uint32_t best = 0;
  for (uint32_t lane = 1; lane < LANES; lane++) best = most[lane] > most[best] ? lane : best;
  const uint32_t vertex = (uint32_t)groups[best] * LANES + best;
  return vertex < hull->vertex_count ? vertex : 0;
}

void hull_place(const plimsoll_hull *hull, mat3s linear, vec3s shift, vec3x4 *placed) {
  vec3x4 offset = splat3x4(shift.raw);
  for (uint32_t g = 0; g < hull->groups; g++)
    placed[g] = add3x4(turn4(&linear, hull->points[g]), offset);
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
