#include "mesh/hollows/rims.h"

#include "mesh/edges.h"
#include "mesh/hollows/ranking.h"

enum { STEPS = 192, MANY_POINTS = 48, FEW_POINTS = 16, EXTREMES = 10, MOST_CAPS = 16 };

uint32_t edge_steps(double length, double total) {
  return (uint32_t)clamp(ceil(STEPS * length / total), 1, STEPS);
}

/* The lowest and the highest point, and then the corners of a box. */
static uint32_t extreme_of(edge_points all, int which) {
  dvec3 way = which < 2 ? dvec(0, which ? 1 : -1, 0)
                        : dvec(which & 1 ? 1 : -1, which & 2 ? 1 : -1, which & 4 ? 1 : -1);
  uint32_t best = 0;
  for (uint32_t i = 1; i < all.count; i++) {
    if (ddot(dsub(all.at[i].point, all.at[best].point), way) > 0) best = i;
  }
  return best;
}

/* After the extremes, each point is the furthest from those so far (Gonzalez, 1985). */
plimsoll_rim rim_of(job *j, edge_points all, double area, bool large) {
  uint32_t most = large ? MANY_POINTS : FEW_POINTS, count = 0;
  double *points = NEW(j, double, 3 * (size_t)most), *lengths = NEW(j, double, most),
         *gaps = NEW(j, double, all.count);
  uint32_t *beyond = NEW(j, uint32_t, most), *nearest = NEW(j, uint32_t, all.count), furthest = 0;
  for (uint32_t i = 0; i < all.count; i++) gaps[i] = INFINITY;
  for (int round = 0; count < most && gaps[furthest] > 0; round++) {
    uint32_t pick = round < EXTREMES ? extreme_of(all, round) : furthest;
    if (gaps[pick] < 1e-6 * sqrt(area) && round < EXTREMES) continue;
    dstore(&points[3 * (size_t)count], all.at[pick].point);
    beyond[count] = all.at[pick].beyond;
    for (uint32_t i = 0; i < all.count; i++) {
      double gap = dnorm(dsub(all.at[i].point, all.at[pick].point));
      if (gap < gaps[i]) gaps[i] = gap, nearest[i] = count;
    }
    for (uint32_t i = 0; i < all.count; i++) furthest = gaps[i] > gaps[furthest] ? i : furthest;
    count++;
  }
  for (uint32_t i = 0; i < all.count; i++) lengths[nearest[i]] += all.at[i].length;
  job_free(j, gaps);
  job_free(j, nearest);
  return (plimsoll_rim){
      .points = points, .lengths = lengths, .beyond = beyond, .count = count, .area = area};
}

typedef struct cap {
  uint32_t piece;
  double area;
} cap;

static double area_of(const void *c) { return ((const cap *)c)->area; }

static double edge_length(const mesh *m, uint32_t c) {
  return dnorm(dsub(m->points.at[edge_to(m, c)], m->points.at[edge_from(m, c)]));
}

rim_list rims_of_patches(job *j, const mesh *patches) {
  rim_list rims = {0};
  if (patches->triangles.count == 0) return rims;
  uint32_t *ring = link_edges(j, patches);
  pieces p = find_pieces(j, patches, ring);
  cap *caps = NEW(j, cap, p.count);
  for (uint32_t i = 0; i < p.count; i++) caps[i].piece = i;
  for (uint32_t t = 0; t < patches->triangles.count; t++)
    caps[p.of[t]].area += dnorm(twice_area(patches->points.at, patches->triangles.at[t])) / 2;
  sort_largest_first(j, caps, p.count, sizeof *caps, area_of);
  /* All but the largest few make one rim. */
  uint32_t *rim_numbers = NEW(j, uint32_t, p.count);
  for (uint32_t i = 0; i < p.count; i++) {
    rim_numbers[caps[i].piece] = i < MOST_CAPS ? i : MOST_CAPS - 1;
    if (i >= MOST_CAPS) caps[MOST_CAPS - 1].area += caps[i].area;
  }
  edge_points all = {0};
  for (uint32_t number = 0; number < p.count && number < MOST_CAPS; number++) {
    index_list edges = {0};
    double total = 0;
    for (uint32_t c = 0; c < 3 * patches->triangles.count; c++) {
      if (rim_numbers[p.of[c / 3]] != number || !is_open(ring, c)) continue;
      APPEND(j, edges) = c;
      total += edge_length(patches, c);
    }
    all.count = 0;
    for (uint32_t e = 0; e < edges.count && total > 0; e++) {
      dvec3 from = patches->points.at[edge_from(patches, edges.at[e])],
            to = patches->points.at[edge_to(patches, edges.at[e])];
      double length = edge_length(patches, edges.at[e]);
      uint32_t steps = edge_steps(length, total);
      for (uint32_t i = 0; i < steps; i++)
        APPEND(j, all) = (edge_point){dadd(from, dscale(dsub(to, from), (double)i / steps)),
                                      length / steps, SEA};
    }
    job_free(j, edges.at);
    if (all.count == 0 || !(caps[number].area > 0)) continue;
    plimsoll_rim rim = rim_of(j, all, caps[number].area, number == 0);
    APPEND(j, rims) = rim;
  }
  job_free(j, all.at);
  job_free(j, rim_numbers);
  job_free(j, caps);
  job_free(j, p.of);
  job_free(j, p.turn);
  job_free(j, ring);
  return rims;
}
