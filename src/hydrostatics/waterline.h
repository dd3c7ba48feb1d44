/* The size of a hull's waterline, and of the skin under it. Lengths are the hull's own. */
#ifndef PLIMSOLL_HYDROSTATICS_WATERLINE_H
#define PLIMSOLL_HYDROSTATICS_WATERLINE_H

#include "hydrostatics/still.h"

typedef struct waterline {
  double length, beam; /* along world X and Z */
  double wetted_area;
} waterline;

waterline hull_waterline(plimsoll_hull *hull, versors rotation, dvec3 center, double level);
/* Its ends along a world axis, for the cut that a hull last made. */
span waterline_span(const wetted *surface, int axis);

#endif
