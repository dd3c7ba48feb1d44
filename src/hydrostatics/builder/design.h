/* What a builder would choose for a hull: how deep it floats, and where its weight lies. Lengths
 * are the model's own, and `scale` makes them metres, since a ship is not loaded as a dinghy is. */
#ifndef PLIMSOLL_HYDROSTATICS_BUILDER_DESIGN_H
#define PLIMSOLL_HYDROSTATICS_BUILDER_DESIGN_H

#include "hull/weight.h"
#include "hydrostatics/builder/survey.h"
#include "hydrostatics/stability.h"

/* The design waterline, as a height of the survey's. */
double design_waterline(const hull_survey *s, double scale);
/* The centre of mass and the gyration with which it floats level and upright. The vessel's own
 * centre is not read, and the mass is left 0. */
weight design_weight(const hull_survey *s, double scale, vessel afloat);

/* Whether the model looks like a craft or a buoy. */
bool looks_like_craft(const hull_survey *s);

#endif
