#include "mesh/partition/winding.h"

#include "math/crossing.h"

enum { SQUARES = 32 };

static uint32_t square_of(const winding_grid *g, int axis, double value) {
  double share = (value - g->low.raw[axis]) / (g->high.raw[axis] - g->low.raw[axis]);
  return (uint32_t)clamp(SQUARES * share, 0, SQUARES - 1);
}

winding_grid winding_grid_of(job *j, const mesh *m) {
  winding_grid g = {.mesh = m};
  mesh_bounds(view_of(m), &g.low, &g.high);
  index_list squares = {0}, triangles = {0};
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    plimsoll_surface one = view_of(m);
    one.indices += 3 * (size_t)t;
    one.triangle_count = 1;
    dvec3 low, high;
    mesh_bounds(one, &low, &high);
    for (uint32_t x = square_of(&g, 0, low.x); x <= square_of(&g, 0, high.x); x++) {
      for (uint32_t z = square_of(&g, 2, low.z); z <= square_of(&g, 2, high.z); z++) {
        APPEND(j, squares) = x * SQUARES + z;
        APPEND(j, triangles) = t;
      }
    }
  }
  g.over = group_by(j, squares.at, squares.count, SQUARES * SQUARES);
  g.triangles = triangles.at;
  job_free(j, squares.at);
  return g;
}

void winding_grid_free(job *j, winding_grid *g) {
  groups_free(j, g->over);
  job_free(j, g->triangles);
}

int winding_at(const winding_grid *g, dvec3 point) {
  uint32_t square = square_of(g, 0, point.x) * SQUARES + square_of(g, 2, point.z);
  int winding = 0;
  const dvec3 *points = g->mesh->points.at;
  for (uint32_t i = g->over.starts[square]; i < g->over.starts[square + 1]; i++) {
    triangle t = g->mesh->triangles.at[g->triangles[g->over.items[i]]];
    winding += crossing_of((dvec3[]){points[t.v[0]], points[t.v[1]], points[t.v[2]]}, point);
  }
  return winding;
}
