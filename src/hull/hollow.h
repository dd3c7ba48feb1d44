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

/* Adds a loop in mesh axes. False for a bad one, or one that there is no room for. */
bool hollow_add_rim(const plimsoll_hull *hull, hollow *h, plimsoll_rim rim);

#endif
