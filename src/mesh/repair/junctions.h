/* Which triangles belong together, at an edge where several parts meet. */
#ifndef PLIMSOLL_MESH_REPAIR_JUNCTIONS_H
#define PLIMSOLL_MESH_REPAIR_JUNCTIONS_H

#include "mesh/edges.h"

/* A junction of more triangles is left alone, which keeps a pathological file linear. */
enum { MOST_AT_JUNCTION = 32 };

/* Returns a copy of `ring` in which each junction is split into pairs, and into open edges where no
 * partner is found. Returns NULL if there is no junction. */
uint32_t *pair_junctions(job *j, const mesh *m, const uint32_t *ring);

#endif
