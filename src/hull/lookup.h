/* Finds a hull's triangles by place, and by the vertex that they share. */
#ifndef PLIMSOLL_HULL_LOOKUP_H
#define PLIMSOLL_HULL_LOOKUP_H

#include "hull/tree.h"
#include "plimsoll.h"

#define NO_CORNER UINT32_MAX

/* A corner is a place in the hull's `indices`. It also names the edge that starts there. */
typedef struct hull_lookup {
  tree_node *tree;        /* of triangles */
  uint32_t *first_corner; /* of each vertex */
  uint32_t *next_corner;  /* at the same vertex, or NO_CORNER */
} hull_lookup;

static inline uint32_t corner_after(uint32_t c) { return c % 3 == 2 ? c - 2 : c + 1; }
static inline uint32_t corner_before(uint32_t c) { return c % 3 == 0 ? c + 2 : c - 1; }

/* Fills the hull's `lookup` unless it is full. False when memory runs out. */
bool lookup_build(plimsoll_hull *hull);
void lookup_free(hull_lookup *lookup);

#endif
