#include "mesh/simplify/fit.h"

/* The mean over a triangle of max(0, level - height), from its corners' sorted heights. */
static double mean_depth(const double h[3], double level) {
  if (level <= h[0]) return 0;
  if (level <= h[1]) {
    double d = level - h[0];
    return d * d * d / (3 * (h[1] - h[0]) * (h[2] - h[0]));
  }
  double d = greater(0, h[2] - level);
  double above = d > 0 ? d * d * d / (3 * (h[2] - h[1]) * (h[2] - h[0])) : 0;
  return level - (h[0] + h[1] + h[2]) / 3 + above;
}

draft_table measure_drafts(plimsoll_surface surface, const mass_properties *solid) {
  draft_table table = {0};
  /* A triangle that is wholly below a level adds footprint * (level - its mean height). */
  double footprints[3][DRAFTS + 1] = {{0}}, moments[3][DRAFTS + 1] = {{0}};
  dvec3 step = dscale(dsub(solid->high, solid->low), 1.0 / DRAFTS);
  for (size_t t = 0; t < surface.triangle_count; t++) {
    dvec3 p[3];
    for (size_t i = 0; i < 3; i++) p[i] = dsub(mesh_corner(surface, t, i), solid->low);
    dvec3 area = dscale(dcross(dsub(p[1], p[0]), dsub(p[2], p[0])), -0.5);
    for (int axis = 0; axis < 3; axis++) {
      double a = p[0].raw[axis], b = p[1].raw[axis], c = p[2].raw[axis];
      const double h[3] = {lesser(a, lesser(b, c)), greater(lesser(a, b), lesser(greater(a, b), c)),
                           greater(a, greater(b, c))};
      int draft = (int)clamp(h[0] / step.raw[axis] + 1, 1, DRAFTS);
      for (; draft < DRAFTS && draft * step.raw[axis] < h[2]; draft++) {
        table.volumes[axis][draft] += area.raw[axis] * mean_depth(h, draft * step.raw[axis]);
      }
      footprints[axis][draft] += area.raw[axis];
      moments[axis][draft] += area.raw[axis] * (a + b + c) / 3;
    }
  }
  for (int axis = 0; axis < 3; axis++) {
    double footprint = 0, moment = 0;
    for (int draft = 1; draft < DRAFTS; draft++) {
      footprint += footprints[axis][draft];
      moment += moments[axis][draft];
      table.volumes[axis][draft] += footprint * draft * step.raw[axis] - moment;
    }
  }
  return table;
}

/* Simplifying cuts off bulges everywhere, so the loss is put back as a coat of even thickness. */
static void inflate(job *j, mesh *hull, double missing) {
  dvec3 *gradients = NEW(j, dvec3, hull->points.count); /* of the volume, times 6 */
  double *areas = NEW(j, double, hull->points.count);
  for (uint32_t t = 0; t < hull->triangles.count; t++) {
    dvec3 normal = twice_area(hull->points.at, hull->triangles.at[t]);
    for (int i = 0; i < 3; i++) {
      uint32_t v = hull->triangles.at[t].v[i];
      gradients[v] = dadd(gradients[v], normal);
      areas[v] += dnorm(normal);
    }
  }
  double rate = 0;
  for (uint32_t v = 0; v < hull->points.count; v++) {
    if (areas[v] > 0) rate += ddot(gradients[v], gradients[v]) / (6 * areas[v]);
  }
  for (uint32_t v = 0; v < hull->points.count && rate > 0; v++) {
    if (areas[v] == 0) continue;
    hull->points.at[v] =
        dadd(hull->points.at[v], dscale(gradients[v], missing / (rate * areas[v])));
  }
  job_free(j, gradients);
  job_free(j, areas);
}

double fit_hull(job *j, mesh *hull, const mass_properties *solid, const draft_table *drafts) {
  mass_properties now = mesh_mass_properties(view_of(hull));
  if (!(now.volume > 0.05 * solid->volume)) return INFINITY;
  for (int i = 0; i < 12 && fabs(now.volume - solid->volume) > 1e-12 * solid->volume; i++) {
    inflate(j, hull, clamp(solid->volume - now.volume, -now.volume / 2, now.volume));
    now = mesh_mass_properties(view_of(hull));
  }
  if (!(fabs(now.volume - solid->volume) < 1e-6 * solid->volume)) return INFINITY;
  dvec3 shift = dsub(solid->centroid, now.centroid);
  for (uint32_t v = 0; v < hull->points.count; v++)
    hull->points.at[v] = dadd(hull->points.at[v], shift);

  draft_table own = measure_drafts(view_of(hull), solid);
  double worst = 0;
  for (int axis = 0; axis < 3; axis++) {
    for (int draft = 1; draft < DRAFTS; draft++) {
      worst = greater(worst, fabs(own.volumes[axis][draft] - drafts->volumes[axis][draft]));
    }
  }
  return worst / solid->volume;
}
