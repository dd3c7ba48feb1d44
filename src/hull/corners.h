/* Which corners of a surface's triangles meet at each vertex. A corner is a place in the surface's
 * `indices`. It also names the edge that starts there. */
#ifndef PLIMSOLL_HULL_CORNERS_H
#define PLIMSOLL_HULL_CORNERS_H

#include "mesh/mass.h"

#define NO_CORNER UINT32_MAX

/* A list for each vertex, from its highest corner down. */
typedef struct corner_lists {
  uint32_t *first; /* of each vertex; free this alone */
  uint32_t *next;  /* at the same vertex, or NO_CORNER */
} corner_lists;

static inline uint32_t corner_after(uint32_t c) { return c % 3 == 2 ? c - 2 : c + 1; }
static inline uint32_t corner_before(uint32_t c) { return c % 3 == 0 ? c + 2 : c - 1; }

/* `first` is NULL when memory runs out. */
corner_lists list_corners(plimsoll_surface mesh);

/* The highest corner under `limit` whose edge runs back along that of `corner`, or NO_CORNER. */
static inline uint32_t corner_twin(const corner_lists *lists, const uint32_t *indices,
                                   uint32_t corner, uint32_t limit) {
  uint32_t twin = lists->first[indices[corner_after(corner)]];
  while (twin != NO_CORNER && (twin >= limit || indices[corner_after(twin)] != indices[corner]))
    twin = lists->next[twin];
  return twin;
}

#endif
