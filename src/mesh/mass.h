/* Volume, centroid and inertia of the solid inside a closed surface. */
#ifndef PLIMSOLL_MESH_MASS_H
#define PLIMSOLL_MESH_MASS_H

#include <stdint.h>

#include "math/doubles.h"

/* Someone else's triangles: 3 coordinates a vertex, and 3 indices a triangle. */
typedef struct mesh_view {
  const double *positions;
  const uint32_t *indices;
  uint32_t vertex_count, triangle_count;
} mesh_view;

static inline dvec3 mesh_corner(mesh_view mesh, size_t triangle, size_t corner) {
  return dload(&mesh.positions[3 * (size_t)mesh.indices[3 * triangle + corner]]);
}

/* Of the points that its triangles use. There must be a triangle. */
void mesh_bounds(mesh_view mesh, dvec3 *low, dvec3 *high);

typedef struct mass_properties {
  double volume, area;
  dvec3 centroid;
  double inertia[3][3]; /* about the centroid, at density 1 */
  dvec3 low, high;      /* bounds */
} mass_properties;

/* The volume is negative for a surface that is wound inside out. */
mass_properties mesh_mass_properties(mesh_view mesh);

#endif
