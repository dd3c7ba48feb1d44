/* How sharp a hull's edges are. Flow leaves the surface at a sharp edge, however short the stroke,
 * and clings to a round one. */
#include "hull/hull.h"

/* In radians. An edge that turns less than the first is a facet of something smooth. */
#define SMOOTH 0.5
#define SHARP 1.0

bool hull_measure_edges(plimsoll_hull *hull) {
  /* Lists of the corners at each vertex, counted from 1. */
  size_t corners = 3 * (size_t)hull->triangle_count;
  uint32_t *first = calloc(hull->vertex_count + corners, sizeof *first);
  if (!first) return false;
  uint32_t *following = first + hull->vertex_count;
  double sharp = 0, all = 0;
  for (uint32_t c = 0; c < corners; c++) {
    uint32_t from = hull->indices[c], to = hull->indices[corner_after(c)];
    dvec3 edge = dsub(hull_point(hull, to), hull_point(hull, from));
    double length = dnorm(edge);
    hull->longest_edge = greater(hull->longest_edge, length);
    uint32_t twin = first[to];
    while (twin && hull->indices[corner_after(twin - 1)] != from) twin = following[twin - 1];
    following[c] = first[from];
    first[from] = c + 1;
    if (!twin) continue;
    dvec3 here = hull_normal(hull, c / 3), there = hull_normal(hull, (twin - 1) / 3);
    double turn = greater(0, atan2(ddot(dcross(here, there), edge), length * ddot(here, there)));
    all += length * turn;
    sharp += length * turn * clamp((turn - SMOOTH) / (SHARP - SMOOTH), 0, 1);
  }
  free(first);
  hull->sharpness = all > 0 ? (float)(sharp / all) : 1;
  return true;
}
