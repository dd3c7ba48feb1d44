/* Touches between triangle meshes, as local minima of the distance between them.
 *
 * The two trees give pairs of nearby triangles, and those give a vertex over a face or two edges.
 * Such a pair counts only where each surface falls away from the plane between them. That rejects
 * inner edges and the far side of a thin wall, and leaves the sign of a shallow overlap clear. */
#include "contact/touch.h"

/* How far a surface may rise through that plane, as a sine. The loose bound admits the corners of a
 * face that is about to land flat. */
#define LOOSE 0.3
#define TIGHT 0.02

typedef struct triangle {
  const placement *owner;
  uint32_t first; /* corner */
  dvec3 p[4];     /* the last repeats the first */
  dvec3 normal;
} triangle;

typedef struct search {
  touches *out;
  const placement *a, *b;
  /* The axes of both hulls, and then the normal of the nearest touch, seen from each hull. */
  f32x4 a_on[7], b_on[7];
  float offset[7];
} search;

static dvec3 along(dvec3 from, dvec3 step, double t) { return dadd(from, dscale(step, t)); }
static dvec3 unit(dvec3 v) { return dscale(v, 1 / greater(dnorm(v), 1e-150)); }

dvec3 placed_vertex(const placement *p, uint32_t vertex) {
  const vec3x4 *group = &p->hull->points[vertex / LANES];
  uint32_t lane = vertex % LANES;
  dvec3 sum = along(dscale(p->axes[0], group->x[lane]), p->axes[1], group->y[lane]);
  return along(p->origin, along(sum, p->axes[2], group->z[lane]), p->scale);
}

static dvec3 corner_point(const placement *p, uint32_t corner) {
  return placed_vertex(p, p->hull->indices[corner]);
}

static void place_triangle(triangle *t, const placement *p, uint32_t index) {
  t->owner = p;
  t->first = 3 * index;
  for (uint32_t i = 0; i < 3; i++) t->p[i] = corner_point(p, t->first + i);
  t->p[3] = t->p[0];
  t->normal = unit(dcross(dsub(t->p[1], t->p[0]), dsub(t->p[2], t->p[0])));
}

/* How far a point lies outside the triangle's edges, seen along its normal. */
static double outside(const triangle *t, const dvec3 *point) {
  double most = -INFINITY;
  for (int i = 0; i < 3; i++) {
    dvec3 out = dcross(dsub(t->p[i + 1], t->p[i]), t->normal);
    double length = dnorm(out);
    most = length > 0 ? greater(most, ddot(out, dsub(*point, t->p[i])) / length) : INFINITY;
  }
  return most;
}

static double height_over(const triangle *t, const dvec3 *point) {
  return ddot(t->normal, dsub(*point, t->p[0]));
}

/* Whether a segment passes through the triangle, by more than `slop` on each side. */
static bool pierces(const triangle *t, const dvec3 ends[2], double slop) {
  double from = height_over(t, &ends[0]), to = height_over(t, &ends[1]);
  if (lesser(from, to) >= -slop || greater(from, to) <= slop) return false;
  dvec3 hit = along(ends[0], dsub(ends[1], ends[0]), from / (from - to));
  return outside(t, &hit) <= slop / 100;
}

/* The steepest rise along `up` of the edges that leave a corner. It is 1 in a hollow. */
static double vertex_rise(const triangle *t, uint32_t i, const dvec3 *up) {
  const plimsoll_hull *hull = t->owner->hull;
  double most = -1, facing = 0;
  for (uint32_t c = hull->corners.first[hull->indices[t->first + i % 3]];
       c != NO_CORNER && most < LOOSE; c = hull->corners.next[c]) {
    dvec3 edge = unit(dsub(corner_point(t->owner, corner_after(c)), t->p[i]));
    dvec3 other = unit(dsub(corner_point(t->owner, corner_before(c)), t->p[i]));
    most = greater(most, ddot(edge, *up));
    facing += ddot(dcross(edge, other), *up);
  }
  return facing > 0 ? most : 1;
}

/* The same for the two faces of an edge, at the fraction `at` of its length. */
static double edge_rise(const triangle *t, uint32_t i, double at, const dvec3 *up) {
  if (at == 0 || at == 1) return vertex_rise(t, i + (at == 1), up);
  const plimsoll_hull *hull = t->owner->hull;
  uint32_t c = corner_twin(&hull->corners, hull->indices, t->first + i, NO_CORNER);
  dvec3 edge = unit(dsub(t->p[i + 1], t->p[i])), wing = dcross(t->normal, edge);
  if (ddot(wing, *up) > LOOSE || c == NO_CORNER) return 1;
  dvec3 beyond = dsub(corner_point(t->owner, corner_before(c)), t->p[i]);
  dvec3 normal = unit(dcross(beyond, edge));
  dvec3 other_wing = dcross(edge, normal);
  if (ddot(dadd(normal, t->normal), *up) <= 0) return 1;
  double rise = greater(ddot(wing, *up), ddot(other_wing, *up));
  /* The faces on either side speak for an edge that is flat or hollow. */
  return ddot(other_wing, t->normal) > -1e-4 ? 1 : rise;
}

/* The corners of one triangle over the face of the other. `sign` is 1 if the face is the second
 * hull's. */
static void corners_on_face(touches *out, const triangle *t, const triangle *face, double sign) {
  dvec3 down = dscale(face->normal, -1);
  for (uint32_t i = 0; i < 3; i++) {
    out->crossed = out->crossed || pierces(face, &t->p[i], out->slop / 2);
    /* Each vertex is seen from one of its triangles. */
    const plimsoll_hull *hull = t->owner->hull;
    if (hull->corners.first[hull->indices[t->first + i]] != t->first + i) continue;
    double gap = height_over(face, &t->p[i]);
    if (gap > out->margin || gap < -out->depth || outside(face, &t->p[i]) > out->slop / 2 ||
        vertex_rise(t, i, &down) >= LOOSE) {
      continue;
    }
    dvec3 point = along(t->p[i], down, sign > 0 ? 0 : gap);
    touches_add(out, &(touch){point, dscale(face->normal, sign), gap});
  }
}

/* The closest points of two edges, which may be their ends. */
static void edge_on_edge(touches *out, const triangle *a, uint32_t i, const triangle *b,
                         uint32_t j) {
  dvec3 u = dsub(a->p[i + 1], a->p[i]), v = dsub(b->p[j + 1], b->p[j]), w = dsub(a->p[i], b->p[j]);
  double uu = ddot(u, u), uv = ddot(u, v), vv = ddot(v, v), uw = ddot(u, w), vw = ddot(v, w);
  if (uu * vv == 0) return;
  double skew = uu * vv - uv * uv;
  double s = skew > 1e-6 * uu * vv ? clamp((uv * vw - vv * uw) / skew, 0, 1) : 0;
  double t = (uv * s + vw) / vv;
  if (t <= 0 || t >= 1) {
    t = clamp(t, 0, 1);
    s = clamp((uv * t - uw) / uu, 0, 1);
  }
  dvec3 between = along(along(w, u, s), v, -t);
  double distance = dnorm(between);
  bool across = s > 0 && s < 1 && t > 0 && t < 1;
  if (distance > greater(out->margin, out->depth) || (!across && distance < out->slop)) return;

  dvec3 up = unit(across ? dcross(u, v) : between);
  double bound = across ? LOOSE : TIGHT;
  for (int side = 0; side <= across; side++) {
    dvec3 down = dscale(up, -1);
    if (edge_rise(b, j, t, &up) < bound && edge_rise(a, i, s, &down) < bound)
      touches_add(out, &(touch){along(a->p[i], u, s), up, ddot(between, up)});
    up = down;
  }
}

/* Each edge is seen from one of its two triangles. */
static bool owns_edge(const triangle *t, uint32_t i) {
  const uint32_t *indices = t->owner->hull->indices;
  return indices[t->first + i] < indices[corner_after(t->first + i)];
}

static void set_axis(search *s, int index, const dvec3 *axis) {
  for (int i = 0; i < 3; i++) {
    s->a_on[index][i] = (float)(ddot(s->a->axes[i], *axis) * s->a->scale / 2);
    s->b_on[index][i] = (float)(ddot(s->b->axes[i], *axis) * s->b->scale / 2);
  }
  s->offset[index] = (float)ddot(dsub(s->a->origin, s->b->origin), *axis);
}

static void meet_triangles(search *s, uint32_t first, uint32_t second) {
  triangle a, b;
  place_triangle(&a, s->a, first);
  place_triangle(&b, s->b, second);
  corners_on_face(s->out, &a, &b, 1);
  corners_on_face(s->out, &b, &a, -1);
  for (uint32_t i = 0; i < 3; i++) {
    for (uint32_t j = 0; j < 3 && owns_edge(&a, i); j++) {
      if (owns_edge(&b, j)) edge_on_edge(s->out, &a, i, &b, j);
    }
  }
  set_axis(s, 6, &s->out->nearest.normal);
}

/* A lower bound on the distance between two boxes, or infinity where they do not matter. */
static float box_gap(const search *s, const tree_node *a, const tree_node *b) {
  const touches *out = s->out;
  float most = -INFINITY;
  for (int i = 0; i < 7; i++) {
    float apart =
        s->offset[i] + sum4((a->high + a->low) * s->a_on[i] - (b->high + b->low) * s->b_on[i]);
    float width =
        sum4((a->high - a->low) * abs4(s->a_on[i]) + (b->high - b->low) * abs4(s->b_on[i]));
    if (fabsf(apart) - width > most) most = fabsf(apart) - width;
    if (most > out->margin + out->depth) return INFINITY;
    /* The nearest touch already keeps apart whatever is well behind its plane. */
    if (i == 6 && apart - width > greater(0, out->nearest.gap) + 0.4 * out->size) return INFINITY;
  }
  return most;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void descend(search *s, const tree_node *a, const tree_node *b) {
  if (!a->second && !b->second) {
    meet_triangles(s, a->item, b->item);
    return;
  }
  bool open_a = !b->second || (a->second && sum4(a->high - a->low) * s->a->scale >
                                                sum4(b->high - b->low) * s->b->scale);
  for (int child = 0; child < 2; child++) {
    const tree_node *next_a = open_a ? a + (child ? a->second : 1) : a;
    const tree_node *next_b = open_a ? b : b + (child ? b->second : 1);
    if (box_gap(s, next_a, next_b) < INFINITY) descend(s, next_a, next_b);
  }
}

void touches_find(touches *t, const placement *a, const placement *b) {
  touches_clear(t);
  search s = {.out = t, .a = a, .b = b};
  for (int i = 0; i < 6; i++) set_axis(&s, i, i < 3 ? &b->axes[i] : &a->axes[i - 3]);
  descend(&s, a->hull->tree, b->hull->tree);
  touches_reduce(t);
}

bool placed_inside(const placement *a, const placement *b, double inset) {
  triangle t;
  place_triangle(&t, a, 0);
  dvec3 ray[2] = {along(dscale(dadd(dadd(t.p[0], t.p[1]), t.p[2]), 1.0 / 3), t.normal, -inset)};
  const tree_node *bounds = b->hull->tree;
  for (int i = 0; i < 3; i++) {
    double local = ddot(dsub(ray[0], b->origin), b->axes[i]) / b->scale;
    if (local < bounds->low[i] || local > bounds->high[i]) return false;
  }
  /* The direction is one that a modelled edge is unlikely to lie across. */
  ray[1] = along(ray[0], dvec(1.2345, 3.1416, 0.5772), b->scale * b->hull->radius);
  bool inside = false;
  for (uint32_t i = 0; i < b->hull->triangle_count; i++) {
    place_triangle(&t, b, i);
    inside ^= pierces(&t, ray, 0);
  }
  return inside;
}

dvec3 placed_way_out(const placement *p, dvec3 point) {
  dvec3 way = dvec(0, 1, 0);
  double least = INFINITY;
  for (uint32_t i = 0; i < p->hull->triangle_count; i++) {
    triangle t;
    place_triangle(&t, p, i);
    /* Between equals, the upper face wins. */
    double distance =
        (fabs(height_over(&t, &point)) + greater(0, outside(&t, &point))) * (1 - t.normal.y / 8);
    if (distance >= least) continue;
    least = distance;
    way = t.normal;
  }
  return way;
}
