/* Cutting a hull's triangles by planes that are square to the axes. */
#ifndef PLIMSOLL_RADIATION_SLICES_H
#define PLIMSOLL_RADIATION_SLICES_H

#include "hull/hull.h"

/* A hull in still water. Lengths are then in hull radii, from the centre of mass, with Y up. */
typedef struct stance {
  const plimsoll_hull *hull;
  mat3s turn;   /* from mesh axes */
  vec3s center; /* of mass, from the centroid, in the hull's own lengths */
  double level; /* of the water; infinite when there is no surface */
} stance;

enum { MOST_POLYGON_CORNERS = 14 };

typedef struct polygon {
  int count;
  dvec3 corners[MOST_POLYGON_CORNERS];
} polygon;

span polygon_span(const polygon *shape, int axis);
/* Gives the part below a plane, and leaves the rest in `shape`. */
void polygon_split(polygon *shape, int axis, double plane, polygon *below);
/* What is under water of one triangle. */
void stance_wet_part(const stance *at, size_t triangle, polygon *wet);
/* The bounds of all that is under water. */
void stance_bounds(const stance *at, dvec3 *low, dvec3 *high);

#endif
