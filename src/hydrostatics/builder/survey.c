/* It reads the curve of waterplane areas. A hull is where that curve is full: a fin has little area
 * under it, and a mast or a deckhouse has little over it. */
#include "hydrostatics/builder/survey.h"

#include "coefficients.h"
#include "hydrostatics/deck.h"
#include "hydrostatics/loose.h"

/* What stands out for under THIN steps is a plane or a strake, and not the hull. */
enum { LEVELS = 48, THIN = 6 };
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

/* A cabin may cover most of a hull, but the area then drops at once where it leaves the deck. It
 * drops over a strake or a hydroplane too, but only to what it was below them. */
static bool steps_in_at(const area_curve *c, run body, int i) {
  if (i < body.first + 2 || i + 1 >= body.end) return false;
  const double over = c->areas[i + 1];
  return over < DECK_STEP * c->areas[i - 1] &&
         over < DECK_STEP_ON_TOPSIDES * c->areas[(body.first + i) / 2];
}

/* The first step that is over the hull. */
static int deck_of(const area_curve *c, run body) {
  double widest = 0;
  for (int i = body.first; i < body.end; i++) {
    if (c->areas[i] < DECK_AREA * widest) return i;
    if (steps_in_at(c, body, i)) return i + (c->areas[i] >= DECK_STEP * c->areas[i - 1]);
    if (i >= body.first + THIN) widest = greater(widest, lesser(c->areas[i], c->areas[i - THIN]));
  }
  return body.end;
}

/* A tall rig leaves the hull few steps of the first curve, so a second is taken over those. */
static void find_keel_and_deck(hull_survey *s) {
  const area_curve whole = areas_between(s, s->bottom, s->top);
  const run rough = lowest_body(&whole);
  const area_curve c =
      areas_between(s, greater(s->bottom, whole.low + (rough.first - 1) * whole.step),
                    lesser(s->top, whole.low + (rough.end + 1) * whole.step));
  const run body = lowest_body(&c);
  s->keel = c.low + body.first * c.step;
  s->deck = c.low + deck_of(&c, body) * c.step;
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
static void measure_waterplane(hull_survey *s, double share) {
  const double level = survey_level(s, share);
  s->aligned = glms_quat_identity();
  const flotation given = survey_cut(s, level);
  const double polar = given.xx + given.zz;
  const bool askew = fabs(given.xz) > ASKEW * polar && flotation_spread(&given) > ELONGATED * polar;
  for (int quarter = 0; quarter < 2; quarter++) {
    const double half = ((askew ? flotation_heading(&given) : 0) + quarter * PI / 2) / 2;
    s->aligned = glms_quat_init(0, (float)sin(half), 0, (float)cos(half));
    const flotation f = survey_cut(s, level);
    const waterline line = survey_waterline(s, share);
    s->length = bulk_of(line.length, f.xx, f.area);
    s->beam = bulk_of(line.beam, f.zz, f.area);
    if (s->length >= s->beam) break;
  }
  s->area = given.area;
}

static bool is_monohull(const hull_survey *s) {
  return s->area > MONOHULL_FULLNESS * s->length * s->beam;
}

/* The plan of the upper half of the hull that faces up, but slopes to the side too much to be a
 * deck. */
static double shoulder_area(const hull_survey *s) {
  const plimsoll_hull *hull = s->outer;
  double plan = 0;
  for (uint32_t t = 0; t < hull->triangle_count; t++) {
    double y = 0;
    for (int i = 0; i < 3; i++) y += hull_point(hull, hull->indices[3 * t + i]).y / 3;
    const dvec3 normal = rotated_by(s->aligned, hull_normal(hull, t));
    if (y > survey_level(s, 0.5) && y < survey_level(s, 1.05) && fabs(normal.z) > fabs(normal.x) &&
        normal.y > 0 && !faces_up_as_deck(normal))
      plan += normal.y / 2;
  }
  return plan;
}

/* As deep as it is wide, and closing in above its middle as it does below, at its ends too. */
static bool is_round_in_section(const hull_survey *s) {
  const double depth = survey_depth(s);
  return is_monohull(s) && depth > SUBMARINE_DEPTH * s->beam && depth < s->beam / SUBMARINE_DEPTH &&
         survey_cut(s, survey_level(s, 0.05)).area < SUBMARINE_BILGE * s->area &&
         shoulder_area(s) > SUBMARINE_SHOULDERS * s->area &&
         survey_cut(s, survey_level(s, 1.3)).area < SUBMARINE_TOWER * s->area &&
         survey_waterline(s, 0.8).length < survey_waterline(s, 0.5).length;
}

/* Hydroplanes or pods may widen it half way up, so it is also measured over them. */
static bool take_as_submarine(hull_survey *s) {
  if (is_round_in_section(s)) return true;
  hull_survey higher = *s;
  measure_waterplane(&higher, 0.75);
  if (!is_round_in_section(&higher)) return false;
  *s = higher;
  return true;
}

hull_survey survey_hull(plimsoll_hull *hull) {
  hull_survey s = {.outer = hull_outer(hull), .aligned = glms_quat_identity()};
  const span extent = hull_extent(s.outer, s.aligned, s.outer->solid.centroid);
  s.bottom = extent.low;
  s.top = extent.high;
  find_keel_and_deck(&s);
  find_downflooding(&s, hull);
  measure_waterplane(&s, 0.5);
  if (s.type == CRAFT_DECKED && is_monohull(&s) && s.length < BUOY_ELONGATION * s.beam) {
    s.type = CRAFT_BUOY;
  } else if (s.type == CRAFT_DECKED && take_as_submarine(&s)) {
    s.type = CRAFT_SUBMARINE;
  } else if (s.type == CRAFT_DECKED && survey_depth(&s) > MOST_DEPTH_OF_BEAM * s.beam) {
    /* A liner's superstructure is as wide as its hull. */
    s.deck = s.keel + MOST_DEPTH_OF_BEAM * s.beam;
    measure_waterplane(&s, 0.5);
  }
  return s;
}
