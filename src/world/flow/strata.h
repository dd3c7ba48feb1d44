/* Layers of lighter fluids on still water. Each interface adds a hydrostatic pressure of its own,
 *
 *   p = g (rho_top (level - y) + sum of (rho_under - rho_over) max(0, y_interface - y)),
 *
 * so a body's buoyancy is that in the top fluid, and for each interface that of what is under it.
 */
#ifndef PLIMSOLL_WORLD_FLOW_STRATA_H
#define PLIMSOLL_WORLD_FLOW_STRATA_H

#include "hydrostatics/still.h"
#include "world/state/rigid.h"

/* Counted from the top. The one after the last layer is the water. */
static inline fluid stratum(const surroundings *around, uint32_t index) {
  return index < around->strata.count ? around->strata.fluids[index] : around->water;
}

/* How much denser the fluid under a layer is. */
static inline double density_step(const surroundings *around, uint32_t layer) {
  return stratum(around, layer + 1).density - stratum(around, layer).density;
}

/* Above the surface it is the top one. */
fluid stratum_at(const surroundings *around, double y);
/* What the interfaces add to the pressure at a height, in Pa. */
double strata_pressure(const surroundings *around, double y);

/* What lies under a level, in metres and from the centre of mass. */
flotation rigid_cut(const rigid_body *b, versors rotation, double level);

/* The density of one fluid in a vacuum that would float a body of this mass upright at the same
 * draft. It fills `fluids` in shares of that. For a body that does not reach the surface it
 * is the top fluid's, and they are left alone. */
double equivalent_density(const surroundings *around, const rigid_body *b, double mass,
                          density_steps *fluids);

#endif
