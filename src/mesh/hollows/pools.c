/* Priority flood (Barnes, Lehman and Mulla, 2014). A cell's level is the least height to which the
 * sea must rise to reach it. Within a convex cell, water needs to climb nothing. */
#include "mesh/hollows/stages.h"

typedef struct bid {
  double level;
  uint32_t cell;
} bid;

typedef LIST(bid) heap;

static void push(job *j, heap *h, bid b) {
  uint32_t i = h->count;
  APPEND(j, *h) = b;
  for (; i > 0 && b.level < h->at[(i - 1) / 2].level; i = (i - 1) / 2)
    h->at[i] = h->at[(i - 1) / 2];
  h->at[i] = b;
}

static bid take_lowest(heap *h) {
  bid lowest = h->at[0], last = h->at[--h->count];
  uint32_t i = 0;
  for (uint32_t child = 1; child < h->count; i = child, child = 2 * i + 1) {
    if (child + 1 < h->count && h->at[child + 1].level < h->at[child].level) child++;
    if (h->at[child].level >= last.level) break;
    h->at[i] = h->at[child];
  }
  h->at[i] = last;
  return lowest;
}

pools find_pools(const partition *p, dvec3 up, const bool *plugged) {
  job *j = p->job;
  pools found = {up, NEW(j, double, p->cells.count), job_indices(j, p->cells.count)};
  heap rising = {0};
  for (uint32_t c = 0; c < p->cells.count; c++) {
    found.level[c] = p->cells.at[c].outside ? -INFINITY : INFINITY;
    if (p->cells.at[c].outside) push(j, &rising, (bid){-INFINITY, c});
  }
  while (rising.count > 0) {
    bid from = take_lowest(&rising);
    if (from.level > found.level[from.cell]) continue;
    for (uint32_t i = p->around.starts[from.cell]; i < p->around.starts[from.cell + 1]; i++) {
      uint32_t side = p->around.items[i];
      const portal *way = &p->portals.at[side / 2];
      uint32_t other = way->cells[1 - side % 2];
      if (!way->passable || plugged[side / 2] || found.level[other] <= from.level) continue;
      double sill = convex_range(&p->store, way->shape, up).low;
      if (sill >= found.level[other]) continue;
      found.level[other] = greater(sill, from.level);
      found.spout[other] = sill > from.level ? side / 2 : found.spout[from.cell];
      push(j, &rising, (bid){found.level[other], other});
    }
  }
  job_free(j, rising.at);
  return found;
}

void pools_free(job *j, pools *found) {
  job_free(j, found->level);
  job_free(j, found->spout);
}
