#include "hydrostatics/figures.h"

#include "hull/weight.h"
#include "hydrostatics/waterline.h"

/* Suggested ballast aims at this GM, as a share of the beam. */
#define WANTED_GM 0.03
/* As shares of the hull's height: how far above the keel it goes, and the freeboard that it leaves.
 */
#define ABOVE_KEEL 0.04
#define LEAST_FREEBOARD 0.02
/* The cosine of the greatest tilt that counts as upright, 5 degrees. */
#define UPRIGHT 0.996

static weight weight_of(const afloat *a) {
  return (weight){.mass = a->body->mass, .center = dload(a->body->center_of_mass)};
}

static vessel vessel_of(const afloat *a, weight w) {
  double scale = a->body->scale;
  return (vessel){.hull = a->body->hull,
                  .center = w.center,
                  .volume = w.mass / (a->water_density * scale * scale * scale),
                  .open = a->body->open,
                  .water = a->water};
}

static plimsoll_hydrostatics figures_of(const attitude *at, double scale) {
  const flotation *f = &at->balance.flotation;
  const loose_water *loose = &at->balance.loose;
  const stiffness heights = balance_stiffness(&at->balance);
  return (plimsoll_hydrostatics){
      .floats = at->floats,
      .swamped = at->swamped,
      .holds_air = at->holds_air,
      .draft = scale * ((at->awash ? f->top : f->level) - f->bottom),
      .freeboard = scale * at->freeboard,
      .displaced_volume = f->under.volume * scale * scale * scale,
      .waterplane_area = at->floats ? f->area * scale * scale : 0,
      .kb = scale * (f->under.center.y - f->bottom),
      .kg = -scale * f->bottom,
      .gm = scale * heights.roll,
      .gm_longitudinal = scale * heights.pitch,
      .free_surface = loose->volume > 0 ? scale * loose->zz / at->balance.weight : 0};
}

/* The same, with the lengthwise centres and the waterline, which take one more cut. */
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
  out.wetted_area = scale * scale * line.wetted_area;
  out.waterline_length = scale * line.length;
  out.waterline_beam = scale * line.beam;
  return out;
}

plimsoll_hydrostatics figures_at(const afloat *a, versors rotation) {
  const vessel v = vessel_of(a, weight_of(a));
  attitude at = vessel_float(&v, glms_quat_normalize(rotation), false, false);
  return all_figures_of(&v, &at, a->body->scale);
}

plimsoll_hydrostatics figures_at_draft(const afloat *a, double draft) {
  const vessel v = vessel_of(a, weight_of(a));
  attitude at = vessel_hold(&v, draft / a->body->scale);
  plimsoll_hydrostatics out = all_figures_of(&v, &at, a->body->scale);
  out.draft = draft;
  return out;
}

plimsoll_righting figures_righting(const afloat *a, double heel) {
  const vessel v = vessel_of(a, weight_of(a));
  double half = heel * RADIANS / 2;
  versors heeled = glms_quat_normalize(glms_quat_init((float)sin(half), 0, 0, (float)cos(half)));
  attitude at = vessel_float(&v, heeled, false, true);
  dvec3 bow = rotated_by(at.rotation, daxis(0));
  double arm = at.balance.arm.z * a->body->scale;
  return (plimsoll_righting){.gz = heel < 0 ? -arm : arm, .trim = atan2(bow.y, bow.x) / RADIANS};
}

void figures_resting_poses(const afloat *a, plimsoll_resting_poses *out) {
  const vessel v = vessel_of(a, weight_of(a));
  attitude found[PLIMSOLL_MAX_POSES];
  out->count = (uint32_t)vessel_poses(&v, found);
  for (uint32_t i = 0; i < out->count; i++) {
    for (int k = 0; k < 4; k++) out->poses[i].rotation[k] = found[i].rotation.raw[k];
    out->poses[i].draft = figures_of(&found[i], a->body->scale).draft;
  }
}

/* To two significant figures. Powers of ten are exact, where their reciprocals are not. */
static double round_mass(double mass) {
  double times = 1, over = 1;
  while (mass * times < 10) times *= 10;
  while (mass / over >= 100) over *= 10;
  return floor(mass * times / over + 0.5) * over / times;
}

static bool is_within(dvec3 point, dvec3 low, dvec3 high) {
  bool within = true;
  for (int i = 0; i < 3; i++) within &= point.raw[i] >= low.raw[i] && point.raw[i] <= high.raw[i];
  return within;
}

plimsoll_ballast figures_suggest_ballast(const afloat *a) {
  const weight own = weight_of(a);
  const vessel bare = vessel_of(a, own);
  const plimsoll_hydrostatics level = figures_at(a, glms_quat_identity());
  /* A nudge, so that it does not stay on an unstable balance. */
  attitude rest =
      vessel_float(&bare, glms_quat_normalize(glms_quat_init(0.01f, 0, 0.007f, 1)), true, true);
  bool upright = up_of(rest.rotation).y > UPRIGHT && rest.swamped == level.swamped;
  if (!level.floats || level.freeboard <= 0 || (upright && level.gm > 0))
    return (plimsoll_ballast){0};

  const plimsoll_solid *solid = &a->body->hull->detail;
  dvec3 low = dload(solid->bounds[0]), high = dload(solid->bounds[1]), size = dsub(high, low);
  dvec3 keel = dvec(own.center.x, low.y + ABOVE_KEEL * size.y, own.center.z);
  double scale = a->body->scale;
  /* From half a per cent of its mass to 100,000 times it, in steps of 6%. */
  double share = 0.005;
  while (share < 1e5) {
    double mass = round_mass(share * own.mass);
    share *= 1.06;
    const vessel loaded =
        vessel_of(a, weights_combine((weight[]){own, {.mass = mass, .center = keel}}, 2));
    attitude at = vessel_float(&loaded, glms_quat_identity(), false, false);
    plimsoll_hydrostatics f = figures_of(&at, scale);
    if (!f.floats || f.swamped != level.swamped || f.freeboard < LEAST_FREEBOARD * scale * size.y)
      break;
    /* Moving the ballast sideways brings G over B, and changes neither's height. */
    dvec3 arm = dvec(at.balance.arm.x, 0, at.balance.arm.z);
    double water = at.balance.loose.volume * a->water_density * cube(scale);
    dvec3 position = dadd(keel, dscale(arm, (own.mass + mass + water) / mass));
    if (is_within(position, low, high) &&
        lesser(f.gm, f.gm_longitudinal) >= WANTED_GM * scale * lesser(size.x, size.z))
      return (plimsoll_ballast){mass, {position.x, position.y, position.z}};
  }
  return (plimsoll_ballast){.mass = INFINITY};
}
