#include "mesh/mesh.h"

void mesh_compact(job *j, mesh *m) {
  uint32_t *number = job_indices(j, m->points.count);
  uint32_t used = 0;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    for (int i = 0; i < 3; i++) {
      uint32_t *v = &m->triangles.at[t].v[i];
      if (number[*v] == NONE) number[*v] = used++;
      *v = number[*v];
    }
  }
  dvec3 *points = NEW(j, dvec3, used);
  for (uint32_t v = 0; v < m->points.count; v++) {
    if (number[v] != NONE) points[number[v]] = m->points.at[v];
  }
  job_free(j, number);
  job_free(j, m->points.at);
  m->points.at = points;
  m->points.count = m->points.capacity = used;
}

mesh mesh_from(job *j, plimsoll_surface surface) {
  mesh copy;
  COPY_LIST(j, copy.points, surface.positions, surface.vertex_count);
  COPY_LIST(j, copy.triangles, surface.indices, surface.triangle_count);
  return copy;
}

mesh mesh_copy(job *j, const mesh *m) { return mesh_from(j, view_of(m)); }

void mesh_free(job *j, mesh *m) {
  job_free(j, m->points.at);
  job_free(j, m->triangles.at);
  *m = (mesh){0};
}

uint32_t *disjoint_sets(job *j, uint32_t count) {
  uint32_t *parents = NEW(j, uint32_t, count);
  for (uint32_t i = 0; i < count; i++) parents[i] = i;
  return parents;
}

groups group_by(job *j, const uint32_t *keys, size_t count, uint32_t key_count) {
  uint32_t *starts = NEW(j, uint32_t, (size_t)key_count + 2);
  for (size_t i = 0; i < count; i++) {
    if (keys[i] != NONE) starts[keys[i] + 2]++;
  }
  for (uint32_t key = 0; key < key_count; key++) starts[key + 2] += starts[key + 1];
  uint32_t *items = NEW(j, uint32_t, starts[key_count + 1]);
  for (size_t i = 0; i < count; i++) {
    if (keys[i] != NONE) items[starts[keys[i] + 1]++] = (uint32_t)i;
  }
  return (groups){starts, items};
}

void groups_free(job *j, groups g) {
  job_free(j, g.starts);
  job_free(j, g.items);
}
