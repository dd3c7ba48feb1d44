#ifndef PLIMSOLL_MESH_WELD_H
#define PLIMSOLL_MESH_WELD_H

#include "mesh/mesh.h"

uint32_t hash_point(dvec3 p);

/* For each point, the first point at exactly the same place. */
uint32_t *find_twins(job *j, const mesh *m);

/* Replaces each index by its `target`, and drops the triangles that this collapses. Returns how
 * many it dropped. */
uint32_t merge_points(mesh *m, const uint32_t *target);

#endif
