/* The bare primitive: a pose and a water level at each vertex in, a force and a torque out. */
#include "hull/hull.h"

static bool query_is_valid(const plimsoll_buoyancy_query *query) {
  const double *m = query->matrix;
  return all_finite(m, 16) && all_finite(query->about, 3) && is_positive(query->density) &&
         is_positive(query->gravity) && m[3] == 0 && m[7] == 0 && m[11] == 0 && m[15] == 1;
}

/* Sets each vertex's head to its depth, less `offset`, and returns the least depth. */
static double set_depths(plimsoll_hull *hull, const double *heights, double y, double offset) {
  double least = INFINITY;
  for (uint32_t g = 0; g < hull->groups; g++) {
    f32x4 head = {0};
    for (uint32_t lane = 0; lane < LANES && g * LANES + lane < hull->vertex_count; lane++) {
      double depth = (heights[g * LANES + lane] - y) - hull->placed[g].y[lane];
      least = lesser(least, depth);
      head[lane] = (float)(depth - offset);
    }
    wetted_set_group(&hull->wetted, g, hull->placed[g], head, (vec3x4){0});
  }
  return least;
}

static void turn_inside_out(wetted *surface) {
  for (size_t t = 0; t < surface->triangle_count; t++) {
    uint32_t first = surface->indices[3 * t];
    surface->indices[3 * t] = surface->indices[3 * t + 1];
    surface->indices[3 * t + 1] = first;
  }
}

plimsoll_status plimsoll_hull_buoyancy(plimsoll_hull *hull, const plimsoll_buoyancy_query *query,
                                       const double *heights, plimsoll_buoyancy *result,
                                       uint8_t *submersion) {
  if (!hull || !query || !heights || !result || !query_is_valid(query) ||
      !all_finite(heights, hull->vertex_count)) {
    return PLIMSOLL_INVALID_ARGUMENT;
  }
  const double *m = query->matrix;
  mat3s linear;
  dvec3 centroid = dload(&m[12]);
  for (size_t column = 0; column < 3; column++) {
    for (size_t row = 0; row < 3; row++) linear.raw[column][row] = (float)m[4 * column + row];
    centroid = dadd(centroid, dscale(dload(&m[4 * column]), hull->solid.centroid.raw[column]));
  }
  hull_place(hull, linear, glms_vec3_zero(), hull->placed);
  /* Even pressure does nothing to a closed surface. Taking it off keeps a deep body's precision. */
  double even = set_depths(hull, heights, centroid.y, 0) - hull->radius;
  if (even > 0) set_depths(hull, heights, centroid.y, even);
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count);
  if (submersion)
    wetted_count_corners(&hull->wetted, hull->indices, hull->triangle_count, submersion);
  double determinant = ddot(dload(&m[0]), dcross(dload(&m[4]), dload(&m[8])));
  if (determinant < 0) turn_inside_out(&hull->wetted);

  double area;
  load pressure = wetted_pressure(&hull->wetted, query->density * query->gravity, &area);
  displacement whole = {.volume = hull->solid.volume * fabs(determinant)};
  displacement under = wetted_displacement(&hull->wetted, whole);
  dvec3 arm = dsub(centroid, dload(query->about));
  dstore(result->force, pressure.force);
  dstore(result->torque, dadd(pressure.torque, dcross(arm, pressure.force)));
  dstore(result->center, dadd(centroid, under.center));
  result->volume = under.volume;
  return PLIMSOLL_OK;
}
