#include "hydrostatics/builder/design.h"

#include "coefficients.h"

/* The heels at which it must still right itself, in steps of 10 degrees. */
enum { HEELS = 5 };

/* The share of its hull's volume that it displaces. The rest is its reserve of buoyancy. */
static double laden_share(const hull_survey *s, double scale) {
  if (s->type == CRAFT_BUOY) return BUOY_LADEN;
  if (s->type == CRAFT_SUBMARINE) return SUBMARINE_LADEN;
  const double boat = s->type == CRAFT_OPEN ? OPEN_BOAT_LADEN : DECKED_BOAT_LADEN;
  return boat +
         (SHIP_LADEN - boat) * ramp(log(s->length * scale), log(BOAT_LENGTH), log(SHIP_LENGTH));
}

double design_waterline(const hull_survey *s, double scale) {
  const loading laden = {.center = s->outer->solid.centroid,
                         .volume = laden_share(s, scale) * survey_cut(s, s->deck).under.volume};
  const double level = hull_float(s->outer, s->aligned, &laden).level;
  const bool is_ship = s->type == CRAFT_DECKED || s->type == CRAFT_OPEN;
  return is_ship ? lesser(level, s->keel + MOST_DRAFT_OF_BEAM * s->beam) : level;
}

/* The metacentric height of real craft grows far more slowly than their beam. */
static double wanted_gm(const hull_survey *s, double scale) {
  const double beam = s->beam * scale;
  const double share = GM_OF_BEAM_AT_1_M * exp(-GM_FALL_WITH_BEAM * log(beam));
  const double most = s->type == CRAFT_SUBMARINE ? SUBMARINE_GM_OF_BEAM : MOST_GM_OF_BEAM;
  return s->beam * clamp(share, LEAST_GM_OF_BEAM, most);
}

/* The highest that G may be, over the survey's origin, for a righting arm of `least` times the sine
 * of each heel. Lowering G by d adds d sin(heel) to that arm. */
static double highest_for_range(const hull_survey *s, loading over_b, double least) {
  double highest = INFINITY;
  for (int step = 1; step <= HEELS; step++) {
    for (int side = -1; side <= 1; side += 2) {
      const double heel = side * 10 * step * RADIANS;
      const versors heeled = glms_quat_mul(
          glms_quat_init((float)sin(heel / 2), 0, 0, (float)cos(heel / 2)), s->aligned);
      highest =
          lesser(highest, hull_float(s->outer, heeled, &over_b).under.center.z / sin(heel) - least);
    }
  }
  return highest;
}

/* The root mean square height of a solid about its centroid. */
static double vertical_spread(const mass_properties *solid) {
  const double(*inertia)[3] = solid->inertia;
  return sqrt(greater(0, inertia[0][0] + inertia[2][2] - inertia[1][1]) / (2 * solid->volume));
}

/* For masses that are spread along its length, up, and across it. */
static void set_gyration(weight *w, const hull_survey *s, const flotation *f) {
  const versors back = glms_quat_conjugate(s->aligned);
  /* A rig weighs far less than its bulk suggests. */
  const double most = s->type == CRAFT_BUOY ? INFINITY : MOST_VERTICAL_SPREAD * s->beam;
  /* A catamaran's weight is out in its hulls. */
  const double spreads[3] = {
      LENGTHWISE_SPREAD * s->length, lesser(most, vertical_spread(&s->outer->solid)),
      greater(CROSSWISE_SPREAD * s->beam, sqrt(f->zz / greater(1e-30, f->area)))};
  for (int way = 0; way < 3; way++) {
    const dvec3 axis = rotated_by(back, daxis(way));
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j < 3; j++)
        w->gyration[i][j] += spreads[way] * spreads[way] * ((i == j) - axis.raw[i] * axis.raw[j]);
    }
  }
}

weight design_weight(const hull_survey *s, double scale, vessel afloat) {
  const dvec3 origin = s->outer->solid.centroid;
  afloat.center = origin;
  const balance upright = vessel_float(&afloat, s->aligned, false, false).balance;
  const flotation f = upright.flotation;
  /* G over B keeps it level. */
  const dvec3 level = dvec(f.under.center.x, 0, f.under.center.z);
  weight w = {.center = dadd(origin, rotated_by(glms_quat_conjugate(s->aligned), level))};

  const double gm = wanted_gm(s, scale), depth = survey_depth(s);
  const double metacentre = weakest_of(balance_stiffness(&upright));
  const double for_range = highest_for_range(
      s, (loading){.center = w.center, .volume = afloat.volume}, RANGE_OF_GM * gm);
  const double highest = lesser(lesser(metacentre - gm, for_range), s->keel + HIGHEST_KG * depth);
  w.center.y += greater(highest, s->bottom + LOWEST_KG * (f.level - s->bottom));
  set_gyration(&w, s, &f);
  return w;
}
