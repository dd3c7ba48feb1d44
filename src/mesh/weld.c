#include "mesh/weld.h"

uint32_t hash_point(dvec3 p) {
  uint64_t hash = 0;
  for (int axis = 0; axis < 3; axis++) {
    double value = p.raw[axis] + 0.0; /* turns -0 into 0 */
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash = (hash ^ bits ^ bits >> 32) * 0x9E3779B97F4A7C15u;
    hash ^= hash >> 29;
  }
  return (uint32_t)(hash >> 16);
}

uint32_t *find_twins(job *j, const mesh *m) {
  uint32_t size = 16;
  while (size < m->points.count + m->points.count / 2) size *= 2;
  uint32_t *twins = NEW(j, uint32_t, m->points.count);
  uint32_t *table = job_indices(j, size);
  for (uint32_t v = 0; v < m->points.count; v++) {
    dvec3 p = m->points.at[v];
    uint32_t slot = hash_point(p) & (size - 1);
    for (; table[slot] != NONE; slot = (slot + 1) & (size - 1)) {
      dvec3 q = m->points.at[table[slot]];
      if (p.x == q.x && p.y == q.y && p.z == q.z) break;
    }
    if (table[slot] == NONE) table[slot] = v;
    twins[v] = table[slot];
  }
  job_free(j, table);
  return twins;
}

uint32_t merge_points(mesh *m, const uint32_t *target) {
  uint32_t kept = 0, count = m->triangles.count;
  for (uint32_t t = 0; t < count; t++) {
    const uint32_t *v = m->triangles.at[t].v;
    triangle merged = {{target[v[0]], target[v[1]], target[v[2]]}};
    if (merged.v[0] == merged.v[1] || merged.v[1] == merged.v[2] || merged.v[2] == merged.v[0])
      continue;
    m->triangles.at[kept++] = merged;
  }
  m->triangles.count = kept;
  return count - kept;
}
