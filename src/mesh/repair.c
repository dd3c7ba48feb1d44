#include "mesh/repair.h"

#include "mesh/weld.h"

/* The number of directed edges that have no partner running the other way. */
static uint32_t count_open_edges(job *j, const mesh *m) {
  const uint32_t *v = view_of(m).indices;
  groups leaving = group_by(j, v, 3 * (size_t)m->triangles.count, m->points.count);
  uint32_t open = 0;
  for (uint32_t c = 0; c < 3 * m->triangles.count; c++) {
    uint32_t to = v[c - c % 3 + (c + 1) % 3];
    bool paired = false;
    for (uint32_t i = leaving.starts[to]; i < leaving.starts[to + 1]; i++) {
      uint32_t other = leaving.items[i];
      paired |= v[other - other % 3 + (other + 1) % 3] == v[c];
    }
    open += !paired;
  }
  groups_free(j, leaving);
  return open;
}

void repair(job *j, mesh *m) {
  uint32_t *twins = find_twins(j, m);
  merge_points(m, twins);
  job_free(j, twins);
  mesh_compact(j, m);
  uint32_t open = count_open_edges(j, m);
  if (open > 0) job_fail(j, (problem){.kind = "open", .value = open});
  mass_properties solid = mesh_mass_properties(view_of(m));
  if (!(fabs(solid.volume) > 1e-9 * solid.area * sqrt(solid.area)))
    job_fail(j, (problem){.kind = "flat"});
  for (uint32_t t = 0; solid.volume < 0 && t < m->triangles.count; t++) {
    m->triangles.at[t] = flipped(m->triangles.at[t]);
  }
}
