#include "hydrostatics/waterline.h"

span waterline_span(const wetted *surface, int axis) {
  double low = INFINITY, high = -INFINITY;
  for (uint32_t i = surface->waterline; i < surface->vertex_count; i++) {
    low = lesser(low, surface->vertices[i].place[axis]);
    high = greater(high, surface->vertices[i].place[axis]);
  }
  return (span){low, high};
}

static double extent_along(const wetted *surface, int axis) {
  const span ends = waterline_span(surface, axis);
  return greater(0, ends.high - ends.low);
}

waterline hull_waterline(plimsoll_hull *hull, versors rotation, dvec3 center, double level) {
  /* The cut leaves its triangles in the hull's working space. */
  hull_cut(hull, rotation, center, level);
  waterline line = {extent_along(&hull->wetted, 0), extent_along(&hull->wetted, 2), 0};
  wetted_pressure(&hull->wetted, 0, &line.wetted_area);
  return line;
}
