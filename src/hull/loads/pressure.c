// build: hot
/* Exact integrals of a head that is linear over each wetted triangle.
 *
 * Over a triangle of area A, the integral of f g is A (sum f * sum g + sum f g) / 12, with sums
 * over the corners. Putting each force at its triangle's centroid would give a 12-triangle box a
 * seventh of its righting arm. */
#include "hull/hull.h"

load wetted_pressure(const wetted *surface, double weight, double *area) {
  vec3x4 force = {0}, torque = {0};
  f32x4 areas = {0};
  for (uint32_t g = 0; g < lane_groups(surface->triangle_count); g++) {
    wet_corner a = wetted_corner(surface, g, 0);
    wet_corner b = wetted_corner(surface, g, 1);
    wet_corner c = wetted_corner(surface, g, 2);
    vec3x4 twice_area = cross3x4(sub3x4(b.place, a.place), sub3x4(c.place, a.place));
    f32x4 heads = a.head + b.head + c.head;
    vec3x4 moment =
        add3x4(add3x4(scale3x4(a.place, heads + a.head), scale3x4(b.place, heads + b.head)),
               scale3x4(c.place, heads + c.head));
    areas += sqrt4(dot3x4(twice_area, twice_area));
    force = add3x4(force, scale3x4(twice_area, heads));
    torque = add3x4(torque, cross3x4(moment, twice_area));
  }
  *area = sum4(areas) / 2;
  return (load){dscale(total3x4(force), -weight / 6), dscale(total3x4(torque), -weight / 24)};
}

/* Sums the columns of water between each triangle and the surface over it: positive under a facet
 * that faces down, and negative over one that faces up. */
displacement wetted_displacement(const wetted *surface, displacement whole) {
  if (surface->submerged) return whole;
  double volume = 0;
  dvec3 moment = {0};
  for (size_t t = 0; t < surface->triangle_count; t++) {
    dvec3 middles[3];
    double depths[3], depth_sum = 0;
    for (size_t i = 0; i < 3; i++) {
      f32x4 p = surface->vertices[surface->indices[3 * t + i]].place;
      depths[i] = p[HEAD];
      depth_sum += depths[i];
      middles[i] = dvec(p[0], p[1] + depths[i] / 2, p[2]);
    }
    double footprint = -dcross(dsub(middles[1], middles[0]), dsub(middles[2], middles[0])).y / 2;
    volume += footprint * depth_sum / 3;
    for (size_t i = 0; i < 3; i++) {
      moment = dadd(moment, dscale(middles[i], footprint * (depth_sum + depths[i]) / 12));
    }
  }
  if (!(volume > 0)) return (displacement){0, whole.center};
  return (displacement){lesser(volume, whole.volume), dscale(moment, 1 / volume)};
}
