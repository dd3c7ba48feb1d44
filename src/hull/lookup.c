#include "hull/hull.h"

bool lookup_build(plimsoll_hull *hull) {
  hull_lookup *lookup = &hull->lookup;
  if (lookup->tree) return true;
  size_t count = hull->triangle_count;
  lookup->tree = calloc_vectors(2 * count, sizeof(tree_node));
  lookup->first_corner = calloc(hull->vertex_count + 3 * count, sizeof(uint32_t));
  tree_node *leaves = calloc_vectors(count, sizeof *leaves);
  bool allocated = lookup->tree && lookup->first_corner && leaves;
  if (allocated) {
    lookup->next_corner = lookup->first_corner + hull->vertex_count;
    memset(lookup->first_corner, 0xff, hull->vertex_count * sizeof(uint32_t));
    for (uint32_t c = 0; c < 3 * count; c++) {
      uint32_t v = hull->indices[c];
      lookup->next_corner[c] = lookup->first_corner[v];
      lookup->first_corner[v] = c;

      const vec3x4 *group = &hull->points[v / LANES];
      f32x4 p = {group->x[v % LANES], group->y[v % LANES], group->z[v % LANES]};
      tree_node *leaf = &leaves[c / 3];
      leaf->low = c % 3 ? min4(leaf->low, p) : p;
      leaf->high = c % 3 ? max4(leaf->high, p) : p;
      leaf->item = c / 3;
    }
    tree_build(lookup->tree, leaves, hull->triangle_count);
  } else {
    lookup_free(lookup);
  }
  free(leaves);
  return allocated;
}

void lookup_free(hull_lookup *lookup) {
  free(lookup->tree);
  free(lookup->first_corner);
  *lookup = (hull_lookup){0};
}
