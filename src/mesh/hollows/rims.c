#include "mesh/hollows/rims.h"

enum {
  MOST_RIMS = 8,
  FEWEST_POINTS = 24,
  MOST_POINTS = 64,
  /* Thinning is quadratic, so a longer loop is first sampled down to this. */
  MOST_TO_THIN = 1024
};

typedef struct ring {
  uint32_t count;
  dvec3 points[MOST_TO_THIN];
} ring;

static dvec3 edge_after(const ring *r, uint32_t i) {
  return dsub(r->points[(i + 1) % r->count], r->points[i % r->count]);
}

/* Twice the area that the ring loses without this point. */
static double corner_area(const ring *r, uint32_t i) {
  return dnorm(dcross(edge_after(r, i + r->count - 1), edge_after(r, i)));
}

/* Drops the points that matter least (Visvalingam and Whyatt, 1993). */
static void thin(ring *r) {
  double areas[MOST_TO_THIN];
  for (uint32_t i = 0; i < r->count; i++) areas[i] = corner_area(r, i);
  while (r->count > MOST_POINTS) {
    uint32_t least = 0;
    for (uint32_t i = 1; i < r->count; i++) least = areas[i] < areas[least] ? i : least;
    r->count--;
    memmove(&r->points[least], &r->points[least + 1], (r->count - least) * sizeof(dvec3));
    memmove(&areas[least], &areas[least + 1], (r->count - least) * sizeof(double));
    for (uint32_t i = least + r->count - 1; i <= least + r->count; i++)
      areas[i % r->count] = corner_area(r, i);
  }
}

static void split_longest_edges(ring *r) {
  while (r->count < FEWEST_POINTS) {
    uint32_t longest = 0;
    for (uint32_t i = 1; i < r->count; i++) {
      if (dnorm(edge_after(r, i)) > dnorm(edge_after(r, longest))) longest = i;
    }
    dvec3 *start = &r->points[longest], middle = dadd(*start, dscale(edge_after(r, longest), 0.5));
    memmove(start + 1, start, (r->count++ - longest) * sizeof *start);
    start[1] = middle;
  }
}

rim_list make_rims(job *j, const dvec3 *points, const loop_list *loops) {
  rim_list rims = {0};
  ring *r = NEW(j, ring, 1);
  for (uint32_t l = 0; l < loops->count && l < MOST_RIMS; l++) {
    const index_list *vertices = &loops->at[l].vertices;
    uint32_t stride = (vertices->count + MOST_TO_THIN - 1) / MOST_TO_THIN;
    r->count = 1;
    r->points[0] = points[vertices->at[0]];
    for (uint32_t i = stride; i < vertices->count; i += stride)
      r->points[r->count++] = points[vertices->at[i]];
    thin(r);
    split_longest_edges(r);
    plimsoll_rim rim = {job_copy(j, r->points, r->count, sizeof(dvec3)), r->count};
    APPEND(j, rims) = rim;
  }
  job_free(j, r);
  return rims;
}

rim_list find_openings(job *j, const mesh *patches) {
  loop_finder finder = loop_finder_for(j, patches);
  loop_list loops = find_loops(&finder, &patches->triangles);
  rim_list rims = make_rims(j, patches->points.at, &loops);
  loops_free(j, &loops);
  loop_finder_free(&finder);
  return rims;
}
