/* The lid of a pinhole lies on the exact surface as nearly as its own rim does, where that of a
 * real hole spans clear air. */
#include "mesh/edges.h"
#include "mesh/hollows/stages.h"

/* As shares of the size: the furthest that a hull strays from the exact surface, and how much
 * further from that than its rim a pinhole's lid may be. */
#define STRAY 5e-3
#define SLACK 1e-3
/* An opening is compact if its area is over this share of its radius squared. A square has 2. */
#define COMPACT 0.5

static double distance_to_triangle(const dvec3 corners[3], dvec3 point) {
  const dvec3 normal = dcross(dsub(corners[1], corners[0]), dsub(corners[2], corners[0]));
  double to_edge = INFINITY;
  bool over = dnorm(normal) > 0;
  for (int i = 0; i < 3; i++) {
    const dvec3 edge = dsub(corners[(i + 1) % 3], corners[i]), arm = dsub(point, corners[i]);
    const double length = ddot(edge, edge), along = length > 0 ? ddot(arm, edge) / length : 0;
    to_edge = lesser(to_edge, dnorm(dsub(arm, dscale(edge, clamp(along, 0, 1)))));
    over &= ddot(dcross(edge, arm), normal) >= 0;
  }
  return over ? fabs(ddot(dsub(point, corners[0]), dunit(normal))) : to_edge;
}

/* Whether any triangle is within reach of a point; if so, `reach` becomes the least distance. */
static bool reaches(const mesh *m, dvec3 point, double *reach) {
  bool found = false;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    dvec3 corners[3];
    for (uint32_t i = 0; i < 3; i++) corners[i] = m->points.at[edge_from(m, 3 * t + i)];
    bool near = true;
    for (int axis = 0; axis < 3 && near; axis++) {
      const double a = corners[0].raw[axis], b = corners[1].raw[axis], c = corners[2].raw[axis];
      near = lesser(a, lesser(b, c)) - *reach < point.raw[axis] &&
             greater(a, greater(b, c)) + *reach > point.raw[axis];
    }
    const double distance = near ? distance_to_triangle(corners, point) : INFINITY;
    found |= distance < *reach;
    *reach = lesser(*reach, distance);
  }
  return found;
}

/* The greatest distance of some points from a surface, or INFINITY if one is further than `most`.
 */
static double furthest_of(const mesh *m, const dvec3 *points, uint32_t count, double most) {
  const uint32_t stride = 1 + count / 64;
  double furthest = 0;
  for (uint32_t i = 0; i < count; i += stride) {
    double distance = most;
    if (!reaches(m, points[i], &distance)) return INFINITY;
    furthest = greater(furthest, distance);
  }
  return furthest;
}

/* How far the middle of a compact opening is from a surface; 0 for a crack, or a scatter of holes.
 */
static double middle_from(const mesh *m, const plimsoll_rim *rim, double most) {
  dvec3 middle = {0};
  for (size_t i = 0; i < rim->count; i++)
    middle = dadd(middle, dscale(dload(&rim->points[3 * i]), 1.0 / rim->count));
  double radius = 0;
  for (size_t i = 0; i < rim->count; i++)
    radius = greater(radius, dnorm(dsub(dload(&rim->points[3 * i]), middle)));
  return rim->area > COMPACT * radius * radius ? furthest_of(m, &middle, 1, most) : 0;
}

bool is_pinhole(const mesh *exact, const dvec3 *lid, uint32_t count, const plimsoll_rim *rim,
                double size) {
  const double most = STRAY * size;
  const double off = greater(middle_from(exact, rim, most), furthest_of(exact, lid, count, most));
  double mean = 0;
  for (size_t i = 0; i < rim->count && off < INFINITY; i++) {
    double distance = most;
    reaches(exact, dload(&rim->points[3 * i]), &distance);
    mean += distance / rim->count;
  }
  return off <= mean + SLACK * size;
}
