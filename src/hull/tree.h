/* A bounding volume hierarchy of axis-aligned boxes. */
#ifndef PLIMSOLL_HULL_TREE_H
#define PLIMSOLL_HULL_TREE_H

#include "math/simd.h"

/* A branch's first child follows it. The fourth lanes are not used. */
typedef struct tree_node {
  f32x4 low, high;
  uint32_t second; /* the offset of the other child; 0 in a leaf */
  uint32_t item;
} tree_node;

/* Writes 2 * count - 1 nodes, the root first, and reorders `leaves`. `count` is at least 1. */
void tree_build(tree_node *nodes, tree_node *leaves, uint32_t count);

#endif
