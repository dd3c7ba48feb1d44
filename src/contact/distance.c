// build: hot
/* The method of Gilbert, Johnson and Keerthi (1988): the point of a - b that is nearest the origin,
 * from a simplex of that set's corners. */
#include "contact/distance.h"

enum { MOST_STEPS = 40, MANY_GROUPS = 32 /* of vertices, which it pays not to search */ };

typedef struct simplex {
  int count;
  dvec3 corners[4], on_a[4];
  double weights[4];
} simplex;

/* On a convex hull, a vertex that no neighbour passes is the furthest of all. */
static uint32_t climb(const plimsoll_hull *hull, uint32_t vertex, dvec3 way) {
  double most = ddot(hull_point(hull, vertex), way);
  for (uint32_t from = NO_CORNER; from != vertex;) {
    from = vertex;
    for (uint32_t c = hull->corners.first[from]; c != NO_CORNER; c = hull->corners.next[c]) {
      const uint32_t neighbour = hull->indices[corner_after(c)];
      const double height = ddot(hull_point(hull, neighbour), way);
      if (height > most) most = height, vertex = neighbour;
    }
  }
  return vertex;
}

/* `near` is NULL, or the answer for a direction close to this one. */
static uint32_t furthest_vertex(const placement *p, dvec3 way, const uint32_t *near) {
  const dvec3 own = placed_direction(p, way);
  return near && p->hull->convex && p->hull->groups > MANY_GROUPS
             ? climb(p->hull, *near, own)
             : hull_furthest(p->hull, to_floats(own));
}

static separation parting_near(const placement *a, const placement *b, dvec3 normal,
                               const separation *last) {
  const bool close = last && ddot(last->at.normal, normal) > 0.8;
  const uint32_t own = furthest_vertex(a, dscale(normal, -1), close ? &last->vertices[0] : NULL);
  const uint32_t other = furthest_vertex(b, normal, close ? &last->vertices[1] : NULL);
  const dvec3 point = placed_vertex(a, own);
  return (separation){{point, normal, ddot(dsub(point, placed_vertex(b, other)), normal)},
                      {own, other}};
}

separation separation_along(const placement *a, const placement *b, dvec3 normal) {
  return parting_near(a, b, normal, NULL);
}

/* The weights that put the origin's foot on the line, plane or space through the last corner and
 * some others. False unless it falls between them. */
static bool foot_weights(const simplex *s, unsigned others, double weights[4]) {
  const int last = s->count - 1;
  const dvec3 origin = dscale(s->corners[last], -1);
  dvec3 edges[3], duals[3];
  int count = 0;
  for (int i = 0; i < last; i++) {
    if (others >> i & 1) edges[count++] = dadd(s->corners[i], origin);
  }
  if (count == 2) edges[2] = dcross(edges[0], edges[1]);
  for (int i = 0; i < count; i++)
    duals[i] = count == 1 ? edges[0] : dcross(edges[(i + 1) % 3], edges[(i + 2) % 3]);
  weights[last] = 1;
  for (int i = 0, used = 0; i < last; i++) {
    weights[i] = 0;
    if (!(others >> i & 1)) continue;
    weights[i] = ddot(origin, duals[used]) / ddot(edges[used], duals[used]);
    if (!(weights[i] > 0)) return false;
    weights[last] -= weights[i];
    used++;
  }
  return weights[last] > 0;
}

static dvec3 weighted(const dvec3 *points, const double *weights, int count) {
  dvec3 sum = {0};
  for (int i = 0; i < count; i++) sum = dadd(sum, dscale(points[i], weights[i]));
  return sum;
}

/* Keeps the corners that hold the nearest point, and returns that. The newest is always one. */
static dvec3 reduce(simplex *s) {
  dvec3 nearest = {0};
  double least = INFINITY, weights[4];
  for (unsigned others = 0; others < 1u << (s->count - 1); others++) {
    if (!foot_weights(s, others, weights)) continue;
    const dvec3 foot = weighted(s->corners, weights, s->count);
    if (!(ddot(foot, foot) < least)) continue;
    least = ddot(foot, foot);
    nearest = foot;
    memcpy(s->weights, weights, sizeof weights);
  }
  int kept = 0;
  for (int i = 0; i < s->count; i++) {
    if (s->weights[i] == 0) continue;
    s->corners[kept] = s->corners[i];
    s->on_a[kept] = s->on_a[i];
    s->weights[kept++] = s->weights[i];
  }
  s->count = kept;
  return nearest;
}

bool separation_improve(separation *p, const placement *a, const placement *b, double lift,
                        double enough) {
  const dvec3 shift = dscale(p->at.normal, lift);
  separation next = *p;
  simplex s = {0};
  double distance = INFINITY;
  for (int steps = 0; steps < MOST_STEPS; steps++) {
    s.on_a[s.count] = next.at.point;
    s.corners[s.count++] = dadd(dsub(next.at.point, placed_vertex(b, next.vertices[1])), shift);
    const dvec3 nearest = reduce(&s);
    const double length = dnorm(nearest);
    if (s.count == 4 || length <= 1e-9 * a->scale * a->hull->radius) return false;
    if (length >= distance) break;
    distance = length;
    *p = next = parting_near(a, b, dscale(nearest, 1 / length), &next);
    p->at.point = weighted(s.on_a, s.weights, s.count);
    if (p->at.gap > enough || p->at.gap + ddot(shift, p->at.normal) >= (1 - 1e-6) * distance) break;
  }
  return true;
}
