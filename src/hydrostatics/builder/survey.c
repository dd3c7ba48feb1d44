/* It reads the curve of waterplane areas. A hull is where that curve is full: a fin has little area
 * under it, and a mast or a deckhouse has little over it. */
#include "hydrostatics/builder/survey.h"

#include "coefficients.h"
#include "hydrostatics/loose.h"

enum { LEVELS = 48 };
/* A waterplane whose product of inertia is under this share of its polar moment lies along an axis.
 */
#define ASKEW 0.02
/* So does one whose principal moments differ by under this share, since they then tell nothing. */
#define ELONGATED 0.3

typedef struct area_curve {
  double low, step;
  double areas[LEVELS]; /* in the middle of each step */
  double most;
} area_curve;

static area_curve areas_between(const hull_survey *s, double low, double high) {
  area_curve c = {.low = low, .step = (high - low) / LEVELS};
  for (int i = 0; i < LEVELS; i++) {
    c.areas[i] = survey_cut(s, low + (i + 0.5) * c.step).area;
    c.most = greater(c.most, c.areas[i]);
  }
  return c;
}

/* Some steps of a curve, from `first` up to `end`. */
typedef struct run {
  int first, end;
} run;

/* The lowest run of full waterplanes that is large enough to float the craft. That passes over the
 * bulb of a keel, and takes a catamaran's floats and not its platform. */
static run lowest_body(const area_curve *c) {
  double total = 0, volume = 0;
  for (int i = 0; i < LEVELS; i++) total += c->areas[i];
  for (int first = 0, i = 0; i <= LEVELS; i++) {
    if (i < LEVELS && c->areas[i] >= KEEL_AREA * c->most) {
      volume += c->areas[i];
      continue;
    }
    if (volume >= LEAST_HULL_VOLUME * total && i > first) return (run){first, i};
    first = i + 1;
    volume = 0;
  }
  return (run){0, LEVELS};
}

/* A tall rig leaves the hull few steps of the first curve, so a second is taken over those. */
static void find_keel_and_deck(hull_survey *s) {
  const area_curve whole = areas_between(s, s->bottom, s->top);
  const run rough = lowest_body(&whole);
  const area_curve c =
      areas_between(s, greater(s->bottom, whole.low + (rough.first - 1) * whole.step),
                    lesser(s->top, whole.low + (rough.end + 1) * whole.step));
  const run body = lowest_body(&c);
  int deck = body.first;
  for (double widest = 0; deck < body.end && c.areas[deck] >= DECK_AREA * widest; deck++)
    widest = greater(widest, c.areas[deck]);
  s->keel = c.low + body.first * c.step;
  s->deck = c.low + deck * c.step;
}

/* The sea comes aboard over the lowest rim of a large hollow, so the hull ends there. A rim far
 * down is a well or a drain, which no loading could keep dry. */
static void find_downflooding(hull_survey *s, const plimsoll_hull *hull) {
  const double deck = s->deck, lowest = s->keel + LOWEST_RIM * survey_depth(s);
  for (int i = 0; i < hull->hollow_count; i++) {
    const plimsoll_hull *space = hull->hollows[i].space;
    if (space == hull || space->solid.volume < LEAST_COCKPIT * s->outer->solid.volume) continue;
    const span rim =
        rim_heights(&(pools){.hull = hull}, i, glms_quat_identity(), s->outer->solid.centroid);
    if (rim.low < lowest || rim.low > deck + survey_depth(s) / 2) continue;
    s->type = CRAFT_OPEN;
    s->deck = lesser(s->deck, rim.low);
  }
}

/* The extent of a waterplane that has this second moment, less any oars or other thin parts that
 * stand out from it. An ellipse spans four of its radii of gyration, and nothing that is fuller
 * spans more. */
static double bulk_of(double extent, double moment, double area) {
  return lesser(extent, 4 * sqrt(greater(0, moment) / greater(area, 1e-30)));
}

/* A catamaran's waterplane may have its greater moment across it, so its extents decide. */
static void measure_waterplane(hull_survey *s) {
  const double level = (s->keel + s->deck) / 2;
  s->aligned = glms_quat_identity();
  const flotation given = survey_cut(s, level);
  const double polar = given.xx + given.zz;
  const bool askew = fabs(given.xz) > ASKEW * polar && flotation_spread(&given) > ELONGATED * polar;
  for (int quarter = 0; quarter < 2; quarter++) {
    const double half = ((askew ? flotation_heading(&given) : 0) + quarter * PI / 2) / 2;
    s->aligned = glms_quat_init(0, (float)sin(half), 0, (float)cos(half));
    const flotation f = survey_cut(s, level);
    const waterline line = survey_waterline(s, 0.5);
    s->length = bulk_of(line.length, f.xx, f.area);
    s->beam = bulk_of(line.beam, f.zz, f.area);
    if (s->length >= s->beam) break;
  }
  s->area = given.area;
}

static bool is_monohull(const hull_survey *s) {
  return s->area > MONOHULL_FULLNESS * s->length * s->beam;
}

/* As deep as it is wide, and closing in above its middle as it does below, at its ends too. */
static bool is_round_in_section(const hull_survey *s) {
  const double depth = survey_depth(s);
  return is_monohull(s) && depth > SUBMARINE_DEPTH * s->beam && depth < s->beam / SUBMARINE_DEPTH &&
         survey_cut(s, survey_level(s, 0.05)).area < SUBMARINE_TUMBLEHOME * s->area &&
         survey_cut(s, survey_level(s, 0.9)).area < SUBMARINE_TUMBLEHOME * s->area &&
         survey_waterline(s, 0.8).length < survey_waterline(s, 0.5).length;
}

hull_survey survey_hull(plimsoll_hull *hull) {
  hull_survey s = {.outer = hull_outer(hull), .aligned = glms_quat_identity()};
  const span extent = hull_extent(s.outer, s.aligned, s.outer->solid.centroid);
  s.bottom = extent.low;
  s.top = extent.high;
  find_keel_and_deck(&s);
  find_downflooding(&s, hull);
  measure_waterplane(&s);
  if (s.type == CRAFT_DECKED && is_monohull(&s) && s.length < BUOY_ELONGATION * s.beam) {
    s.type = CRAFT_BUOY;
  } else if (s.type == CRAFT_DECKED && is_round_in_section(&s)) {
    s.type = CRAFT_SUBMARINE;
  } else if (s.type == CRAFT_DECKED && survey_depth(&s) > MOST_DEPTH_OF_BEAM * s.beam) {
    /* A liner's superstructure is as wide as its hull. */
    s.deck = s.keel + MOST_DEPTH_OF_BEAM * s.beam;
    measure_waterplane(&s);
  }
  return s;
}
