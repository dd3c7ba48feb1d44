/* The repairs that make neighbouring triangles share their edges. */
#ifndef PLIMSOLL_MESH_REPAIR_CLEAN_H
#define PLIMSOLL_MESH_REPAIR_CLEAN_H

#include "mesh/mesh.h"

/* False only if no two triangles have the same corners. */
bool may_have_doubles(const mesh *m, const uint32_t *ring);

/* Keeps one of each set of triangles with the same corners, and none of a wall that two solids
 * share. Returns how many it dropped. */
uint32_t drop_doubles(job *j, mesh *m);

/* Joins points on open edges that lie within `tolerance` of each other, and within `share` of the
 * shortest open edge at either. Returns how many it moved. */
uint32_t close_gaps(job *j, mesh *m, const uint32_t *ring, double tolerance, double share);

/* Where points on open edges lie along another open edge, as when two surfaces were meshed apart,
 * fills the crack with slivers. Returns how many. */
uint32_t close_cracks(job *j, mesh *m, const uint32_t *ring, double tolerance);

#endif
