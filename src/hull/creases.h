/* How sharp a hull's edges are. Flow leaves the surface at a sharp edge, however short the stroke,
 * and clings to a round one. */
#ifndef PLIMSOLL_HULL_CREASES_H
#define PLIMSOLL_HULL_CREASES_H

#include "hull/hull.h"

typedef struct creases {
  double longest_edge;
  float sharpness; /* the share of the outward curvature that is in sharp edges */
  bool convex;
} creases;

creases measure_creases(const plimsoll_hull *hull);

#endif
