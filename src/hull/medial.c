// build: warm
/* The shrinking ball of Ma, Bae and Choi (2012), against triangles. */
#include "hull/medial.h"

/* The face that it stands on is not inside it, nor is one that barely turns from that. */
#define WITHIN 0.9999
enum { MOST_STEPS = 24 };

/* From a point to the nearest point of a triangle. False unless that is within `reach`. */
static bool nearest_within(const plimsoll_hull *hull, size_t t, dvec3 point, double reach,
                           dvec3 *nearest) {
  dvec3 p[3];
  for (size_t i = 0; i < 3; i++) p[i] = dsub(hull_point(hull, hull->indices[3 * t + i]), point);
  const dvec3 normal = dcross(dsub(p[1], p[0]), dsub(p[2], p[0]));
  const double height = ddot(p[0], normal), square = ddot(normal, normal);
  if (height * height >= reach * reach * square) return false;
  *nearest = dscale(normal, height / square);
  double least = INFINITY;
  for (int i = 0; i < 3; i++) {
    const dvec3 edge = dsub(p[(i + 1) % 3], p[i]);
    if (ddot(dcross(p[i], edge), normal) >= 0) continue;
    const dvec3 on = dadd(p[i], dscale(edge, clamp(-ddot(p[i], edge) / ddot(edge, edge), 0, 1)));
    if (ddot(on, on) < least) least = ddot(on, on), *nearest = on;
  }
  return ddot(*nearest, *nearest) < reach * reach;
}

static dvec3 center_of(const ball *b) { return dadd(b->from, dscale(b->inward, b->radius)); }

static void meet_triangle(ball *b, const plimsoll_hull *hull, uint32_t t) {
  dvec3 nearest;
  for (int steps = 0;
       steps < MOST_STEPS && nearest_within(hull, t, center_of(b), WITHIN * b->radius, &nearest);
       steps++) {
    /* The ball that passes through that point. */
    const dvec3 chord = dadd(nearest, dscale(b->inward, b->radius));
    b->radius = ddot(chord, chord) / greater(1e-300, 2 * ddot(chord, b->inward));
    b->limit = t;
  }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void meet_node(ball *b, const plimsoll_hull *hull, const tree_node *node) {
  for (;; node += node->second) {
    const vec3s center = to_floats(center_of(b));
    const f32x4 at = {center.x, center.y, center.z};
    const f32x4 gap = max4(splat(0), max4(node->low - at, at - node->high));
    if (sum4(gap * gap) >= b->radius * b->radius * WITHIN * WITHIN) return;
    if (!node->second) break;
    meet_node(b, hull, node + 1);
  }
  meet_triangle(b, hull, node->item);
}

void ball_shrink(ball *b, const plimsoll_hull *hull) {
  meet_triangle(b, hull, b->limit);
  meet_node(b, hull, hull->tree);
}
