/* The sea as one field: surface height, water velocity and pressure. It knows nothing of bodies. */
#ifndef PLIMSOLL_SEA_H
#define PLIMSOLL_SEA_H

#include "math/doubles.h"
#include "math/simd.h"
#include "plimsoll_draw.h"
#include "sea/beach.h"
#include "sea/wake/wake.h"

enum { SEA_MAX_COMPONENTS = PLIMSOLL_MAX_ROWS };

/* Replaces the sea at `time`. With a `blend` of 0 it applies at once and as
 * written. Otherwise the old waves turn into the new over `blend` seconds (at once if that is under
 * a tick), and phases are rewritten to keep the surface continuous at the origin.
 */
plimsoll_status sea_set(plimsoll_sea *sea, const plimsoll_sea_def *def, double time, double blend);
/* Whether it is as this defines it, with no blend under way. */
bool sea_is(const plimsoll_sea *sea, const plimsoll_sea_def *def);
void sea_set_inversion(plimsoll_sea *sea, plimsoll_inversion method, int steps);
/* Moves a blend or a storm on to `time`. Queries use the waves as they were at the latest call. */
void sea_update(plimsoll_sea *sea, double time);

void sea_set_current(plimsoll_sea *sea, const plimsoll_current *current);

/* The least depth anywhere within `reach` of x. */
double sea_shallowest(const plimsoll_sea *sea, double x, double reach);

/* It lasts as long as the sea, and follows each change to it. */
const sea_site *sea_site_of(const plimsoll_sea *sea);
/* No water is further than this from its rest point along any axis. */
double sea_reach(const plimsoll_sea *sea);
/* The likely sum of k times the horizontal amplitude. The surface folds when it is 1 or more. */
double sea_steepness(const plimsoll_sea *sea);
/* The longest edge that strays from the waves by no more than `share` of their summed amplitudes,
 * and no more than `limit` metres. During a blend, these are the waves that it ends with. INFINITY
 * when any length will do. */
double sea_longest_chord(const plimsoll_sea *sea, double share, double limit);

/* Many waves as one. */
typedef struct wave_train {
  float k, k3;             /* the means of the wavenumber and of its cube */
  float frequency_squared; /* of that wavenumber, over gravity */
  float x, z;              /* their mean direction, which is shorter than 1 if they spread */
} wave_train;

/* The waves, each weighed by the energy that a floating body of this radius would not ride. */
wave_train sea_reflected(const plimsoll_sea *sea, double radius);

/* Points in the water, as offsets from an origin near them. */
typedef struct sea_points {
  double time;
  dvec3 origin;
  const vec3x4 *offsets;
  uint32_t groups;
  float tolerance;       /* m */
  const wake_view *felt; /* the wakes to include */
} sea_points;

/* Where the water now at four points rests, as offsets from them. Zeroes are a cold start. */
typedef struct sea_guess {
  vec3x4 rest;
  vec3x4 rate; /* m/s, the change of `rest` between the last two queries */
} sea_guess;

typedef struct sea_water {
  /* The pressure is rho g (level - y). It is negative in the air, and goes on growing under the
   * bed. Keeping y out of it preserves the precision of pressure differences across a small body
   * far down. */
  f32x4 level;
  vec3x4 velocity;
} sea_water;

/* Fills `water`, and updates `guesses`, which are `elapsed` seconds old; 0 if they are cold. */
void sea_water_at(const plimsoll_sea *sea, const sea_points *points, float elapsed,
                  sea_guess *guesses, sea_water *water);

/* How the water at four points changed between their last two samples. Zeroes are a cold start. */
typedef struct sea_trend {
  sea_water rate;
  float age; /* s for which the water has been carried forward since */
  uint32_t queries;
} sea_trend;

typedef struct sea_track {
  sea_trend *trends; /* one for each group */
  float leeway;      /* m, the error that carrying the water forward may cause */
  float speed;       /* m/s, of the fastest point through the water */
} sea_track;

/* As sea_water_at, for points that move smoothly. Where the error allows, it carries the water
 * forward in time in place of up to two samples in three, so `water` must still hold the last
 * answer. */
void sea_water_along(const plimsoll_sea *sea, const sea_points *points, float elapsed,
                     sea_guess *guesses, sea_water *water, const sea_track *track);

/* The acceleration is that of the water itself, not the change of velocity at a fixed point. In the
 * air, both are those of the surface below. */
typedef struct sea_motion {
  vec3x4 velocity, acceleration;
  vec3x4 wake_velocity; /* the part of the velocity that is the wakes' */
} sea_motion;

/* As sea_water_at, for the water's motion. */
void sea_motion_at(const plimsoll_sea *sea, const sea_points *points, float elapsed,
                   sea_guess *guesses, sea_motion *out);
typedef struct sea_particles {
  vec3x4 displacement, velocity, acceleration;
  vec3x4 normal;          /* of any length */
  f32x4 drift_x, drift_z; /* Stokes drift, which is part of the velocity */
} sea_particles;

/* The surface water that rests at four points, which the current and Stokes drift carry along. It
 * needs no inversion. */
void sea_follow(const plimsoll_sea *sea, double time, const double x[LANES], const double z[LANES],
                sea_particles *out);
/* Overwrites each `level` with the height of the surface over the point. */
void sea_surface_over(const plimsoll_sea *sea, const sea_points *points, sea_water *water);

void sea_set_basin(plimsoll_sea *sea, sea_basin basin);
void sea_set_wall(plimsoll_sea *sea, double x);

/* Gives it room for wakes, or takes that away and the wakes with it. It returns them, or NULL when
 * they are off or memory runs out. */
wakes *sea_allow_wakes(plimsoll_sea *sea, bool allowed);

/* As ledger_save and ledger_restore. */
size_t sea_save(plimsoll_sea *sea, unsigned char *out);
void sea_restore(plimsoll_sea *sea, const unsigned char *saved);

#endif
