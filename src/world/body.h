/* One rigid body: what it is, how it moves, and a member for each part of the world that keeps
 * something about it. */
#ifndef PLIMSOLL_WORLD_BODY_H
#define PLIMSOLL_WORLD_BODY_H

#include "world/idle/retire.h"
#include "world/idle/sleep.h"
#include "world/immersion.h"
#include "world/integrate.h"
#include "world/loads/loads.h"
#include "world/panel_solves.h"
#include "world/shelter.h"
#include "world/tiers/tiers.h"
#include "world/wakes/wakes.h"

/* Its fields are grouped by meaning, at the cost of a little padding. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
struct body {
  plimsoll_hull *hull;  /* NULL in a free slot */
  plimsoll_hull *outer; /* what the sea meets: the hull, or its envelope */
  double scale, mass;
  double volume, radius; /* scaled; the radius is about the centre of mass */
  double length;         /* the radius of `outer`, scaled, which is the unit of a `radiation` */
  vec3s center;          /* of mass, from the hull's centroid, in mesh axes, scaled */
  dvec3 mesh_center;     /* the same point, in mesh axes, before scaling */
  uint32_t lock;
  mat3s gyration;   /* inertia / mass, in mesh axes */
  double stiffness; /* a bound on its natural frequencies squared, over rho g */

  dvec3 position, velocity;
  versors rotation;
  vec3s spin; /* rad/s, in world axes */
  dvec3 last_position;
  versors last_rotation; /* a tick ago, for the renderer to interpolate from */
  load pushed;           /* by a program, through the next tick */
  uint32_t lines;        /* how many are tied to it */

  tier_state tier;
  solves_state solves;
  retire_state retirement;
  sleep_state sleep;
  shelter_state shelter;
  wake_state wake;
  immersion_state immersion;
  integration_state integration;
  loads_state loads;
};

/* Gives a zeroed or existing body this definition. `keep` is plimsoll_body_set's, and 0 for a new
 * body. On failure it is unchanged. */
plimsoll_status body_define(body *b, const plimsoll_body_def *def, uint32_t keep,
                            const surroundings *around);
void body_free(body *b);
plimsoll_motion body_motion(const body *b);

/* From the centre of mass to a point that is in mesh axes before scaling, in world axes. */
static inline dvec3 body_arm(const body *b, dvec3 point) {
  return rotated_by(b->rotation, dscale(dsub(point, b->mesh_center), b->scale));
}

/* No surface that it feels is further than this from y = 0, and no water from its rest point. */
static inline double body_reach(const body *b, const surroundings *around) {
  return sea_reach(around->sea) + b->wake.felt.reach + fabs(around->basin.level);
}

/* A bound on the square of the fastest that it can bob or rock, in rad/s. */
static inline double body_frequency_squared(const body *b, const surroundings *around) {
  return around->density * sea_gravity(around->sea) * b->stiffness;
}

/* Points round its centre of mass, to be found to a share of its radius. */
static inline sea_points body_points(const body *b, double time, const vec3x4 *offsets,
                                     uint32_t groups, double share) {
  return (sea_points){time,         b->position, offsets, groups, (float)(share * b->radius),
                      &b->wake.felt};
}

/* Whether a hull, turned and placed so, is between a tank's walls. */
bool body_fits(const plimsoll_hull *hull, double scale, const plimsoll_motion *motion,
               const sea_basin *basin);

static inline void body_wake(body *b) {
  retire_wake(&b->retirement);
  sleep_rouse(&b->sleep);
}

/* Marks its loads as out of date, after a change to anything that they depend on. */
static inline void body_touch(body *b) {
  loads_expire(&b->loads);
  sleep_rouse(&b->sleep);
}

#endif
