/* From what a body is made of and how it is loaded, to its mass and how that is spread. */
#include "coefficients.h"
#include "hydrostatics/builder/design.h"
#include "hydrostatics/figures.h"

#define SOLID_DENSITY 500
/* The share by which a body may miss the draft that it was given. */
#define DRAFT_TOLERANCE 1e-4
enum { DRAFT_STEPS = 24 };

plimsoll_loading plimsoll_default_loading(void) {
  return (plimsoll_loading){.density = SOLID_DENSITY, .water_density = SEA_WATER_DENSITY};
}

static bool loading_is_valid(const plimsoll_loading *l) {
  bool valid = (unsigned)l->kind <= PLIMSOLL_KIND_AUTO && is_amount(l->mass) &&
               is_amount(l->density) && is_amount(l->draft) &&
               (l->draft == 0 || is_positive(l->water_density)) && is_amount(l->print.wall) &&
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

/* A body with no water aboard. Gravity matters here only to how hard trapped air is squeezed. */
static afloat dry_in(const plimsoll_body_def *def, double density) {
  return (afloat){.body = def,
                  .water_density = density,
                  .atmosphere = STANDARD_ATMOSPHERE / (density * STANDARD_GRAVITY)};
}

/* A body before its mass is chosen. */
typedef struct blank {
  const plimsoll_body_def *def;
  const plimsoll_loading *loading;
  weight material;
  const hull_survey *boat; /* NULL for a solid */
} blank;

/* The body's own weight, with no ballast. A builder loads for the sea, so a boat's is spread in the
 * same way in any water. */
static weight spread(const blank *b, double mass) {
  const plimsoll_loading *loading = b->loading;
  const afloat sea = dry_in(b->def, SEA_WATER_DENSITY);
  weight w = b->material;
  if (b->boat)
    w = design_weight(b->boat, b->def->scale, afloat_vessel(&sea, (weight){.mass = mass}));
  w.mass = mass;
  if (loading->center_of_mass) w.center = dload(loading->center_of_mass);
  for (int i = 0; loading->gyradii && i < 3; i++)
    dstore(w.gyration[i], dscale(daxis(i), loading->gyradii[i] * loading->gyradii[i]));
  return w;
}

/* What it displaces on an even keel. The draft and the volume are before scaling. */
static double displaced_at(const plimsoll_body_def *def, double draft) {
  const afloat sea = dry_in(def, SEA_WATER_DENSITY);
  const vessel held = afloat_vessel(&sea, (weight){.center = def->hull->solid.centroid});
  return vessel_hold(&held, draft).balance.flotation.under.volume;
}

/* The mass with which it floats at its draft, free to trim, or 0 if there is none. That is the
 * displacement at some even-keel draft, which is found by the secant method. */
static double mass_for_draft(const blank *b) {
  const plimsoll_body_def *def = b->def;
  const double draft = b->loading->draft / def->scale;
  const afloat water = dry_in(def, b->loading->water_density);
  double even = draft, last_even = 0, last_miss = -draft;
  for (int step = 0; step < DRAFT_STEPS; step++) {
    const double mass = water.water_density * cube(def->scale) * displaced_at(def, even);
    if (!(mass > 0)) return 0;
    const vessel v = afloat_vessel(&water, spread(b, mass));
    const attitude at = vessel_upright(&v);
    const double miss = at.balance.flotation.level - at.balance.flotation.bottom - draft;
    if (at.floats && fabs(miss) <= DRAFT_TOLERANCE * draft) return mass;
    const double slope = clamp((miss - last_miss) / (even - last_even), 0.25, 4);
    last_even = even, last_miss = miss;
    even = greater(even / 2, even - miss / slope);
  }
  return 0;
}

/* `filled` is the volume of its material. */
static double own_mass(const blank *b, double filled) {
  const plimsoll_loading *loading = b->loading;
  const double scale = b->def->scale;
  if (loading->mass > 0) return loading->mass;
  if (loading->draft > 0) return mass_for_draft(b);
  if (loading->density > 0) return loading->density * filled;
  if (!b->boat) return SOLID_DENSITY * filled;
  return SEA_WATER_DENSITY * cube(scale) *
         displaced_at(b->def, design_waterline(b->boat, scale) - b->boat->bottom);
}

plimsoll_status plimsoll_weigh(plimsoll_body_def *def, const plimsoll_loading *loading,
                               plimsoll_weight *result) {
  if (!def || !def->hull || !is_positive(def->scale) || !loading || !loading_is_valid(loading))
    return PLIMSOLL_INVALID_ARGUMENT;
  const bool chooses = loading->kind == PLIMSOLL_KIND_AUTO && loading->print.wall == 0;
  if (loading->print.wall > 0 && !hull_measure_skin(def->hull)) return PLIMSOLL_OUT_OF_MEMORY;
  const double scale = def->scale;
  blank b = {def, loading, material_weight(def->hull, loading->print, scale), NULL};
  hull_survey survey;
  if (chooses || loading->kind == PLIMSOLL_KIND_BOAT) {
    survey = survey_hull(def->hull);
    if (!chooses || looks_like_craft(&survey)) b.boat = &survey;
  }
  const double filled = b.material.mass * scale * scale * scale, mass = own_mass(&b, filled);
  if (!(mass > 0)) return PLIMSOLL_INVALID_ARGUMENT;
  weight w = spread(&b, mass);
  if (loading->ballast_count > 0 && !add_ballast(&w, loading->ballast, loading->ballast_count))
    return PLIMSOLL_OUT_OF_MEMORY;

  def->mass = w.mass;
  dstore(def->center_of_mass, w.center);
  memcpy(def->gyration, w.gyration, sizeof def->gyration);
  if (!result) return PLIMSOLL_OK;
  *result = (plimsoll_weight){
      .mass = w.mass,
      .density = mass == loading->density * filled ? loading->density : mass / filled,
      .kind = b.boat ? PLIMSOLL_KIND_BOAT : PLIMSOLL_KIND_SOLID,
      .deck = b.boat ? scale * (survey.deck - survey.bottom) : 0};
  dstore(result->center_of_mass, w.center);
  for (int i = 0; i < 3; i++)
    dstore(result->inertia[i], dscale(dload(w.gyration[i]), w.mass * scale * scale));
  return PLIMSOLL_OK;
}
