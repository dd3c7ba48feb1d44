// build: hot
/* The contact manifold of two triangle meshes, as local minima of the distance between them.
 *
 * The two trees give pairs of nearby triangles, and those give a vertex over a face or two edges.
 * Such a pair counts only where each surface falls away from the plane between them. That rejects
 * inner edges and the far side of a thin wall, and leaves the sign of a shallow overlap clear. */
#include "contact/manifold.h"
#include "contact/distance.h"

/* How far a surface may rise through that plane, as a sine. The loose bound admits the corners of a
 * face that is about to land flat. */
#define LOOSE 0.3
#define TIGHT 0.02
/* The margin narrows after this many pairs of triangles, and again each time that they grow by
 * half. */
enum { FIRST_BUDGET = 256, INSIDE_SAMPLES = 7 };

typedef struct triangle {
  const placement *owner;
  uint32_t first; /* corner */
  dvec3 p[4];     /* the last repeats the first */
  dvec3 normal;
} triangle;

/* Four axes: how far each of a hull's own goes along them, and how far apart the origins are. */
typedef struct axes4 {
  vec3x4 a_on, b_on;
  f32x4 offset;
} axes4;

typedef struct search {
  manifold *out;
  const placement *a, *b;
  bool crossing; /* it ends at the first crossing of `out->depth`, and looks for nothing else */
  uint32_t met, budget; /* pairs of triangles */
  double clear;         /* m, by which a plane parts the hulls */
  float reach;          /* m, beyond which two parts do not matter */
  /* The axes of each hull. Their last lanes are the normals of a separating plane and of the
   * nearest point. */
  axes4 axes[2];
  triangle last[2]; /* that were placed, of which one often serves again */
} search;

static dvec3 along(dvec3 from, dvec3 step, double t) { return dadd(from, dscale(step, t)); }
static dvec3 unit(dvec3 v) { return dscale(v, 1 / greater(dnorm(v), 1e-150)); }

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

/* Notes a segment that passes through the triangle. */
static void pierce(manifold *out, const triangle *t, const dvec3 ends[2]) {
  const double from = height_over(t, &ends[0]), to = height_over(t, &ends[1]);
  const double through = lesser(-lesser(from, to), greater(from, to));
  if (through <= greater(out->slop / 2, out->pierced)) return;
  const dvec3 hit = along(ends[0], dsub(ends[1], ends[0]), from / (from - to));
  const double within = -outside(t, &hit);
  out->crossed |= within >= -out->slop / 200;
  out->pierced = greater(out->pierced, lesser(through, within));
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
static void corners_on_face(manifold *out, const triangle *t, const triangle *face, double sign) {
  dvec3 down = dscale(face->normal, -1);
  for (uint32_t i = 0; i < 3; i++) {
    /* Each vertex is seen from one of its triangles. */
    const plimsoll_hull *hull = t->owner->hull;
    if (hull->corners.first[hull->indices[t->first + i]] != t->first + i) continue;
    double gap = height_over(face, &t->p[i]);
    if (gap > out->margin || gap < -out->depth || outside(face, &t->p[i]) > out->slop / 2 ||
        vertex_rise(t, i, &down) >= LOOSE) {
      continue;
    }
    dvec3 point = along(t->p[i], down, sign > 0 ? 0 : gap);
    manifold_add(out, &(manifold_point){point, dscale(face->normal, sign), gap});
  }
}

/* The closest points of two edges, which may be their ends. */
static void edge_on_edge(manifold *out, const triangle *a, uint32_t i, const triangle *b,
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
      manifold_add(out, &(manifold_point){along(a->p[i], u, s), up, ddot(between, up)});
    up = down;
  }
}

/* Each edge is seen from one of its two triangles. */
static bool owns_edge(const triangle *t, uint32_t i) {
  const uint32_t *indices = t->owner->hull->indices;
  return indices[t->first + i] < indices[corner_after(t->first + i)];
}

static void set_axis(search *s, int group, int lane, dvec3 axis) {
  axes4 *on = &s->axes[group];
  const vec3s a = to_floats(dscale(placed_direction(s->a, axis), s->a->scale / 2));
  const vec3s b = to_floats(dscale(placed_direction(s->b, axis), s->b->scale / 2));
  on->a_on.x[lane] = a.x, on->a_on.y[lane] = a.y, on->a_on.z[lane] = a.z;
  on->b_on.x[lane] = b.x, on->b_on.y[lane] = b.y, on->b_on.z[lane] = b.z;
  on->offset[lane] = (float)ddot(dsub(s->a->origin, s->b->origin), axis);
}

/* Whether a triangle comes within `reach` of a face's plane. It also says if it passes through. */
static bool nears(const triangle *t, const triangle *face, double reach, bool *through) {
  const double a = height_over(face, &t->p[0]), b = height_over(face, &t->p[1]),
               c = height_over(face, &t->p[2]);
  const double clear = greater(lesser(a, lesser(b, c)), -greater(a, greater(b, c)));
  *through &= clear <= 0;
  return clear <= reach;
}

static void narrow(search *s) {
  manifold *out = s->out;
  out->margin = greater(0.7 * out->margin, greater(s->clear, LEAST_MARGIN * out->size));
  s->reach = (float)greater(out->margin, out->depth);
  s->budget += s->budget / 2;
}

static void meet_triangles(search *s, uint32_t first, uint32_t second) {
  manifold *out = s->out;
  if (++s->met == s->budget) narrow(s);
  triangle *a = &s->last[0], *b = &s->last[1];
  if (!a->owner || a->first != 3 * first) place_triangle(a, s->a, first);
  if (!b->owner || b->first != 3 * second) place_triangle(b, s->b, second);
  bool through = true;
  if (!nears(a, b, s->reach, &through) || !nears(b, a, s->reach, &through)) return;
  for (int i = 0; i < 3 && through; i++) pierce(out, b, &a->p[i]), pierce(out, a, &b->p[i]);
  if (s->crossing) return;
  const double nearest = out->nearest.gap;
  corners_on_face(out, a, b, 1);
  corners_on_face(out, b, a, -1);
  for (uint32_t i = 0; i < 3; i++) {
    for (uint32_t j = 0; j < 3 && owns_edge(a, i); j++) {
      if (owns_edge(b, j)) edge_on_edge(out, a, i, b, j);
    }
  }
  if (out->nearest.gap < nearest) set_axis(s, 1, 3, out->nearest.normal);
}

KERNEL vec3x4 spread(f32x4 v) { return (vec3x4){splat(v[0]), splat(v[1]), splat(v[2])}; }
KERNEL vec3x4 abs3x4(vec3x4 v) { return (vec3x4){abs4(v.x), abs4(v.y), abs4(v.z)}; }

static bool boxes_matter(const search *s, const tree_node *a, const tree_node *b) {
  const vec3x4 a_middle = spread(a->high + a->low), a_size = spread(a->high - a->low);
  const vec3x4 b_middle = spread(b->high + b->low), b_size = spread(b->high - b->low);
  f32x4 apart, width;
  UNROLLED for (const axes4 *on = s->axes; on < s->axes + 2; on++) {
    apart = on->offset + dot3x4(a_middle, on->a_on) - dot3x4(b_middle, on->b_on);
    width = dot3x4(a_size, abs3x4(on->a_on)) + dot3x4(b_size, abs3x4(on->b_on));
    if (!all4(abs4(apart) - width <= s->reach)) return false;
  }
  /* The nearest point already keeps apart whatever is well behind its plane. */
  return apart[3] - width[3] <= greater(0, s->out->nearest.gap) + 0.4 * s->out->size;
}

static bool is_over(const search *s) {
  return s->crossing && s->out->crossed && s->out->pierced >= s->out->depth;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void descend(search *s, const tree_node *a, const tree_node *b) {
  if (!a->second && !b->second) {
    meet_triangles(s, a->item, b->item);
    return;
  }
  bool open_a = !b->second || (a->second && sum4(a->high - a->low) * s->a->scale >
                                                sum4(b->high - b->low) * s->b->scale);
  for (int child = 0; child < 2 && !is_over(s); child++) {
    const tree_node *next_a = open_a ? a + (child ? a->second : 1) : a;
    const tree_node *next_b = open_a ? b : b + (child ? b->second : 1);
    if (boxes_matter(s, next_a, next_b)) descend(s, next_a, next_b);
  }
}

static void run(search *s) {
  manifold_clear(s->out);
  /* A plane may part the two convex hulls, and then only what is near it matters. */
  const dvec3 between = dsub(s->a->origin, s->b->origin);
  separation plane = separation_along(s->a, s->b, dnorm(between) > 0 ? dunit(between) : daxis(1));
  if (plane.at.gap <= s->reach) separation_improve(&plane, s->a, s->b, 0, s->reach);
  if (plane.at.gap > s->reach) return;
  s->clear = lesser(plane.at.gap, s->out->margin);
  set_axis(s, 0, 3, plane.at.normal);
  for (int i = 0; i < 3; i++) {
    set_axis(s, 0, i, s->b->axes[i]);
    set_axis(s, 1, i, s->a->axes[i]);
  }
  descend(s, s->a->hull->tree, s->b->hull->tree);
}

void manifold_find(manifold *t, const placement *a, const placement *b) {
  run(&(search){.out = t,
                .a = a,
                .b = b,
                .budget = FIRST_BUDGET,
                .reach = (float)greater(t->margin, t->depth)});
  manifold_reduce(t);
}

bool placed_cross(const placement *a, const placement *b, double slop, double depth) {
  manifold t;
  t.size = t.margin = 0, t.slop = slop, t.depth = depth;
  search s = {.out = &t, .a = a, .b = b, .crossing = true};
  run(&s);
  return is_over(&s);
}

bool placed_inside(const placement *a, const placement *b, double inset) {
  for (uint32_t i = 0; i < INSIDE_SAMPLES; i++) {
    triangle t;
    place_triangle(&t, a, a->hull->triangle_count * i / INSIDE_SAMPLES);
    const dvec3 middle = dscale(dadd(dadd(t.p[0], t.p[1]), t.p[2]), 1.0 / 3);
    const dvec3 own = placed_direction(b, dsub(along(middle, t.normal, -inset), b->origin));
    if (hull_holds(b->hull, dscale(own, 1 / b->scale))) return true;
  }
  return false;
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
