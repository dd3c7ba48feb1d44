/* The physics hull: the solid, simplified and then fitted back to the solid's displacement. */
#ifndef PLIMSOLL_MESH_SIMPLIFY_SIMPLIFY_H
#define PLIMSOLL_MESH_SIMPLIFY_SIMPLIFY_H

#include "mesh/mesh.h"

typedef struct fitted {
  mesh hull;
  double error; /* the worst in displacement at any draft, as a share of the volume */
} fitted;

/* `limit` is plimsoll_mesh_def's `triangles`. */
bool needs_simplifying(const mesh *solid, uint32_t limit);
fitted simplify_solid(job *j, const mesh *solid, const mass_properties *mass, uint32_t limit);

#endif
