#include "hull/weight.h"

/* The skin is sampled, so walls that meet in the middle come out only this nearly solid. */
#define SOLID_THROUGH 0.995

weight weights_combine(const weight *parts, size_t count) {
  weight all = {0};
  dvec3 origin = parts[0].center, moment = {0};
  for (const weight *p = parts; p < parts + count; p++) {
    all.mass += p->mass;
    moment = dadd(moment, dscale(dsub(p->center, origin), p->mass));
  }
  all.center = dadd(origin, dscale(moment, 1 / all.mass));
  for (int n = 0; n < 9; n++) {
    int i = n / 3, j = n % 3;
    double inertia = 0;
    for (const weight *p = parts; p < parts + count; p++) {
      dvec3 arm = dsub(p->center, all.center);
      inertia +=
          p->mass * (p->gyration[i][j] + (i == j) * ddot(arm, arm) - arm.raw[i] * arm.raw[j]);
    }
    all.gyration[i][j] = inertia / all.mass;
  }
  return all;
}

/* These three are at density 1, so that a mass is a volume of material. */

static weight solid_weight(const plimsoll_solid *solid) {
  weight w = {.mass = solid->volume, .center = dload(solid->centroid)};
  for (int n = 0; n < 9; n++)
    w.gyration[n / 3][n % 3] = solid->inertia[n / 3][n % 3] / solid->volume;
  return w;
}

static weight skin_weight(plimsoll_hull *hull, double wall) {
  const moments skin = hull_skin(hull, wall), *m = &skin;
  dvec3 offset = dscale(m->first, 1 / m->volume);
  double spread[9];
  for (int n = 0; n < 9; n++)
    spread[n] = m->second[n] / m->volume - offset.raw[n / 3] * offset.raw[n % 3];
  double trace = spread[0] + spread[4] + spread[8];
  weight w = {.mass = m->volume, .center = dadd(dload(hull->detail.centroid), offset)};
  for (int n = 0; n < 9; n++) w.gyration[n / 3][n % 3] = (n / 3 == n % 3) * trace - spread[n];
  return w;
}

weight material_weight(plimsoll_hull *hull, plimsoll_print print, double scale) {
  weight solid = solid_weight(&hull->detail);
  if (print.wall == 0) return solid;
  weight parts[2] = {solid, skin_weight(hull, print.wall / scale)};
  if (!(parts[1].mass > 0 && parts[1].mass < SOLID_THROUGH * solid.mass)) return solid;
  /* The infill runs all through, and the skin makes up the rest of its own volume. */
  parts[0].mass *= print.infill;
  parts[1].mass *= 1 - print.infill;
  return weights_combine(parts, 2);
}
