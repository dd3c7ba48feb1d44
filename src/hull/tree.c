// build: warm
#include "hull/tree.h"

/* Below this depth the leaves are simply halved, which bounds the recursion. */
enum { MAX_SPATIAL_DEPTH = 40 };

// NOLINTNEXTLINE(misc-no-recursion)
static void split(tree_node *node, tree_node *leaves, uint32_t count, int depth) {
  *node = *leaves;
  if (count == 1) return;
  f32x4 least = node->low + node->high, most = least;
  for (uint32_t i = 1; i < count; i++) {
    node->low = min4(node->low, leaves[i].low);
    node->high = max4(node->high, leaves[i].high);
    least = min4(least, leaves[i].low + leaves[i].high);
    most = max4(most, leaves[i].low + leaves[i].high);
  }
  f32x4 spread = most - least;
  int axis = spread[1] > spread[0];
  if (spread[2] > spread[axis]) axis = 2;
  float middle = (least[axis] + most[axis]) / 2;

  uint32_t first = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (leaves[i].low[axis] + leaves[i].high[axis] >= middle) continue;
    tree_node leaf = leaves[i];
    leaves[i] = leaves[first];
    leaves[first++] = leaf;
  }
  if (first == 0 || first == count || depth > MAX_SPATIAL_DEPTH) first = count / 2;
  node->second = 2 * first;
  split(node + 1, leaves, first, depth + 1);
  split(node + node->second, leaves + first, count - first, depth + 1);
}

void tree_build(tree_node *nodes, tree_node *leaves, uint32_t count) {
  split(nodes, leaves, count, 0);
}
