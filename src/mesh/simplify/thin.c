/* Short edges collapse to their middles, in passes over sets that share no point. An edge whose
 * ends have more than two neighbours in common stays, which keeps the topology (Dey and others,
 * 1999). */
#include "mesh/edges.h"
#include "mesh/simplify/fit.h"
#include "mesh/weld.h"

typedef struct pass {
  mesh *mesh;
  groups around;    /* the corners at each point */
  uint32_t *target; /* what each point has become */
  uint32_t *mark;   /* the last point that it was seen next to */
  uint8_t *moved;
} pass;

static uint32_t nearest_free(pass *p, uint32_t v, double squared) {
  uint32_t best = NONE;
  for (uint32_t i = p->around.starts[v]; i < p->around.starts[v + 1]; i++) {
    uint32_t other = p->target[edge_to(p->mesh, p->around.items[i])];
    p->mark[other] = v;
    dvec3 edge = dsub(p->mesh->points.at[other], p->mesh->points.at[v]);
    if (p->moved[other] || ddot(edge, edge) >= squared) continue;
    squared = ddot(edge, edge);
    best = other;
  }
  return best;
}

static bool can_join(pass *p, uint32_t v, uint32_t other) {
  enum { MOST_NEIGHBOURS = 32 };
  uint32_t shared = 0, own = 0, first = p->around.starts[other], end = p->around.starts[other + 1];
  if (end - first > MOST_NEIGHBOURS) return false;
  for (uint32_t i = first; i < end; i++) {
    uint32_t *mark = &p->mark[p->target[edge_to(p->mesh, p->around.items[i])]];
    own++;
    if (*mark != v) continue;
    *mark = NONE;
    shared++;
  }
  return shared == 2 && own > 3;
}

void thin_mesh(job *j, mesh *m, double area, uint32_t triangles) {
  double squared = 2 * area / triangles;
  for (uint32_t before = NONE;
       m->triangles.count > triangles && m->triangles.count < 0.9 * before;) {
    uint32_t points = m->points.count;
    before = m->triangles.count;
    pass p = {m, group_by(j, view_of(m).indices, 3 * (size_t)before, points),
              NEW(j, uint32_t, points), job_indices(j, points), NEW(j, uint8_t, points)};
    for (uint32_t v = 0; v < points; v++) p.target[v] = v;
    for (uint32_t v = 0; v < points; v++) {
      uint32_t other = p.moved[v] ? NONE : nearest_free(&p, v, squared);
      if (other == NONE || !can_join(&p, v, other)) continue;
      m->points.at[v] = dscale(dadd(m->points.at[v], m->points.at[other]), 0.5);
      p.target[other] = v;
      p.moved[v] = p.moved[other] = true;
    }
    merge_points(m, p.target);
    groups_free(j, p.around);
    job_free(j, p.target);
    job_free(j, p.mark);
    job_free(j, p.moved);
    mesh_compact(j, m);
  }
}
