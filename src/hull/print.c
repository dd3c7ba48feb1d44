/* The part of a solid that lies within a given depth of its surface: a 3D print's walls.
 *
 * Each point of the skin belongs to the nearest point of the surface. So the skin is the sum, over
 * sample points there, of a column that goes inwards until another face is nearer. */
#include "hull/hull.h"

enum { SAMPLES = 16000, HALVINGS = 7, EDGE_SAMPLES = 6 };

static bool triangle_within(const plimsoll_hull *hull, size_t t, dvec3 point, double reach) {
  dvec3 p[3];
  for (size_t i = 0; i < 3; i++) p[i] = dsub(hull_point(hull, hull->indices[3 * t + i]), point);
  dvec3 normal = dcross(dsub(p[1], p[0]), dsub(p[2], p[0]));
  double height = ddot(p[0], normal);
  if (height * height >= reach * reach * ddot(normal, normal)) return false;
  bool over = true;
  for (int i = 0; i < 3; i++) {
    dvec3 edge = dsub(p[(i + 1) % 3], p[i]);
    dvec3 nearest = dadd(p[i], dscale(edge, clamp(-ddot(p[i], edge) / ddot(edge, edge), 0, 1)));
    if (ddot(nearest, nearest) < reach * reach) return true;
    over &= ddot(dcross(p[i], edge), normal) >= 0;
  }
  return over;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool surface_within(const plimsoll_hull *hull, const tree_node *node, dvec3 point,
                           double reach) {
  f32x4 at = {(float)point.x, (float)point.y, (float)point.z};
  f32x4 gap = max4(splat(0), max4(node->low - at, at - node->high));
  if (sum4(gap * gap) > reach * reach) return false;
  if (!node->second) return triangle_within(hull, node->item, point, reach);
  return surface_within(hull, node + 1, point, reach) ||
         surface_within(hull, node + node->second, point, reach);
}

/* A column of `area`, or a wedge whose cross-section grows by `spread` with each unit of depth. */
static void add_column(const plimsoll_hull *hull, dvec3 from, dvec3 inward, double area,
                       double spread, double wall, moments *out) {
  double low = 0, high = wall, depth = wall;
  for (int i = 0; i <= HALVINGS && low < high; i++) {
    bool past = surface_within(hull, hull->tree, dadd(from, dscale(inward, depth)), 0.9999 * depth);
    *(past ? &high : &low) = depth;
    depth = (low + high) / 2;
  }
  for (int side = -1; side <= 1; side += 2) {
    double along = depth * (0.5 + 0.288675 * side), volume = (area + spread * along) * depth / 2;
    dvec3 at = dadd(from, dscale(inward, along));
    out->volume += volume;
    out->first = dadd(out->first, dscale(at, volume));
    for (int n = 0; n < 9; n++) out->second[n] += volume * at.raw[n / 3] * at.raw[n % 3];
  }
}

static dvec3 inward_of(const plimsoll_hull *hull, size_t t) {
  dvec3 normal = hull_normal(hull, t);
  return dscale(normal, -1 / greater(1e-300, dnorm(normal)));
}

/* Under an inside corner, the columns of the two faces leave a wedge between them. */
static void add_wedge(const plimsoll_hull *hull, uint32_t corner, double wall, moments *out) {
  uint32_t from = hull->indices[corner], to = hull->indices[corner_after(corner)];
  uint32_t twin = corner_twin(&hull->corners, hull->indices, corner, NO_CORNER);
  if (from >= to || twin == NO_CORNER) return;
  dvec3 start = hull_point(hull, from), edge = hull_edge(hull, corner);
  dvec3 here = inward_of(hull, corner / 3), there = inward_of(hull, twin / 3),
        middle = dadd(here, there);
  double angle = -atan2(ddot(dcross(here, there), edge), dnorm(edge) * ddot(here, there));
  for (int i = 0; i < EDGE_SAMPLES && angle > 1e-3 && angle < 3; i++) {
    add_column(hull, dadd(start, dscale(edge, (i + 0.5) / EDGE_SAMPLES)),
               dscale(middle, 1 / dnorm(middle)), 0, angle * dnorm(edge) / EDGE_SAMPLES, wall, out);
  }
}

moments hull_skin(const plimsoll_hull *hull, double wall) {
  dvec3 size = dsub(hull->solid.high, hull->solid.low);
  wall = lesser(wall, lesser(size.x, lesser(size.y, size.z)) / 2);
  moments out = {0};
  double u = 0.5, v = 0.5;
  for (uint32_t t = 0; t < hull->triangle_count; t++) {
    double area = dnorm(hull_normal(hull, t)) / 2;
    int count = (int)ceil(SAMPLES * area / (3 * hull->solid.area));
    for (int i = 0; i < count; i++) {
      /* Roberts's sequence, folded into the triangle and taken from each corner in turn. */
      u += 0.7548776662 - floor(u + 0.7548776662);
      v += 0.5698402910 - floor(v + 0.5698402910);
      const double shares[3] = {lesser(u, v), fabs(u - v), 1 - greater(u, v)};
      for (int turn = 0; turn < 3; turn++) {
        dvec3 at = {0};
        for (int c = 0; c < 3; c++) {
          at = dadd(at, dscale(hull_point(hull, hull->indices[3 * t + c]), shares[(c + turn) % 3]));
        }
        add_column(hull, at, inward_of(hull, t), area / (3 * count), 0, wall, &out);
      }
    }
    for (uint32_t c = 0; c < 3; c++) add_wedge(hull, 3 * t + c, wall, &out);
  }
  return out;
}
