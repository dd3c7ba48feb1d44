// build: warm
/* Each hull offers the face that lies most nearly in the separating plane. The corners of their
 * overlap, seen along the normal, are the manifold's points. */
#include "contact/convex.h"

#include "contact/distance.h"

/* A round face is stood for by 2^(SPLITS + 1) of its corners. */
enum { SPLITS = 3, MOST_CORNERS = 2 << SPLITS, LIFTS = 3 };
/* The cosine under which a face is too steep to measure gaps from. */
#define STEEP 0.1

/* Anticlockwise about its normal. */
typedef struct polygon {
  dvec3 normal;
  int count;
  dvec3 corners[2 * MOST_CORNERS];
} polygon;

/* The vertices that lie in one face, in the hull's own axes. */
typedef struct coplanar {
  const plimsoll_hull *hull;
  dvec3 normal;
  uint32_t count;
  uint16_t vertices[MOST_CONVEX_VERTICES];
} coplanar;

/* The best aligned of the faces round a vertex. */
static dvec3 normal_near(const plimsoll_hull *hull, uint32_t vertex, dvec3 way) {
  dvec3 best = way;
  double most = -INFINITY;
  for (uint32_t c = hull->corners.first[vertex]; c != NO_CORNER; c = hull->corners.next[c]) {
    const dvec3 normal = dunit(hull_normal(hull, c / 3));
    if (ddot(normal, way) > most) most = ddot(normal, way), best = normal;
  }
  return best;
}

static void gather(coplanar *face, uint32_t vertex) {
  const plimsoll_hull *hull = face->hull;
  const vec3x4 normal = splat3x4(to_floats(face->normal).raw);
  const float level =
      (float)(ddot(hull_point(hull, vertex), face->normal) - FLATNESS * hull->radius);
  face->count = 0;
  for (uint32_t g = 0; g < hull->groups; g++) {
    const mask4 below = dot3x4(hull->points[g], normal) < level;
    for (uint32_t lane = 0; !all4(below) && lane < LANES; lane++) {
      if (!below[lane]) face->vertices[face->count++] = (uint16_t)(g * LANES + lane);
    }
  }
}

/* The vertex that is furthest beyond a point along a direction, by over `least`, or NO_CORNER. */
static uint32_t furthest(const coplanar *face, dvec3 from, dvec3 way, double least) {
  uint32_t best = NO_CORNER;
  for (uint32_t i = 0; i < face->count; i++) {
    const double reach = ddot(dsub(hull_point(face->hull, face->vertices[i]), from), way);
    if (reach > least) least = reach, best = face->vertices[i];
  }
  return best;
}

/* Quickhull: adds the corners from one vertex up to another, but not that one. */
// NOLINTNEXTLINE(misc-no-recursion)
static void outline(const coplanar *face, const placement *p, uint32_t from, uint32_t to,
                    int splits, polygon *out) {
  const dvec3 start = hull_point(face->hull, from);
  const dvec3 edge = dsub(hull_point(face->hull, to), start);
  const uint32_t between =
      splits > 0 && (uint32_t)out->count < face->count
          ? furthest(face, start, dcross(edge, face->normal), 1e-5 * ddot(edge, edge))
          : NO_CORNER;
  if (between == NO_CORNER) {
    out->corners[out->count++] = placed_vertex(p, from);
    return;
  }
  outline(face, p, from, between, splits - 1, out);
  outline(face, p, between, to, splits - 1, out);
}

/* The face at a vertex that most nearly looks along a direction. Its first corner leads. */
static void find_face(const placement *p, uint32_t vertex, dvec3 way, polygon *out) {
  coplanar face;
  face.hull = p->hull;
  face.normal = normal_near(p->hull, vertex, placed_direction(p, way));
  gather(&face, vertex);
  const dvec3 start = hull_point(p->hull, vertex);
  uint32_t opposite = vertex;
  double most = 0;
  for (uint32_t i = 0; i < face.count; i++) {
    const dvec3 apart = dsub(hull_point(p->hull, face.vertices[i]), start);
    if (ddot(apart, apart) > most) most = ddot(apart, apart), opposite = face.vertices[i];
  }
  out->normal = dadd(dadd(dscale(p->axes[0], face.normal.x), dscale(p->axes[1], face.normal.y)),
                     dscale(p->axes[2], face.normal.z));
  out->count = 0;
  outline(&face, p, vertex, opposite, SPLITS, out);
  outline(&face, p, opposite, vertex, SPLITS, out);
}

/* Sutherland and Hodgman's clip: keeps what is no more than `slack` beyond a plane. */
static void clip(polygon *face, dvec3 on, dvec3 out, double slack) {
  dvec3 kept[2 * MOST_CORNERS], last = face->corners[face->count - 1];
  double before = ddot(dsub(last, on), out) - slack;
  int count = 0;
  for (int i = 0; i < face->count && count + 2 <= 2 * MOST_CORNERS; i++) {
    const dvec3 corner = face->corners[i];
    const double beyond = ddot(dsub(corner, on), out) - slack;
    if ((beyond > 0) != (before > 0))
      kept[count++] = dadd(last, dscale(dsub(corner, last), before / (before - beyond)));
    if (beyond <= 0) kept[count++] = corner;
    last = corner, before = beyond;
  }
  memcpy(face->corners, kept, count * sizeof *kept);
  face->count = count;
}

static void meet_faces(manifold *t, const placement *a, const placement *b, const separation *p) {
  const dvec3 normal = p->at.normal;
  polygon own, other;
  find_face(a, p->vertices[0], dscale(normal, -1), &own);
  find_face(b, p->vertices[1], normal, &other);
  const bool on_own = -ddot(own.normal, normal) > ddot(other.normal, normal) + 1e-6;
  const polygon *base = on_own ? &own : &other;
  polygon *lying = on_own ? &other : &own;
  const dvec3 up = dscale(normal, on_own ? -1 : 1);
  const double facing = ddot(base->normal, up);
  if (facing < STEEP || base->count < 3) return;
  for (int i = 0; i < base->count && lying->count > 0; i++) {
    const dvec3 from = base->corners[i], to = base->corners[(i + 1) % base->count];
    const dvec3 out = dcross(dsub(to, from), up);
    clip(lying, from, out, t->slop / 2 * dnorm(out));
  }
  for (int i = 0; i < lying->count; i++) {
    const dvec3 corner = lying->corners[i];
    const double gap =
        greater(p->at.gap, ddot(dsub(corner, base->corners[0]), base->normal) / facing);
    manifold_add(t, &(manifold_point){dadd(corner, dscale(normal, on_own ? gap : 0)), normal, gap});
  }
}

/* The closest points have a direction only while the hulls are apart. So hulls that overlap, or
 * nearly do, are lifted apart along the best normal so far. */
static bool find_separation(const manifold *t, const placement *a, const placement *b,
                            separation *p) {
  if (p->at.gap < -t->depth) {
    separation clear = *p;
    if (separation_improve(&clear, a, b, 0, t->margin)) *p = clear;
  }
  for (int lifts = 0; lifts < LIFTS && p->at.gap <= t->margin; lifts++) {
    const manifold_point before = p->at;
    const double lift = greater(0, 4 * t->slop - before.gap);
    if (!separation_improve(p, a, b, lift, t->margin)) return false;
    if (lift == 0 || ddot(before.normal, p->at.normal) > 0.999) break;
  }
  return p->at.gap >= -t->depth;
}

bool manifold_find_convex(manifold *t, const placement *a, const placement *b, dvec3 guess) {
  manifold_clear(t);
  separation p = separation_along(a, b, dnorm(guess) > 0 ? dunit(guess) : daxis(1));
  if (!find_separation(t, a, b, &p)) return false;
  if (p.at.gap > t->margin) return true;
  meet_faces(t, a, b, &p);
  if (t->nearest.gap > p.at.gap + t->slop / 2) manifold_add(t, &p.at);
  manifold_reduce(t);
  return true;
}
