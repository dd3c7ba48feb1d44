/* What every body is in. The headers that body.h gathers start from this one. */
#ifndef PLIMSOLL_WORLD_SURROUNDINGS_H
#define PLIMSOLL_WORLD_SURROUNDINGS_H

#include "hull/hull.h"
#include "sea/sea.h"

#define TICK (1.0 / PLIMSOLL_TICKS_PER_SECOND)

typedef struct body body;

typedef struct surroundings {
  const plimsoll_sea *sea;
  double density;      /* kg/m^3 */
  double viscosity;    /* dynamic, Pa s */
  double air_pressure; /* Pa, at the surface */
  plimsoll_air air;
  plimsoll_pressure_rule rule;
  wakes *wakes;    /* the sea's; NULL while they are off */
  sea_basin basin; /* the sea's */
  /* How many times stiffer buoyancy is for a tank's level rising as bodies sink, less 1. */
  double crowding;
  dvec3 focus;
} surroundings;

static inline bool in_tank(const surroundings *around) { return around->basin.half[0] > 0; }

static inline dvec3 wind_of(const surroundings *around) {
  return dvec(around->air.wind[0], 0, around->air.wind[1]);
}

/* Where, when and at what motion a body's loads are wanted. */
typedef struct instant {
  const surroundings *around;
  double time;
  double elapsed; /* since they were last found; 0 starts the sea's solve cold */
  dvec3 velocity;
  vec3s spin;
} instant;

#endif
