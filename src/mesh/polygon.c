/* Ear clipping (Meisters, 1975), always taking the ear with the shortest cut. On a deck's rim that
 * lays strips across the beam, so a cap follows the sheer. */
#include "mesh/mesh.h"

/* The method is quadratic, so a longer polygon first loses every other corner unchecked. */
enum { CAREFUL_CORNERS = 4096, SMALL = 8 };

typedef enum ear_rank { EAR, FLAT, BLOCKED, REFLEX } ear_rank;

typedef struct corner {
  dvec3 point;
  double x, y; /* in the polygon's plane */
  double cut;  /* the squared length of the cut that would clip it */
  uint32_t previous, next;
  ear_rank rank;
} corner;

static double turn(const corner *a, const corner *b, const corner *c) {
  return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static bool coincide(const corner *a, const corner *b) { return a->x == b->x && a->y == b->y; }

static void rank_corner(corner *ring, uint32_t i) {
  corner *b = &ring[i];
  const corner *a = &ring[b->previous], *c = &ring[b->next];
  dvec3 cut = dsub(c->point, a->point);
  b->cut = ddot(cut, cut);
  double area = turn(a, b, c), slack = 1e-12 * b->cut;
  b->rank = area > slack ? EAR : area >= -slack ? FLAT : REFLEX;
  for (uint32_t k = c->next; b->rank == EAR && k != b->previous; k = ring[k].next) {
    const corner *p = &ring[k];
    if (turn(c, a, p) < -slack || turn(a, b, p) < -slack || turn(b, c, p) < -slack) continue;
    /* The two sides of a keyhole share their corners. */
    if (!coincide(p, a) && !coincide(p, b) && !coincide(p, c)) b->rank = BLOCKED;
  }
}

/* Ties go by position, so that a face and its reversed twin are cut alike. */
static bool is_better(const corner *a, const corner *b) {
  if (a->rank != b->rank) return a->rank < b->rank;
  if (a->cut != b->cut) return a->cut < b->cut;
  for (int axis = 0; axis < 3; axis++) {
    if (a->point.raw[axis] != b->point.raw[axis]) return a->point.raw[axis] < b->point.raw[axis];
  }
  return false;
}

static triangle clip_ear(corner *ring, uint32_t i) {
  ring[ring[i].previous].next = ring[i].next;
  ring[ring[i].next].previous = ring[i].previous;
  return (triangle){{ring[i].previous, i, ring[i].next}};
}

static void lay_out(corner *ring, const dvec3 *points, const uint32_t *corners, uint32_t count) {
  dvec3 origin = points[corners[0]], normal = {0};
  for (uint32_t i = 1; i + 1 < count; i++) {
    normal = dadd(normal, twice_area(points, (triangle){{corners[0], corners[i], corners[i + 1]}}));
  }
  double length = dnorm(normal);
  normal = length > 0 ? dscale(normal, 1 / length) : dvec(0, 0, 1);
  dvec3 across = dcross(normal, fabs(normal.x) < 0.6 ? dvec(1, 0, 0) : dvec(0, 1, 0));
  dvec3 up = dcross(normal, across);
  for (uint32_t i = 0; i < count; i++) {
    dvec3 offset = dsub(points[corners[i]], origin);
    ring[i] = (corner){.point = points[corners[i]],
                       .x = ddot(offset, across),
                       .y = ddot(offset, up),
                       .previous = (i + count - 1) % count,
                       .next = (i + 1) % count};
  }
}

void triangulate(job *j, const dvec3 *points, const uint32_t *corners, uint32_t count,
                 triangle *out) {
  corner small[SMALL] = {0};
  corner *ring = count <= SMALL ? small : NEW(j, corner, count);
  lay_out(ring, points, corners, count);
  uint32_t at = 0, left = count;
  for (; left > CAREFUL_CORNERS; left--) {
    *out++ = clip_ear(ring, ring[at].next);
    at = ring[at].next;
  }
  for (uint32_t k = 0; k < left; k++, at = ring[at].next) rank_corner(ring, at);
  for (; left > 3; left--) {
    uint32_t best = at;
    for (uint32_t k = ring[at].next; k != at; k = ring[k].next) {
      if (is_better(&ring[k], &ring[best])) best = k;
    }
    *out++ = clip_ear(ring, best);
    at = ring[best].next;
    rank_corner(ring, at);
    rank_corner(ring, ring[at].previous);
  }
  *out = clip_ear(ring, at);
  if (ring != small) job_free(j, ring);
}
