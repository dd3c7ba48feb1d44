/* Spaces in a hull that hold air until water comes in over a rim. */
#ifndef PLIMSOLL_HULL_HOLLOW_H
#define PLIMSOLL_HULL_HOLLOW_H

#include "math/simd.h"
#include "plimsoll.h"

enum { MAX_HOLLOWS = 5, RIM_GROUPS = 128 };

typedef struct hollow {
  /* Closed, with a lid on each opening. It is the hull itself where the openings are those that a
   * repair capped, and such a hollow counts only for a body that is `open`. */
  plimsoll_hull *space;
  uint32_t groups;
  /* Points round the openings, from the hull's centroid, and each one's share of them. */
  vec3x4 rim[RIM_GROUPS];
  f32x4 length[RIM_GROUPS], area[RIM_GROUPS];
} hollow;

/* The hull takes `space` over. NULL when it has no room for another or memory runs out. */
hollow *hull_add_hollow(plimsoll_hull *hull, plimsoll_hull *space);
/* Adds a loop of points in mesh axes, if there is room for it. */
void hollow_add_rim(const plimsoll_hull *hull, hollow *h, const double *points, uint32_t count);

#endif
