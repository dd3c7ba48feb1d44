/* An estimate of wave damping, from the facets alone. It leaves a level glide alone. */
#include "hull/hull.h"

/* Waterplane area over waterline length: the scale of the waves that the body makes. */
static float waterplane_depth(const wetted *surface) {
  float twice_area = 0, length = 0;
  for (uint32_t i = surface->waterline; i < surface->vertex_count; i += 2) {
    f32x4 from = surface->vertices[i].place, to = surface->vertices[i + 1].place;
    f32x4 along = to - from;
    twice_area += from[0] * to[2] - from[2] * to[0];
    length += sqrtf(along[0] * along[0] + along[2] * along[2]);
  }
  return length > 0 ? fabsf(twice_area) / (2 * length) : 0;
}

void wetted_damp_heave(const wetted *surface, double factor, damping *out) {
  static const int MODES[3] = {1, 3, 5};
  f32x4 inflow[3] = {0}, matrix[3][3] = {0};
  for (uint32_t g = 0; g < lane_groups(surface->triangle_count); g++) {
    const wet_corner k[3] = {wetted_corner(surface, g, 0), wetted_corner(surface, g, 1),
                             wetted_corner(surface, g, 2)};
    const vec3x4 n = cross3x4(sub3x4(k[1].place, k[0].place), sub3x4(k[2].place, k[0].place));
    const f32x4 length = sqrt4(dot3x4(n, n));
    /* A third of the area, times the square of the normal's upward part, at each edge's middle. */
    const f32x4 weight = keep4(length > 0, n.y * n.y / (6 * length));
    for (int e = 0; e < 3; e++) {
      const wet_corner *a = &k[e], *b = &k[(e + 1) % 3];
      const f32x4 mode[3] = {splat(1), -0.5f * (a->place.z + b->place.z),
                             0.5f * (a->place.x + b->place.x)};
      UNROLLED for (int i = 0; i < 3; i++) {
        inflow[i] += weight * mode[i] * (0.5f * (a->flow.y + b->flow.y));
        UNROLLED for (int j = 0; j <= i; j++) matrix[i][j] += weight * mode[i] * mode[j];
      }
    }
  }
  factor *= sqrtf(waterplane_depth(surface));
  for (int i = 0; i < 3; i++) {
    out->explicit_term[MODES[i]] += factor * sum4(inflow[i]);
    for (int j = 0; j <= i; j++) out->matrix[MODES[i]][MODES[j]] += factor * sum4(matrix[i][j]);
  }
}
