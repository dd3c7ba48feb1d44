/* The water that a body is in: the sea, or else the pool in another body's hollow. Whatever acts on
 * a body asks for the water here, and so need not know which it is. */
#ifndef PLIMSOLL_WORLD_FLOW_FLUID_H
#define PLIMSOLL_WORLD_FLOW_FLUID_H

#include "world/flow/strata.h"

typedef struct ambient {
  const surroundings *around;
  wake_view wakes; /* those of the others that it feels */
  bool sheltered;  /* it is in a hollow, whose pool the next two describe */
  double level;    /* -INFINITY in a hollow that is dry */
  dvec3 velocity;
  fluid mixture; /* among layers, the mean of what it last displaced */
} ambient;

/* The properties of the water that a body as a whole is in. */
static inline fluid ambient_fluid(const ambient *a) {
  return a->around->strata.count > 0 && a->mixture.density > 0 ? a->mixture : a->around->water;
}
static inline double ambient_gravity(const ambient *a) { return a->around->site->gravity; }

/* No part of the sea's surface is further than this from y = 0, nor any water from its rest point.
 */
static inline double ambient_reach(const ambient *a) {
  return sea_reach(a->around->sea) + a->wakes.reach + fabs(a->around->basin.level);
}

/* The water is nowhere higher than this. */
static inline double ambient_top(const ambient *a) {
  return a->sheltered ? a->level : ambient_reach(a);
}

/* Whether waves can come to the body, and go from it. */
static inline bool ambient_is_open(const ambient *a) { return !a->sheltered; }

/* Of still water. It is infinite in deep water, and in a hollow, whose floor is left out. */
static inline double ambient_depth(const ambient *a, double x) {
  return a->sheltered ? INFINITY : site_depth(a->around->site, x) + a->around->basin.level;
}

/* The velocity of the water, but for its waves. */
static inline dvec3 ambient_current(const ambient *a) {
  return a->sheltered ? a->velocity : site_current(a->around->site);
}

/* A bound on the square of the fastest that a body can bob or rock in it, in rad/s. */
static inline double ambient_frequency_squared(const ambient *a, const rigid_body *b) {
  return ambient_fluid(a).density * ambient_gravity(a) * b->stiffness;
}

/* Points round a body's centre of mass, to be found to a share of its radius. */
static inline sea_points points_round(const ambient *a, const rigid_body *b, double time,
                                      const vec3x4 *offsets, uint32_t groups, double share) {
  return (sea_points){time, b->position, offsets, groups, (float)(share * b->radius), &a->wakes};
}

typedef struct fluid_point {
  fluid fluid;
  double depth; /* the head of its pressure, which is negative in the air */
  dvec3 velocity;
} fluid_point;

/* The water at one point of a body, which is `arm` from its centre of mass. `guess` carries the
 * search for it from one call to the next, `elapsed` seconds later. With 0 it starts afresh. */
fluid_point fluid_at(const ambient *a, const rigid_body *b, dvec3 arm, double time, double elapsed,
                     sea_guess *guess);

/* The same at many points, as sea_water_along. `track` may be NULL. */
void fluid_sample(const ambient *a, const sea_points *points, float elapsed, sea_guess *guesses,
                  sea_water *water, const sea_track *track);
/* As sea_motion_at. */
void fluid_motion(const ambient *a, const sea_points *points, float elapsed, sea_guess *guesses,
                  sea_motion *motion);
/* The part of the velocity that is the wakes', in water that rests at these offsets from `rest`. */
vec3x4 fluid_wake_velocity(const ambient *a, double time, dvec3 rest, vec3x4 offsets);
/* As sea_surface_over. */
void fluid_surface(const ambient *a, const sea_points *points, sea_water *water);

#endif
