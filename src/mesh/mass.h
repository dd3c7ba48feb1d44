/* Volume, centroid and inertia of the solid inside a closed surface. */
#ifndef PLIMSOLL_MESH_MASS_H
#define PLIMSOLL_MESH_MASS_H

#include "math/doubles.h"
#include "plimsoll.h"

static inline dvec3 mesh_corner(plimsoll_surface mesh, size_t triangle, size_t corner) {
  return dload(&mesh.positions[3 * (size_t)mesh.indices[3 * triangle + corner]]);
}

/* Of the points that its triangles use. There must be a triangle. */
void mesh_bounds(plimsoll_surface mesh, dvec3 *low, dvec3 *high);

typedef struct mass_properties {
  double volume, area;
  dvec3 centroid;
  double inertia[3][3]; /* about the centroid, at density 1 */
  dvec3 low, high;      /* bounds */
} mass_properties;

/* The volume is negative for a surface that is wound inside out. */
mass_properties mesh_mass_properties(plimsoll_surface mesh);

/* Whether an even pressure leaves next to no force or torque on it, as a hull needs. */
bool mesh_is_closed(plimsoll_surface mesh);

plimsoll_solid solid_of(const mass_properties *mass);

#endif
