/* Closed parts that touch. Welding gives them edges in common, at which they would fall into open
 * pieces, so they are set aside whole while the rest of the mesh is mended. */
#ifndef PLIMSOLL_MESH_REPAIR_PARTS_H
#define PLIMSOLL_MESH_REPAIR_PARTS_H

#include "mesh/edges.h"

typedef struct parts {
  triangle_list triangles; /* of the mesh's points */
  index_list ring;         /* as from link_edges, but only ever within a part */
} parts;

/* Moves the closed parts that meet others at an edge out of `m`. Returns whether there were any,
 * in which case `ring` is stale. */
bool take_parts(job *j, mesh *m, const uint32_t *ring, parts *aside);

/* Appends the parts to `m` and frees them. Returns `ring`, moved and lengthened to match. */
uint32_t *restore_parts(job *j, mesh *m, uint32_t *ring, parts *aside);

/* Drops the triangles that lie back to back, which leaves a closed surface closed and its volume
 * the same. Returns how many. */
uint32_t drop_shared_walls(job *j, mesh *m);

#endif
