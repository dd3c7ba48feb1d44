/* Where two faces of different parts look at each other across a narrow gap, the corners of the
 * smaller are moved out on to the plane of the larger. Parts only ever grow, so this settles. */
#include "mesh/edges.h"
#include "mesh/hollows/ranking.h"
#include "mesh/hollows/stages.h"
#include "mesh/partition/winding.h"

/* The widest gap, as a share of the diagonal and of the shortest side. */
#define OF_DIAGONAL 1e-3
#define OF_SIDE 1e-2
/* As shares of the diagonal: a gap that is no gap, and one that rounding may have left. */
#define SHUT 1e-13
#define ROUNDING 2e-5
/* The cosine between the normals of faces that look at each other. */
#define FACING (-0.95)
enum { ROUNDS = 12 };

typedef struct facet {
  uint32_t triangle;
  convex shape;
  bounds bounds;
  dvec3 normal;
  double area;
} facet;

typedef struct seam {
  uint32_t smaller, larger;
  bool wide; /* more than rounding, where the faces overlap */
} seam;

typedef LIST(seam) seam_list;

static double leftness(const void *f) { return -((const facet *)f)->bounds.low.x; }

/* The part of the smaller face that lies over the larger. */
static convex overlap_of(convex_store *s, const facet *smaller, const facet *larger) {
  convex shape = smaller->shape, parts[2];
  for (uint32_t i = 0; i < 3 && shape.count > 0; i++) {
    dvec3 from = convex_corner(s, larger->shape, i);
    dvec3 inward =
        dunit(dcross(larger->normal, dsub(convex_corner(s, larger->shape, i + 1), from)));
    convex_split(s, shape, (plane){inward, ddot(inward, from)}, parts);
    shape = parts[FRONT];
  }
  return shape;
}

/* A thin board may lie between two faces, and then there is no gap. */
static bool is_air_between(const winding_grid *grid, const convex_store *s, convex face,
                           plane other) {
  dvec3 middle = {0};
  for (uint32_t i = 0; i < face.count; i++)
    middle = dadd(middle, dscale(convex_corner(s, face, i), 1.0 / face.count));
  return winding_at(grid, dsub(middle, dscale(other.normal, height_over(other, middle) / 2))) == 0;
}

static seam_list find_seams(job *j, const mesh *m, double widest, double diagonal) {
  uint32_t *ring = link_edges(j, m);
  pieces parts = find_pieces(j, m, ring);
  convex_store store = {.job = j, .slack = SHUT * diagonal};
  LIST(facet) facets = {0};
  for (uint32_t t = 0; t < m->triangles.count && parts.count > 1; t++) {
    const uint32_t *v = m->triangles.at[t].v;
    convex shape = convex_add(
        &store, (dvec3[]){m->points.at[v[0]], m->points.at[v[1]], m->points.at[v[2]]}, 3);
    dvec3 area = convex_area(&store, shape);
    if (dnorm(area) > 0)
      APPEND(j, facets) =
          (facet){t, shape, convex_bounds(&store, shape, NO_BOUNDS), dunit(area), dnorm(area)};
  }
  sort_largest_first(j, facets.at, facets.count, sizeof(facet), leftness);
  seam_list seams = {0};
  winding_grid grid = winding_grid_of(j, m);
  for (uint32_t a = 0, kept = store.points.count; a < facets.count; a++) {
    for (uint32_t b = a + 1;
         b < facets.count && facets.at[b].bounds.low.x <= facets.at[a].bounds.high.x + widest;
         b++) {
      bool in_order = facets.at[a].area <= facets.at[b].area;
      const facet *smaller = &facets.at[in_order ? a : b], *larger = &facets.at[in_order ? b : a];
      if (ddot(smaller->normal, larger->normal) > FACING ||
          !bounds_meet(&smaller->bounds, &larger->bounds, widest) ||
          parts.of[smaller->triangle] == parts.of[larger->triangle])
        continue;
      double offset = ddot(larger->normal, convex_corner(&store, larger->shape, 0));
      range gap = convex_range(&store, smaller->shape, larger->normal);
      if (gap.high - offset > widest || gap.high - offset < -ROUNDING * diagonal) continue;
      convex shared = overlap_of(&store, smaller, larger);
      if (dnorm(convex_area(&store, shared)) > 1e-6 * smaller->area &&
          (gap.high - offset < ROUNDING * diagonal ||
           is_air_between(&grid, &store, shared, (plane){larger->normal, offset})))
        APPEND(j, seams) = (seam){
            smaller->triangle, larger->triangle,
            convex_range(&store, shared, larger->normal).high - offset > ROUNDING * diagonal};
      store.points.count = kept;
    }
  }
  winding_grid_free(j, &grid);
  job_free(j, facets.at);
  job_free(j, store.points.at);
  job_free(j, parts.of);
  job_free(j, parts.turn);
  job_free(j, ring);
  return seams;
}

/* Returns the gap that it closed. */
static double close_seam(mesh *m, seam s, double shut) {
  triangle larger = m->triangles.at[s.larger];
  dvec3 normal = dunit(twice_area(m->points.at, larger)), on = m->points.at[larger.v[0]];
  double widest = 0;
  for (int i = 0; i < 3; i++) {
    dvec3 *corner = &m->points.at[m->triangles.at[s.smaller].v[i]];
    double gap = ddot(dsub(*corner, on), normal);
    if (!(gap > shut)) continue;
    *corner = dsub(*corner, dscale(normal, gap));
    widest = greater(widest, gap);
  }
  return widest;
}

uint32_t caulk(job *j, mesh *m) {
  dvec3 low, high;
  mesh_bounds(view_of(m), &low, &high);
  dvec3 sides = dsub(high, low);
  double diagonal = dnorm(sides);
  double widest =
      lesser(OF_DIAGONAL * diagonal, OF_SIDE * lesser(sides.x, lesser(sides.y, sides.z)));
  seam_list seams = find_seams(j, m, widest, diagonal);
  uint32_t wide = 0;
  bool moved = true;
  for (int round = 0; round < ROUNDS && moved; round++) {
    moved = false;
    for (uint32_t i = 0; i < seams.count; i++) {
      double gap = close_seam(m, seams.at[i], SHUT * diagonal);
      moved |= gap > 0;
      wide += round == 0 && seams.at[i].wide && gap > 0;
    }
  }
  job_free(j, seams.at);
  return wide;
}
