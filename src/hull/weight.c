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

static weight material_weight(plimsoll_hull *hull, plimsoll_print print, double scale) {
  weight solid = solid_weight(&hull->detail);
  if (print.wall == 0) return solid;
  weight parts[2] = {solid, skin_weight(hull, print.wall / scale)};
  if (!(parts[1].mass > 0 && parts[1].mass < SOLID_THROUGH * solid.mass)) return solid;
  /* The infill runs all through, and the skin makes up the rest of its own volume. */
  parts[0].mass *= print.infill;
  parts[1].mass *= 1 - print.infill;
  return weights_combine(parts, 2);
}

plimsoll_loading plimsoll_default_loading(void) { return (plimsoll_loading){.density = 500}; }

static bool loading_is_valid(const plimsoll_loading *l) {
  bool valid = is_positive(l->mass != 0 ? l->mass : l->density) && is_amount(l->print.wall) &&
               is_amount(l->print.infill) && l->print.infill <= 1 &&
               (!l->center_of_mass || all_finite(l->center_of_mass, 3)) &&
               (l->ballast || l->ballast_count == 0);
  for (int i = 0; l->gyradii && i < 3; i++) valid &= is_positive(l->gyradii[i]);
  for (uint32_t i = 0; valid && i < l->ballast_count; i++)
    valid = is_amount(l->ballast[i].mass) && all_finite(l->ballast[i].position, 3);
  return valid;
}

static bool add_ballast(weight *own, const plimsoll_ballast *ballast, size_t count) {
  weight *parts = calloc(1 + count, sizeof *parts);
  if (!parts) return false;
  parts[0] = *own;
  for (size_t i = 0; i < count; i++)
    parts[1 + i] = (weight){.mass = ballast[i].mass, .center = dload(ballast[i].position)};
  *own = weights_combine(parts, 1 + count);
  free(parts);
  return true;
}

plimsoll_status plimsoll_weigh(plimsoll_body_def *def, const plimsoll_loading *loading,
                               plimsoll_weight *result) {
  if (!def || !def->hull || !is_positive(def->scale) || !loading || !loading_is_valid(loading))
    return PLIMSOLL_INVALID_ARGUMENT;
  if (loading->print.wall > 0 && !hull_measure_skin(def->hull)) return PLIMSOLL_OUT_OF_MEMORY;
  double scale = def->scale;
  weight w = material_weight(def->hull, loading->print, scale);
  double filled = w.mass * scale * scale * scale;
  double density = loading->mass > 0 ? loading->mass / filled : loading->density;
  w.mass = loading->mass > 0 ? loading->mass : density * filled;
  if (loading->center_of_mass) w.center = dload(loading->center_of_mass);
  for (int i = 0; loading->gyradii && i < 3; i++)
    dstore(w.gyration[i], dscale(daxis(i), loading->gyradii[i] * loading->gyradii[i]));
  if (loading->ballast_count > 0 && !add_ballast(&w, loading->ballast, loading->ballast_count))
    return PLIMSOLL_OUT_OF_MEMORY;

  def->mass = w.mass;
  dstore(def->center_of_mass, w.center);
  memcpy(def->gyration, w.gyration, sizeof def->gyration);
  if (!result) return PLIMSOLL_OK;
  *result = (plimsoll_weight){.mass = w.mass, .density = density};
  dstore(result->center_of_mass, w.center);
  for (int i = 0; i < 3; i++)
    dstore(result->inertia[i], dscale(dload(w.gyration[i]), w.mass * scale * scale));
  return PLIMSOLL_OK;
}
