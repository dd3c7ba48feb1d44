/* Where a ray straight up meets a triangle. Over a closed surface this sums to the winding number.
 */
#ifndef PLIMSOLL_MATH_CROSSING_H
#define PLIMSOLL_MATH_CROSSING_H

#include "math/doubles.h"

typedef struct vertical_hit {
  int sign; /* 1 where the line leaves by the triangle, -1 where it enters, and 0 where it misses */
  double y;
} vertical_hit;

/* Of the whole line through p. An edge is always followed from its lower z, so the triangles on its
 * two sides never both, nor neither, take a line that grazes it. */
static inline vertical_hit vertical_hit_of(const dvec3 corners[3], dvec3 p) {
  dvec3 ends[2] = {0}; /* on the edge that runs down z, and on the one that runs up */
  for (int i = 0; i < 3; i++) {
    dvec3 a = corners[i], b = corners[(i + 1) % 3];
    if ((a.z <= p.z) == (b.z <= p.z)) continue;
    dvec3 low = a.z < b.z ? a : b, high = a.z < b.z ? b : a;
    ends[a.z < b.z] = dadd(low, dscale(dsub(high, low), (p.z - low.z) / (high.z - low.z)));
  }
  if ((ends[0].x <= p.x) == (ends[1].x <= p.x)) return (vertical_hit){0};
  double y = ends[0].y + (ends[1].y - ends[0].y) * (p.x - ends[0].x) / (ends[1].x - ends[0].x);
  return (vertical_hit){ends[1].x < ends[0].x ? 1 : -1, y};
}

/* That sign, if the triangle is above p. */
static inline int crossing_of(const dvec3 corners[3], dvec3 p) {
  const vertical_hit hit = vertical_hit_of(corners, p);
  return hit.y <= p.y ? 0 : hit.sign;
}

#endif
