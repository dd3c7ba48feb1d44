#include "mesh/heading/mirror.h"

#include "mesh/axes.h"
#include "mesh/heading/plan.h"

enum { STATIONS = 64, FEWEST_PAIRS = 3 };
/* As shares of the reach: a file's rounding, and how far a vertex may be from its twin's image. */
#define ROUNDING 2e-4
#define NEARBY 0.05
/* The tangents of 0.03°, within which two pairs agree, and of 3°, past which one is no pair. */
#define AGREEMENT 5e-4
#define FURTHEST 0.05

/* The vertex that is nearest to the image of one at the same height, or NAN. */
static dvec3 twin_of(const mesh *m, const mirror *near, const basis *axes, dvec3 point) {
  const dvec3 image = dvec(point.x, point.y, -point.z);
  dvec3 twin = dvec(NAN, NAN, NAN);
  double least = NEARBY * near->reach;
  for (const dvec3 *v = m->points.at; v != END(m->points); v++) {
    if (fabs(v->y - near->middle.y - point.y) > ROUNDING * near->reach) continue;
    const dvec3 other = in_basis(axes, dsub(*v, near->middle));
    const double gap = dnorm(dsub(other, image));
    if (gap < least && other.z < 0) least = gap, twin = other;
  }
  return twin;
}

bool match_vertices(const mesh *m, const mirror *near, double *tangent) {
  const basis axes = basis_of(near->heading, daxis(1));
  dvec3 outermost[STATIONS] = {0};
  for (const dvec3 *v = m->points.at; v != END(m->points); v++) {
    const dvec3 point = in_basis(&axes, dsub(*v, near->middle));
    const int station = (int)clamp((point.x / near->reach + 1) * STATIONS / 2, 0, STATIONS - 1);
    if (point.z > outermost[station].z) outermost[station] = point;
  }
  double votes[STATIONS];
  uint32_t count = 0, agreeing = 0;
  for (const dvec3 *point = outermost; point < outermost + STATIONS; point++) {
    if (!(point->z > 0)) continue;
    const dvec3 span = dsub(*point, twin_of(m, near, &axes, *point));
    if (fabs(span.x) < FURTHEST * span.z) votes[count++] = -span.x / span.z;
  }
  if (count == 0) return false;
  *tangent = quantile(votes, count, 0.5);
  for (uint32_t i = 0; i < count; i++) agreeing += fabs(votes[i] - *tangent) < AGREEMENT;
  return agreeing >= FEWEST_PAIRS && 2 * agreeing > count;
}
