/* A naval architect's figures for a body in still water, in metres. plimsoll.h explains each. */
#ifndef PLIMSOLL_HYDROSTATICS_FIGURES_H
#define PLIMSOLL_HYDROSTATICS_FIGURES_H

#include "hull/weight.h"
#include "hydrostatics/stability.h"

typedef struct afloat {
  const plimsoll_body_def *body; /* its motion is not read */
  double water_density;
  double atmosphere;         /* the air's pressure, as a head of that water in metres */
  double water[MAX_HOLLOWS]; /* the volume in each hollow, before scaling */
  density_steps fluids;      /* before scaling, and in shares of `water_density` */
} afloat;

weight afloat_weight(const afloat *a);
vessel afloat_vessel(const afloat *a, weight w);

plimsoll_hydrostatics figures_upright(const afloat *a);
plimsoll_hydrostatics figures_at(const afloat *a, versors rotation);
plimsoll_hydrostatics figures_at_draft(const afloat *a, double draft);
plimsoll_righting figures_righting(const afloat *a, double heel);
plimsoll_downflooding figures_downflooding(const afloat *a, double most);
plimsoll_wet_hollows figures_wet_hollows(const afloat *a);
void figures_resting_poses(const afloat *a, plimsoll_resting_poses *out);
plimsoll_rest figures_rest(const afloat *a, versors rotation);
plimsoll_ballast figures_suggest_ballast(const afloat *a);
plimsoll_ballast figures_place_ballast(const afloat *a, double mass);

#endif
