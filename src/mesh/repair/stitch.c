/* Closing seams. The points on open edges go in a k-d tree (Bentley, 1975). */
#include <stdlib.h>

#include "mesh/edges.h"
#include "mesh/repair/clean.h"
#include "mesh/weld.h"

/* A search gives up after this many points, which keeps a pathological file linear. */
enum { MOST_VISITS = 1024, MOST_FOUND = 256 };

typedef struct span {
  uint32_t start, end;
  int axis;
} span;

typedef struct rim {
  const dvec3 *points;
  index_list tree;  /* the median of each span is its node */
  double *shortest; /* open edge at each point, or 0 */
} rim;

/* Puts the median of a span in its middle (Hoare, 1961). */
static void partition(const rim *r, span s) {
  uint32_t *at = r->tree.at;
  int64_t low = s.start, high = (int64_t)s.end - 1, middle = (s.start + s.end) / 2;
  for (uint64_t dice = s.start; low < high;) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    double pivot =
        r->points[at[low + (int64_t)((dice >> 33) % (uint64_t)(high - low + 1))]].raw[s.axis];
    int64_t i = low, k = high;
    while (i <= k) {
      while (r->points[at[i]].raw[s.axis] < pivot) i++;
      while (r->points[at[k]].raw[s.axis] > pivot) k--;
      if (i > k) break;
      uint32_t swapped = at[i];
      at[i++] = at[k];
      at[k--] = swapped;
    }
    if (k < middle) low = i;
    if (middle < i) high = k;
  }
}

static rim index_rim(job *j, const mesh *m, const uint32_t *ring) {
  rim r = {.points = m->points.at, .shortest = NEW(j, double, m->points.count)};
  for (uint32_t c = 0; c < 3 * m->triangles.count; c++) {
    if (!is_open(ring, c)) continue;
    const uint32_t ends[] = {edge_from(m, c), edge_to(m, c)};
    double length = greater(1e-300, dnorm(dsub(r.points[ends[0]], r.points[ends[1]])));
    for (int i = 0; i < 2; i++) {
      double *shortest = &r.shortest[ends[i]];
      if (*shortest == 0) APPEND(j, r.tree) = ends[i];
      if (*shortest == 0 || length < *shortest) *shortest = length;
    }
  }
  span stack[64] = {{0, r.tree.count, 0}};
  for (int depth = r.tree.count > 0; depth > 0;) {
    span s = stack[--depth];
    if (s.end - s.start < 2) continue;
    partition(&r, s);
    uint32_t middle = (s.start + s.end) / 2;
    stack[depth++] = (span){s.start, middle, (s.axis + 1) % 3};
    stack[depth++] = (span){middle + 1, s.end, (s.axis + 1) % 3};
  }
  return r;
}

typedef struct found {
  uint32_t point;
  double along; /* 0 at a, and 1 at b */
} found;

/* The points within `reach` of the segment from a to b, which may be one point. */
static int find_near(const rim *r, dvec3 a, dvec3 b, double reach, found out[MOST_FOUND]) {
  dvec3 edge = dsub(b, a);
  double squared = ddot(edge, edge);
  span stack[64] = {{0, r->tree.count, 0}};
  int count = 0;
  for (int depth = 1, visits = 0; depth > 0 && visits < MOST_VISITS && count < MOST_FOUND;) {
    span s = stack[--depth];
    if (s.start == s.end) continue;
    visits++;
    uint32_t middle = (s.start + s.end) / 2, v = r->tree.at[middle];
    dvec3 offset = dsub(r->points[v], a);
    double along = squared > 0 ? clamp(ddot(offset, edge) / squared, 0, 1) : 0;
    if (dnorm(dsub(offset, dscale(edge, along))) <= reach) out[count++] = (found){v, along};
    double at = offset.raw[s.axis], end = edge.raw[s.axis];
    if (at >= lesser(0, end) - reach) stack[depth++] = (span){s.start, middle, (s.axis + 1) % 3};
    if (at <= greater(0, end) + reach) stack[depth++] = (span){middle + 1, s.end, (s.axis + 1) % 3};
  }
  return count;
}

static void free_rim(job *j, rim *r) {
  job_free(j, r->tree.at);
  job_free(j, r->shortest);
}

uint32_t close_gaps(job *j, mesh *m, const uint32_t *ring, double tolerance, double share) {
  rim r = index_rim(j, m, ring);
  uint32_t *target = job_indices(j, m->points.count), moved = 0;
  found near[MOST_FOUND];
  for (uint32_t v = 0; v < m->points.count; v++) {
    if (target[v] != NONE) continue;
    target[v] = v;
    if (r.shortest[v] == 0) continue;
    dvec3 p = r.points[v];
    int count = find_near(&r, p, p, lesser(tolerance, share * r.shortest[v]), near);
    for (int i = 0; i < count; i++) {
      uint32_t other = near[i].point;
      if (target[other] != NONE || dnorm(dsub(r.points[other], p)) > share * r.shortest[other])
        continue;
      target[other] = v;
      moved++;
    }
  }
  if (moved > 0) merge_points(m, target);
  job_free(j, target);
  free_rim(j, &r);
  return moved;
}

static int by_along(const void *a, const void *b) {
  const found *first = a, *second = b;
  return (first->along > second->along) - (first->along < second->along);
}

uint32_t close_cracks(job *j, mesh *m, const uint32_t *ring, double tolerance) {
  rim r = index_rim(j, m, ring);
  uint32_t before = m->triangles.count;
  found near[MOST_FOUND];
  for (uint32_t c = 0; c < 3 * before && m->triangles.count < 4 * before; c++) {
    if (!is_open(ring, c)) continue;
    uint32_t a = edge_from(m, c), b = edge_to(m, c), apex = edge_apex(m, c);
    double reach = lesser(tolerance, 0.05 * dnorm(dsub(r.points[a], r.points[b])));
    int count = find_near(&r, r.points[a], r.points[b], reach, near);
    qsort(near, (size_t)count, sizeof *near, by_along);
    for (int i = 0; i < count; i++) {
      uint32_t v = near[i].point;
      if (near[i].along <= 0 || near[i].along >= 1 || v == apex || v == a || v == b) continue;
      APPEND(j, m->triangles) = (triangle){{b, a, v}};
      a = v;
    }
  }
  free_rim(j, &r);
  return m->triangles.count - before;
}
