#include "hull/creases.h"

#include "coefficients.h"

creases measure_creases(const plimsoll_hull *hull) {
  double longest = 0, sharp = 0, all = 0;
  /* By Euler's formula, it is one shell with no holes through it. */
  bool convex = 2 * hull->vertex_count == hull->triangle_count + 4;
  for (uint32_t c = 0; c < 3 * hull->triangle_count; c++) {
    dvec3 edge = hull_edge(hull, c);
    double length = dnorm(edge);
    longest = greater(longest, length);
    uint32_t twin = corner_twin(&hull->corners, hull->indices, c, c);
    if (twin == NO_CORNER) continue;
    dvec3 here = hull_normal(hull, c / 3), there = hull_normal(hull, twin / 3);
    const dvec3 wing = dscale(hull_edge(hull, corner_before(twin)), -1);
    convex &= ddot(wing, here) <= FLATNESS * hull->radius * dnorm(here);
    double turn = greater(0, atan2(ddot(dcross(here, there), edge), length * ddot(here, there)));
    all += length * turn;
    sharp += length * turn * clamp((turn - SMOOTH_EDGE) / (SHARP_EDGE - SMOOTH_EDGE), 0, 1);
  }
  return (creases){longest, all > 0 ? (float)(sharp / all) : 1, convex};
}
