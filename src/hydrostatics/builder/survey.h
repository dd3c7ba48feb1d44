/* Finds the hull in a model of a whole craft, among its fins, its rig and its superstructure.
 * Lengths are the model's own, and heights are from the centroid of what the sea meets. */
#ifndef PLIMSOLL_HYDROSTATICS_BUILDER_SURVEY_H
#define PLIMSOLL_HYDROSTATICS_BUILDER_SURVEY_H

#include "hydrostatics/waterline.h"

typedef enum craft_type { CRAFT_DECKED, CRAFT_OPEN, CRAFT_SUBMARINE, CRAFT_BUOY } craft_type;

typedef struct hull_survey {
  plimsoll_hull *outer;
  craft_type type;
  versors aligned;    /* the turn about Y that lays its length along X */
  double bottom, top; /* of the whole model */
  double keel, deck;  /* of the canoe body, which leaves out a fin */
  /* Of the waterplane half way between those two, or over a submarine's hydroplanes. */
  double length, beam, area;
} hull_survey;

hull_survey survey_hull(plimsoll_hull *hull);

static inline double survey_depth(const hull_survey *s) { return s->deck - s->keel; }

/* The height that is this share of the way from keel to deck. */
static inline double survey_level(const hull_survey *s, double share) {
  return s->keel + share * survey_depth(s);
}

static inline waterline survey_waterline(const hull_survey *s, double share) {
  return hull_waterline(s->outer, s->aligned, s->outer->solid.centroid, survey_level(s, share));
}

/* The model upright and aligned, with the water at a height. */
static inline flotation survey_cut(const hull_survey *s, double level) {
  return hull_cut(s->outer, s->aligned, s->outer->solid.centroid, level);
}

#endif
