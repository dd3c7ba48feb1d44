/* The triangles of each built-in shape, with three points of their own each. Only square roots are
 * used, so every C library builds the same hull. */
#ifndef PLIMSOLL_MESH_SHAPES_FACETS_H
#define PLIMSOLL_MESH_SHAPES_FACETS_H

#include "mesh/mesh.h"

mesh box_facets(job *j, dvec3 sides);
/* These two make at most `triangles`, which is 12 or more. */
mesh sphere_facets(job *j, double radius, uint32_t triangles);
mesh cylinder_facets(job *j, double radius, double height, uint32_t triangles);
/* An outline of points in the plane x = 0, extruded both ways along X. */
mesh prism_facets(job *j, const dvec3 *outline, uint32_t count, double length);

#endif
