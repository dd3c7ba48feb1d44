/* A naval architect's figures for a body in still water, in metres. plimsoll.h explains each. */
#ifndef PLIMSOLL_HYDROSTATICS_FIGURES_H
#define PLIMSOLL_HYDROSTATICS_FIGURES_H

#include "hull/weight.h"
#include "hydrostatics/stability.h"

typedef struct afloat {
  const plimsoll_body_def *body; /* its motion is not read */
  double water_density;
  double water[MAX_HOLLOWS]; /* the volume in each hollow, before scaling */
} afloat;

weight afloat_weight(const afloat *a);
vessel afloat_vessel(const afloat *a, weight w);

plimsoll_hydrostatics figures_at(const afloat *a, versors rotation);
plimsoll_hydrostatics figures_at_draft(const afloat *a, double draft);
plimsoll_righting figures_righting(const afloat *a, double heel);
void figures_resting_poses(const afloat *a, plimsoll_resting_poses *out);
plimsoll_rest figures_rest(const afloat *a, versors rotation);
/* For the body with no water aboard. */
plimsoll_ballast figures_suggest_ballast(const afloat *a);

#endif
