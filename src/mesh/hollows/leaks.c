/* A boat with a small hole holds no pool, and yet it is a boat. So all that is under a level is
 * drained to the outside, and the cut is its holes. */
#include "mesh/hollows/drainage.h"
#include "mesh/hollows/stages.h"

/* The length that portals are given, in the solid's diagonals. */
#define DRAINING 2.0
/* A portal that reaches over the level is part of a rim, unless it is this many times as tall as
 * wide. */
#define SLIT 4.0

static void fill_network(network *n, plane level, const bool *plugged) {
  const partition *p = n->p;
  convex_store scratch = {.job = p->job, .slack = p->store.slack};
  for (uint32_t c = 0; c < p->cells.count; c++) n->sinks[c] = p->cells.at[c].outside;
  for (uint32_t i = 0; i < p->portals.count; i++) {
    const portal *way = &p->portals.at[i];
    const double area = area_under(p, way, level, &scratch),
                 pyramid = pyramid_under(way, level, area);
    n->excess[way->cells[BACK]] += pyramid;
    n->excess[way->cells[FRONT]] -= pyramid;
    if (way->passable && !plugged[i])
      n->room[2 * i] = n->room[2 * i + 1] = DRAINING * p->size * area;
  }
  job_free(p->job, scratch.points.at);
}

void plug_leaks(const partition *p, plane level, bool *plugged) {
  network n = network_of(p);
  fill_network(&n, level, plugged);
  drain(&n);
  for (uint32_t i = 0; i < p->portals.count; i++) {
    const portal *way = &p->portals.at[i];
    if (!is_cut(&n, way) || !(n.room[2 * i] + n.room[2 * i + 1] > 0)) continue;
    range r = convex_range(&p->store, way->shape, level.normal);
    double height = r.high - r.low;
    plugged[i] = r.high <= level.offset || height * height > SLIT * way->area;
  }
  network_free(&n);
}
