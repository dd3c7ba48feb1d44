/* The wetted surface: a hull's triangles, clipped where the pressure is the air's. */
#ifndef PLIMSOLL_HULL_WETTED_H
#define PLIMSOLL_HULL_WETTED_H

#include "math/simd.h"

typedef struct wet_vertex {
  f32x4 place; /* x, y, z, and the head: pressure / (rho g), positive in the water */
  f32x4 flow;  /* the water's velocity */
} wet_vertex;

enum { HEAD = 3 };

typedef struct wetted {
  /* The hull's vertices, then from `waterline` on the two ends of each piece of the waterline. */
  wet_vertex *vertices;
  uint32_t waterline, vertex_count;
  uint32_t *indices; /* padded with empty triangles to whole groups of four */
  uint32_t triangle_count;
  bool submerged;       /* no vertex is dry */
  uint32_t *wet;        /* 1 for each of the hull's vertices that is, and otherwise 0 */
  const uint32_t **cut; /* working space: the triangles that the waterline crosses */
} wetted;

bool wetted_allocate(wetted *surface, uint32_t groups, uint32_t triangle_count);
void wetted_free(wetted *surface);

KERNEL void wetted_set_group(wetted *surface, uint32_t group, vec3x4 place, f32x4 head,
                             vec3x4 flow) {
  f32x4 places[4] = {place.x, place.y, place.z, head};
  f32x4 flows[4] = {flow.x, flow.y, flow.z, {0}};
  transpose4(places);
  transpose4(flows);
  wet_vertex *out = &surface->vertices[(size_t)group * LANES];
  for (int lane = 0; lane < LANES; lane++) out[lane] = (wet_vertex){places[lane], flows[lane]};
  ((mask4 *)surface->wet)[group] = -(head > 0);
}

/* Clips the hull's triangles, once its vertices are set. */
void wetted_clip(wetted *surface, const uint32_t *indices, uint32_t triangle_count);
/* Writes how many corners of each triangle are wet. */
void wetted_count_corners(const wetted *surface, const uint32_t *indices, uint32_t triangle_count,
                          uint8_t *counts);

/* One corner of four wetted triangles. */
typedef struct wet_corner {
  vec3x4 place, flow;
  f32x4 head;
} wet_corner;

KERNEL wet_corner wetted_corner(const wetted *surface, uint32_t group, size_t corner) {
  const uint32_t *indices = &surface->indices[(size_t)group * 3 * LANES + corner];
  f32x4 places[4], flows[4];
  for (size_t lane = 0; lane < LANES; lane++) {
    places[lane] = surface->vertices[indices[3 * lane]].place;
    flows[lane] = surface->vertices[indices[3 * lane]].flow;
  }
  transpose4(places);
  transpose4(flows);
  return (wet_corner){
      {places[0], places[1], places[2]}, {flows[0], flows[1], flows[2]}, places[HEAD]};
}

KERNEL vec3x4 wetted_mean_flow(const wetted *surface, uint32_t group) {
  const uint32_t *indices = &surface->indices[(size_t)group * 3 * LANES];
  const wet_vertex *v = surface->vertices;
  f32x4 sums[4];
  for (size_t lane = 0; lane < LANES; lane++, indices += 3)
    sums[lane] = v[indices[0]].flow + v[indices[1]].flow + v[indices[2]].flow;
  transpose4(sums);
  return scale3x4((vec3x4){sums[0], sums[1], sums[2]}, splat(1.0f / 3));
}

#endif
