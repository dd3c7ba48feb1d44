/* Finer copies of a hull, by longest-edge bisection (Rivara, 1984).
 *
 * An edge is halved exactly when it is too long, so both of its triangles agree and the surface
 * stays closed. The hull's own vertices come first, in their order. */
#include "hull/hull.h"

/* The most triangles that a copy may gain. */
enum { MOST_ADDED = 3072, TABLE = 4096 };

/* The logarithm of the fourth root of 2. */
#define STEP 0.173286795

typedef struct midpoint {
  uint32_t low, high, vertex;
} midpoint;

typedef struct refinement {
  dvec3 *points;
  uint32_t *indices;
  uint32_t vertex_count, triangle_count;
  midpoint *table;
} refinement;

static uint32_t halve(refinement *r, uint32_t a, uint32_t b) {
  uint32_t low = a < b ? a : b, high = a < b ? b : a;
  for (uint32_t at = (low * 40503u + high) * 2654435761u >> 20;; at = (at + 1) % TABLE) {
    midpoint *m = &r->table[at];
    if (m->vertex == 0) {
      r->points[r->vertex_count] = dscale(dadd(r->points[a], r->points[b]), 0.5);
      *m = (midpoint){low, high, r->vertex_count++};
    }
    if (m->low == low && m->high == high) return m->vertex;
  }
}

/* Returns false when that takes too many triangles. */
static bool bisect(refinement *r, double limit) {
  uint32_t most = r->triangle_count + MOST_ADDED;
  for (size_t t = 0; t < r->triangle_count;) {
    uint32_t *corners = &r->indices[3 * t];
    double longest = limit;
    int edge = -1;
    for (int i = 0; i < 3; i++) {
      double length = dnorm(dsub(r->points[corners[i]], r->points[corners[(i + 1) % 3]]));
      if (length > longest) longest = length, edge = i;
    }
    if (edge < 0) {
      t++;
      continue;
    }
    if (r->triangle_count == most) return false;
    uint32_t *half = memcpy(&r->indices[3 * (size_t)r->triangle_count++], corners, 12);
    half[edge] = corners[(edge + 1) % 3] = halve(r, corners[edge], corners[(edge + 1) % 3]);
  }
  return true;
}

static plimsoll_hull *refine(const plimsoll_hull *hull, double limit) {
  refinement r = {calloc(hull->vertex_count + MOST_ADDED, sizeof(dvec3)),
                  calloc(hull->triangle_count + MOST_ADDED, 3 * sizeof(uint32_t)),
                  hull->vertex_count, hull->triangle_count, calloc(TABLE, sizeof(midpoint))};
  plimsoll_hull *finer = NULL;
  if (r.points && r.indices && r.table) {
    for (uint32_t i = 0; i < hull->vertex_count; i++) r.points[i] = hull_point(hull, i);
    memcpy(r.indices, hull->indices, sizeof(uint32_t) * 3 * hull->triangle_count);
    if (bisect(&r, limit)) {
      finer = hull_create_bare(
          (plimsoll_surface){r.points->raw, r.indices, r.vertex_count, r.triangle_count});
    }
  }
  free(r.points);
  free(r.indices);
  free(r.table);
  return finer;
}

plimsoll_hull *hull_refined(plimsoll_hull *hull, double longest_edge) {
  int level = (int)clamp(ceil(log(hull->longest_edge / longest_edge) / STEP), 0, HULL_LEVELS);
  for (; level > 0; level--) {
    plimsoll_hull **finer = &hull->finer[level - 1];
    if (!*finer && !(hull->too_fine >> level & 1)) {
      /* A hair over, so that rounding does not decide for edges of exactly this length. */
      *finer = refine(hull, 1.001 * hull->longest_edge * exp(-STEP * level));
    }
    if (*finer) return *finer;
    hull->too_fine |= 1u << level;
  }
  return hull;
}
