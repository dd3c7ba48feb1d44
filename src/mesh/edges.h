/* Which triangles meet at each edge. Corner c is corner c % 3 of triangle c / 3, and also stands
 * for the edge that leaves it. */
#ifndef PLIMSOLL_MESH_EDGES_H
#define PLIMSOLL_MESH_EDGES_H

#include "mesh/mesh.h"

static inline uint32_t edge_from(const mesh *m, uint32_t c) {
  return m->triangles.at[c / 3].v[c % 3];
}
static inline uint32_t edge_to(const mesh *m, uint32_t c) {
  return m->triangles.at[c / 3].v[(c + 1) % 3];
}
/* The point that faces the edge. */
static inline uint32_t edge_apex(const mesh *m, uint32_t c) {
  return m->triangles.at[c / 3].v[(c + 2) % 3];
}

/* For each corner, the next one on the same edge, whichever way it runs. They form a ring. */
uint32_t *link_edges(job *j, const mesh *m);

static inline bool is_open(const uint32_t *ring, uint32_t c) { return ring[c] == c; }
/* Three or more triangles meet there. */
static inline bool is_junction(const uint32_t *ring, uint32_t c) { return ring[ring[c]] != c; }

/* Pieces are the sets of triangles that are joined by edges where just two meet. */
typedef struct pieces {
  uint32_t count;
  uint32_t *of;  /* each triangle's */
  uint8_t *turn; /* whether a triangle must be flipped to agree with its piece's first */
} pieces;

pieces find_pieces(job *j, const mesh *m, const uint32_t *ring);
uint32_t count_pieces(job *j, const mesh *m);

#endif
