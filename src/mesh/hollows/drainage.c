#include "mesh/hollows/drainage.h"

enum { MOST_PASSES = 100 };

network network_of(const partition *p) {
  job *j = p->job;
  return (network){p,
                   NEW(j, bool, p->cells.count),
                   NEW(j, double, p->cells.count),
                   NEW(j, double, 2 * (size_t)p->portals.count),
                   NEW(j, uint32_t, p->cells.count),
                   NEW(j, uint32_t, p->cells.count)};
}

void network_free(network *n) {
  job *j = n->p->job;
  job_free(j, n->sinks);
  job_free(j, n->excess);
  job_free(j, n->room);
  job_free(j, n->distance);
  job_free(j, n->order);
}

/* Breadth first. Returns how many cells it reached. */
static uint32_t measure_distances(network *n) {
  const partition *p = n->p;
  uint32_t count = 0;
  for (uint32_t c = 0; c < p->cells.count; c++) {
    n->distance[c] = n->sinks[c] ? 0 : NONE;
    if (n->sinks[c]) n->order[count++] = c;
  }
  for (uint32_t next = 0; next < count; next++) {
    uint32_t c = n->order[next];
    for (uint32_t i = p->around.starts[c]; i < p->around.starts[c + 1]; i++) {
      uint32_t far = p->around.items[i] ^ 1;
      if (!(n->room[far] > 0)) continue;
      uint32_t other = p->portals.at[far / 2].cells[far % 2];
      if (n->distance[other] != NONE) continue;
      n->distance[other] = n->distance[c] + 1;
      n->order[count++] = other;
    }
  }
  return count;
}

/* Pushes each excess one step nearer a sink, from the furthest cell in (Goldberg and Tarjan,
 * 1988). Returns whether any moved. */
static bool push_outwards(network *n, uint32_t reached) {
  const partition *p = n->p;
  bool moved = false;
  while (reached-- > 0) {
    uint32_t c = n->order[reached];
    for (uint32_t i = p->around.starts[c]; i < p->around.starts[c + 1] && n->excess[c] > 0; i++) {
      uint32_t near = p->around.items[i], other = p->portals.at[near / 2].cells[1 - near % 2];
      if (!(n->room[near] > 0) || n->distance[other] >= n->distance[c]) continue;
      double flow = lesser(n->excess[c], n->room[near]);
      n->room[near] -= flow;
      n->room[near ^ 1] += flow;
      n->excess[c] -= flow;
      n->excess[other] += flow;
      moved = true;
    }
  }
  return moved;
}

void drain(network *n) {
  for (int pass = 0; push_outwards(n, measure_distances(n)) && pass < MOST_PASSES;) pass++;
  measure_distances(n);
}

double area_under(const partition *p, const portal *way, plane level, convex_store *scratch) {
  const range r = convex_range(&p->store, way->shape, level.normal);
  if (r.low >= level.offset) return 0;
  if (r.high <= level.offset) return way->area;
  convex parts[2];
  scratch->points.count = 0;
  convex_split(scratch,
               convex_add(scratch, &p->store.points.at[way->shape.first], way->shape.count), level,
               parts);
  return dnorm(convex_area(scratch, parts[BACK]));
}
