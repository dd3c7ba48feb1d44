/* What every body of a world is in. */
#ifndef PLIMSOLL_WORLD_STATE_SURROUNDINGS_H
#define PLIMSOLL_WORLD_STATE_SURROUNDINGS_H

#include "coefficients.h"
#include "hull/hull.h"
#include "sea/sea.h"

#define TICK (1.0 / PLIMSOLL_TICKS_PER_SECOND)

typedef struct fluid {
  double density;   /* kg/m^3 */
  double viscosity; /* dynamic, Pa s */
} fluid;

/* The fluids that lie on the water, from the top down. */
typedef struct strata {
  uint32_t count;
  fluid fluids[PLIMSOLL_MAX_LAYERS];
  double depths[PLIMSOLL_MAX_LAYERS];  /* m, of each one's underside when nothing is in it */
  double bottoms[PLIMSOLL_MAX_LAYERS]; /* the y of that now */
} strata;

typedef struct surroundings {
  const plimsoll_sea *sea;
  const sea_site *site; /* the sea's */
  fluid water;          /* a body asks for it through flow/fluid.h */
  double air_pressure;  /* Pa, at the surface */
  plimsoll_air air;
  plimsoll_pressure_rule rule;
  wakes *wakes;    /* the sea's; NULL while they are off */
  sea_basin basin; /* the sea's */
  /* How many times stiffer buoyancy is for a tank's level rising as bodies sink, less 1. */
  double crowding;
  dvec3 focus;
  strata strata;
} surroundings;

static inline bool in_tank(const surroundings *around) { return around->basin.half[0] > 0; }

/* Whether anything within `reach` of x may touch a wall, or a tank's glass. */
static inline bool is_near_wall(const surroundings *around, double x, double reach) {
  return in_tank(around) || x + reach > around->site->wall;
}

/* The density of the air, if it bears bodies up. */
static inline double buoyant_air(const surroundings *around) {
  return around->air.buoyancy ? around->air.density : 0;
}

/* Whether more than the water bears bodies up. */
static inline bool is_stratified(const surroundings *around) {
  return around->strata.count > 0 || around->air.buoyancy;
}

/* The cheaper tiers know only open water of one density. */
static inline bool needs_full_tier(const surroundings *around) {
  return in_tank(around) || is_stratified(around);
}

static inline dvec3 wind_of(const surroundings *around) {
  return dvec(around->air.wind[0], 0, around->air.wind[1]);
}

/* The wind's speed over the ground or over the water, whichever is less. Still air is no wind. */
static inline double wind_speed(const surroundings *around) {
  const dvec3 wind = wind_of(around);
  if (around->air.density == 0 || (wind.x == 0 && wind.z == 0)) return 0;
  return lesser(dnorm(wind), dnorm(dsub(wind, site_current(around->site))));
}

#endif
