/* Caps over a basis of the cycles of open edges: one cycle for each edge outside a spanning forest.
 */
#include "mesh/repair/shells.h"

/* Cycles may share long paths. This bounds their total length. */
enum { MOST_CORNERS = 200000 };

typedef struct forest {
  uint32_t *parent, *depth;
} forest;

/* `ends` holds the two points of each edge. */
static forest span_edges(job *j, const index_list *ends, uint32_t points) {
  forest f = {job_indices(j, points), NEW(j, uint32_t, points)};
  groups around = group_by(j, ends->at, ends->count, points);
  uint32_t *queue = NEW(j, uint32_t, points);
  for (uint32_t root = 0; root < points; root++) {
    if (f.parent[root] != NONE) continue;
    queue[0] = f.parent[root] = root;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
      uint32_t v = queue[head];
      for (uint32_t i = around.starts[v]; i < around.starts[v + 1]; i++) {
        uint32_t other = ends->at[around.items[i] ^ 1];
        if (f.parent[other] != NONE) continue;
        f.parent[other] = v;
        f.depth[other] = f.depth[v] + 1;
        queue[tail++] = other;
      }
    }
  }
  job_free(j, queue);
  groups_free(j, around);
  return f;
}

void cap_shared_rims(job *j, mesh *m, const shells *s) {
  mesh written = *m;
  written.triangles.count = s->written;
  uint32_t *ring = link_edges(j, &written);
  index_list ends = {0};
  for (uint32_t c = 0; c < 3 * s->written; c++) {
    if (!is_open(ring, c) || s->at[s->of.at[c / 3]].junction == 0) continue;
    APPEND(j, ends) = edge_from(m, c);
    APPEND(j, ends) = edge_to(m, c);
  }
  job_free(j, ring);
  if (ends.count == 0) return;

  forest f = span_edges(j, &ends, m->points.count);
  uint32_t *loop = NEW(j, uint32_t, ends.count);
  for (uint32_t e = 0, total = 0; e < ends.count && total < MOST_CORNERS; e += 2) {
    uint32_t a = ends.at[e], b = ends.at[e + 1];
    if (f.parent[a] == b || f.parent[b] == a) continue;
    /* The path up from a fills the list from the front, and the path up from b from the back. */
    uint32_t front = 0, back = ends.count;
    while (a != b) {
      uint32_t *deeper = f.depth[a] >= f.depth[b] ? &a : &b;
      loop[deeper == &a ? front++ : --back] = *deeper;
      *deeper = f.parent[*deeper];
    }
    loop[front++] = a;
    while (back < ends.count) loop[front++] = loop[back++];
    cap_loop(j, m, loop, front);
    total += front;
  }
  job_free(j, loop);
  job_free(j, f.parent);
  job_free(j, f.depth);
  job_free(j, ends.at);
}
