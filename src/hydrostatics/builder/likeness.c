/* Whether a model is a craft. A boat is alike on both sides, and meets the water along most of its
 * length in one or more slender hulls. A buoy is a round float with a light tower. */
#include "coefficients.h"
#include "hydrostatics/builder/design.h"

enum { STATIONS = 24 };

/* The outline of one waterplane, as its stations find it. Whatever lies within it is passed over,
 * since a repaired model often has voids there. */
typedef struct plan {
  double continuity; /* the share of the stations that meet it */
  double asymmetry;  /* the share whose middle is off its centreline */
  double taper;      /* the breadth near its finer end, over the greatest */
} plan;

/* Where a station crosses the waterline that the last cut has left in the hull's working space. */
static span crossings_at(const wetted *cut, double x) {
  span z = {INFINITY, -INFINITY};
  for (uint32_t i = cut->waterline; i < cut->vertex_count; i += 2) {
    const f32x4 a = cut->vertices[i].place, b = cut->vertices[i + 1].place;
    if ((a[0] < x) == (b[0] < x)) continue;
    const double at = a[2] + (b[2] - a[2]) * (x - a[0]) / (b[0] - a[0]);
    z = (span){lesser(z.low, at), greater(z.high, at)};
  }
  return z;
}

static plan plan_at(const hull_survey *s, double share) {
  survey_cut(s, survey_level(s, share));
  const span ends = waterline_span(&s->outer->wetted, 0);
  double breadths[STATIONS] = {0}, middles[STATIONS] = {0}, sum = 0, moment = 0, widest = 0;
  plan p = {0};
  for (int i = 0; i < STATIONS; i++) {
    const span z =
        crossings_at(&s->outer->wetted, ends.low + (ends.high - ends.low) * (i + 0.5) / STATIONS);
    if (!(z.high > z.low)) continue;
    breadths[i] = z.high - z.low;
    middles[i] = (z.high + z.low) / 2;
    sum += breadths[i];
    moment += breadths[i] * middles[i];
    widest = greater(widest, breadths[i]);
    p.continuity += 1.0 / STATIONS;
  }
  if (sum == 0) return p;
  for (int i = 0; i < STATIONS; i++)
    p.asymmetry += (breadths[i] > 0 && fabs(middles[i] - moment / sum) > OFF_CENTRE * widest) /
                   (double)STATIONS;
  p.taper = lesser(breadths[0], breadths[STATIONS - 1]) / widest;
  return p;
}

/* The extent of the whole model along X or Z, once it is aligned. */
static double extent_along(const hull_survey *s, int axis) {
  const float half = (float)sqrt(0.5);
  const versors upended = glms_quat_init(axis == 2 ? half : 0, 0, axis == 0 ? half : 0, half);
  const span extent =
      hull_extent(s->outer, glms_quat_mul(upended, s->aligned), s->outer->solid.centroid);
  return extent.high - extent.low;
}

/* A plank or a log has no bow, no rake, no cockpit and no deckhouse. */
static bool is_shaped(const hull_survey *s, const plan *high) {
  return s->type == CRAFT_OPEN || high->taper < BOW_TAPER ||
         survey_waterline(s, 0.1).length < RAKED_LENGTH * survey_waterline(s, 0.9).length ||
         s->top - s->deck > DECKHOUSE_HEIGHT * survey_depth(s);
}

static bool is_slender(const hull_survey *s) {
  const double mean_breadth = s->area / s->length;
  return s->length > LEAST_SLENDERNESS * mean_breadth &&
         survey_depth(s) < MOST_DEPTH_OF_LENGTH * s->length &&
         s->length > LEAST_WATERLINE * extent_along(s, 0);
}

static bool is_float_with_tower(const hull_survey *s) {
  const double tower = s->top - s->deck;
  const double above = s->outer->solid.volume - survey_cut(s, s->deck).under.volume;
  return s->area < MOST_BUOY_FULLNESS * s->length * s->beam &&
         greater(extent_along(s, 0), extent_along(s, 2)) < BUOY_ELONGATION * s->beam &&
         tower > LEAST_TOWER * (s->top - s->keel) && above < MOST_TOWER_FULLNESS * s->area * tower;
}

bool looks_like_craft(const hull_survey *s) {
  if (!(s->area > 0 && s->beam > 0)) return false;
  if (!(s->type == CRAFT_BUOY ? is_float_with_tower(s) : is_slender(s))) return false;
  const plan low = plan_at(s, 0.25), high = plan_at(s, 0.75);
  /* An animal stands on legs, with gaps between them. A canoe may have an outrigger. */
  return low.continuity > LEAST_CONTINUITY &&
         (s->type == CRAFT_OPEN || lesser(low.asymmetry, high.asymmetry) < MOST_ASYMMETRY) &&
         is_shaped(s, &high);
}
