/* A boat with a small hole holds no pool, and yet it is a boat. So each cell under a level is asked
 * to drain its volume to the outside, through portals that pass no more than their area times a
 * length. What cannot drain is behind a minimum cut of that flow, and the cut is its holes.
 *
 * A volume V behind an area A takes about V / (A L) of the hull's own swings to fill. */
#include "mesh/hollows/stages.h"

/* That length, in the solid's diagonals. */
#define DRAINING 2.0
/* A portal that reaches over the level is part of a rim, unless it is this many times as tall as
 * wide. */
#define SLIT 4.0
enum { MOST_PASSES = 100 };

typedef struct network {
  const partition *p;
  double *excess;     /* of each cell */
  double *room;       /* of each side of each portal, for flow out of that side */
  uint32_t *distance; /* from the outside, over portals with room; NONE where there is no way */
  uint32_t *order;
} network;

/* Breadth first. Returns how many cells it reached. */
static uint32_t measure_distances(network *n) {
  const partition *p = n->p;
  uint32_t count = 0;
  for (uint32_t c = 0; c < p->cells.count; c++) {
    n->distance[c] = p->cells.at[c].outside ? 0 : NONE;
    if (p->cells.at[c].outside) n->order[count++] = c;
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

/* Pushes each excess one step nearer the outside, from the furthest cell in (Goldberg and Tarjan,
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

static void fill_network(network *n, plane level, const bool *plugged) {
  const partition *p = n->p;
  convex_store scratch = {.job = p->job, .slack = p->store.slack};
  dvec3 apex = dscale(level.normal, level.offset);
  for (uint32_t i = 0; i < p->portals.count; i++) {
    const portal *way = &p->portals.at[i];
    range r = convex_range(&p->store, way->shape, level.normal);
    if (r.low >= level.offset) continue;
    double area = way->area;
    if (r.high > level.offset) {
      convex parts[2];
      scratch.points.count = 0;
      convex_split(&scratch,
                   convex_add(&scratch, &p->store.points.at[way->shape.first], way->shape.count),
                   level, parts);
      area = dnorm(convex_area(&scratch, parts[BACK]));
    }
    /* Pyramids from a point of the level add up to each cell's volume under it. */
    double pyramid = -area * height_over(way->plane, apex) / 3;
    n->excess[way->cells[BACK]] += pyramid;
    n->excess[way->cells[FRONT]] -= pyramid;
    if (way->passable && !plugged[i])
      n->room[2 * i] = n->room[2 * i + 1] = DRAINING * p->size * area;
  }
  job_free(p->job, scratch.points.at);
}

void plug_leaks(const partition *p, plane level, bool *plugged) {
  job *j = p->job;
  network n = {p, NEW(j, double, p->cells.count), NEW(j, double, 2 * (size_t)p->portals.count),
               NEW(j, uint32_t, p->cells.count), NEW(j, uint32_t, p->cells.count)};
  fill_network(&n, level, plugged);
  for (int pass = 0; push_outwards(&n, measure_distances(&n)) && pass < MOST_PASSES;) pass++;
  measure_distances(&n);
  for (uint32_t i = 0; i < p->portals.count; i++) {
    const portal *way = &p->portals.at[i];
    bool cut = (n.distance[way->cells[BACK]] == NONE) != (n.distance[way->cells[FRONT]] == NONE);
    if (!cut || !(n.room[2 * i] + n.room[2 * i + 1] > 0)) continue;
    range r = convex_range(&p->store, way->shape, level.normal);
    double height = r.high - r.low;
    plugged[i] = r.high <= level.offset || height * height > SLIT * way->area;
  }
  job_free(j, n.excess);
  job_free(j, n.room);
  job_free(j, n.distance);
  job_free(j, n.order);
}
