#include "hydrostatics/figures.h"

#include "hydrostatics/deck.h"
#include "hydrostatics/waterline.h"

/* The angle of downflooding is looked for in steps of this many degrees, and then by halving. */
enum { HEEL_STEP = 5, HEEL_HALVINGS = 6 };

weight afloat_weight(const afloat *a) {
  return (weight){.mass = a->body->mass, .center = dload(a->body->center_of_mass)};
}

vessel afloat_vessel(const afloat *a, weight w) {
  double scale = a->body->scale;
  return (vessel){.hull = a->body->hull,
                  .center = w.center,
                  .volume = w.mass / (a->water_density * scale * scale * scale),
                  .open = a->body->open,
                  .fluids = &a->fluids,
                  .water = a->water,
                  .atmosphere = a->atmosphere / scale,
                  .start = glms_quat_identity()};
}

static double trim_of(versors rotation) {
  const dvec3 bow = rotated_by(rotation, daxis(0));
  return atan2(bow.y, bow.x) / RADIANS;
}

static plimsoll_hydrostatics figures_of(const attitude *at, double scale) {
  const flotation *f = &at->balance.flotation;
  const loose_water *loose = &at->balance.loose;
  const stiffness heights = balance_stiffness(&at->balance);
  return (plimsoll_hydrostatics){
      .floats = at->floats,
      .swamped = at->swamped,
      .holds_air = at->holds_air,
      .awash = at->awash,
      .draft = scale * ((at->awash ? f->top : f->level) - f->bottom),
      .freeboard = scale * at->freeboard,
      .displaced_volume = greater(0, f->under.volume - at->plugs) * cube(scale),
      .waterplane_area = at->floats ? f->area * scale * scale : 0,
      .kb = scale * (f->under.center.y - f->bottom),
      .kg = -scale * f->bottom,
      .gm = scale * heights.roll,
      .gm_longitudinal = scale * heights.pitch,
      .free_surface = loose->volume > 0 ? scale * loose->zz / at->balance.weight : 0,
      .trim = trim_of(at->rotation)};
}

/* The same, with the lengthwise centres, the deck and the waterline, which take one more cut. */
static plimsoll_hydrostatics all_figures_of(const vessel *v, const attitude *at, double scale) {
  const flotation *f = &at->balance.flotation;
  plimsoll_hydrostatics out = figures_of(at, scale);
  plimsoll_hull *outer = hull_outer(v->hull);
  const versors back = glms_quat_conjugate(at->rotation);
  out.lcb = out.lcf = v->center.x + rotated_by(back, f->under.center).x;
  if (out.waterplane_area > 0)
    out.lcf = v->center.x + rotated_by(back, dvec(f->x, f->level, f->z)).x;
  const waterline line = at->floats ? hull_waterline(outer, at->rotation, v->center, f->level)
                                    : (waterline){.wetted_area = outer->solid.area};
  out.freeboard =
      lesser(out.freeboard, scale * hull_deck_height(outer, at->rotation, v->center, f->level));
  out.wetted_area = scale * scale * line.wetted_area;
  out.waterline_length = scale * line.length;
  out.waterline_beam = scale * line.beam;
  return out;
}

plimsoll_hydrostatics figures_upright(const afloat *a) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  const attitude at = vessel_upright(&v);
  return all_figures_of(&v, &at, a->body->scale);
}

plimsoll_hydrostatics figures_at(const afloat *a, versors rotation) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  attitude at = vessel_float(&v, glms_quat_normalize(rotation), false, false);
  return all_figures_of(&v, &at, a->body->scale);
}

plimsoll_hydrostatics figures_at_draft(const afloat *a, double draft) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  attitude at = vessel_hold(&v, draft / a->body->scale);
  plimsoll_hydrostatics out = all_figures_of(&v, &at, a->body->scale);
  out.draft = draft;
  return out;
}

static attitude heeled_by(const vessel *v, double heel) {
  double half = heel * RADIANS / 2;
  versors heeled = glms_quat_normalize(glms_quat_init((float)sin(half), 0, 0, (float)cos(half)));
  return vessel_float(v, heeled, false, true);
}

plimsoll_righting figures_righting(const afloat *a, double heel) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  const attitude at = heeled_by(&v, heel);
  double arm = at.balance.arm.z * a->body->scale;
  return (plimsoll_righting){.gz = heel < 0 ? -arm : arm, .trim = trim_of(at.rotation)};
}

plimsoll_downflooding figures_downflooding(const afloat *a, double most) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  const attitude upright = heeled_by(&v, 0);
  if (!upright.floats) return (plimsoll_downflooding){.heel = 0, .sinks = true};
  plimsoll_downflooding found = {.heel = INFINITY};
  if (!upright.holds_air) return found;
  double dry = 0;
  for (int halvings = 0; dry < fabs(most) && halvings < HEEL_HALVINGS;
       halvings += found.heel <= 180) {
    const double heel =
        found.heel <= 180 ? (dry + found.heel) / 2 : lesser(dry + HEEL_STEP, fabs(most));
    const attitude at = heeled_by(&v, copysign(heel, most));
    if (vessel_floods(&v, &upright, &at))
      found = (plimsoll_downflooding){.heel = heel, .sinks = found.sinks || !at.floats};
    else
      dry = heel;
  }
  return found;
}

plimsoll_wet_hollows figures_wet_hollows(const afloat *a) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  const attitude at = vessel_upright(&v);
  plimsoll_wet_hollows out = {0};
  for (int i = 0; i < v.hull->hollow_count; i++) out.wet[i] = at.wet[i] && at.floats && !at.swamped;
  return out;
}

void figures_resting_poses(const afloat *a, plimsoll_resting_poses *out) {
  const vessel v = afloat_vessel(a, afloat_weight(a));
  attitude found[PLIMSOLL_MAX_POSES];
  out->count = (uint32_t)vessel_poses(&v, found);
  for (uint32_t i = 0; i < out->count; i++) {
    for (int k = 0; k < 4; k++) out->poses[i].rotation[k] = found[i].rotation.raw[k];
    out->poses[i].draft = figures_of(&found[i], a->body->scale).draft;
  }
}

plimsoll_rest figures_rest(const afloat *a, versors rotation) {
  vessel v = afloat_vessel(a, afloat_weight(a));
  const attitude level = vessel_float(&v, glms_quat_identity(), false, false);
  v.start = rotation;
  const attitude at = vessel_rest(&v, rotation, !(a->body->lock & PLIMSOLL_LOCK_ROLL),
                                  !(a->body->lock & PLIMSOLL_LOCK_PITCH));
  plimsoll_rest out = {.figures = all_figures_of(&v, &at, a->body->scale),
                       .capsizes = level.floats && !level.swamped && at.swamped,
                       .traps_air = at.floats && at.traps_air};
  for (int k = 0; k < 4; k++) out.rotation[k] = at.rotation.raw[k];
  return out;
}
