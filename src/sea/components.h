/* The component table that every wave model reduces to. Private to sea/. */
#ifndef PLIMSOLL_SEA_COMPONENTS_H
#define PLIMSOLL_SEA_COMPONENTS_H

#include "sea/beach.h"
#include "sea/cascades/cascades.h"
#include "sea/models/airy.h"
#include "sea/sea.h"

/* A component as the kernels want it. d is the unit direction. */
typedef struct terms {
  double turns_x, turns_z, turns_t, turns; /* t in turns: per metre, per second, and the constant */
  extremes most;
  float kx, kz;        /* half turns per metre */
  float decay;         /* k / ln 2 */
  float a, ax, az;     /* a, h d */
  float sx, sz;        /* k a d */
  float sxx, sxz, szz; /* k h d d^T */
  float omega;
  float ux, uy, uz;  /* omega times ax, a and az */
  float setdown, ss; /* k a^2 / 2, (k a)^2 */
  float flatness;    /* tanh(k depth) */
  float lever;
  float drifting;         /* omega, times the share of its Stokes drift that the water has */
  float drift_x, drift_z; /* that times k a^2 d */
  bool rides;
} terms;

/* What plimsoll_sea_heights remembers about four points. */
typedef struct height_memory {
  f32x4 x, z;
  f32x4 start_x, start_z; /* the guess that the solve began from */
  f32x4 rest_x, rest_z;   /* its answer */
  f32x4 rate_x, rate_z;
} height_memory;

struct plimsoll_sea {
  ledger *blocks; /* which has this, and all that it points to but the whitecaps */
  sea_spec spec;  /* what it is, or is blending to */
  double time;    /* of the latest update */
  uint32_t count;
  component now[SEA_MAX_COMPONENTS];
  terms terms[SEA_MAX_COMPONENTS];
  sea_site site;
  bool modulated; /* some waves ride others */
  bool plain;     /* its surface is just the sum of its components */
  bool circular;  /* and they are all true deep-water waves */
  /* The share of the waves' Stokes drift that is kept. It is 0 if none has any, and under 1 in a
   * sea so steep that the water would outrun them. */
  float drift_kept;
  float reach;     /* sum of the greater of a and h */
  float squeeze;   /* the likely sum of k h */
  float steepness; /* sum of s, the most that a wave strains the water along any axis */
  float strain;    /* the likely sum of s */
  float curvature; /* the likely sum of k s, which bounds how fast the Jacobian changes */

  struct {
    bool active;
    double start, duration;
    double gravity_from, depth_from;
    uint32_t kept; /* the components after these are fading out */
    component from[SEA_MAX_COMPONENTS], to[SEA_MAX_COMPONENTS];
  } blend;

  /* The waves that hulls are refined for: those that a blend ends with, or a storm's at its peak.
   */
  component typical[PLIMSOLL_MAX_WAVES];
  uint32_t typical_count;
  sea_beach beach;
  plimsoll_inversion inversion;
  int inversion_steps;
  cascades *cascades;          /* NULL until it has been an `fft` sea */
  struct whitecaps *whitecaps; /* NULL until they are drawn */
  wakes *wakes;                /* NULL unless its world has them */

  struct {
    height_memory *groups;
    uint32_t capacity, used;
    double time;
  } memory;
};

/* What many waves of random phase add up to, but for rare moments: their sum, or four standard
 * deviations if that is less. */
static inline double likely(double sum, double squares) { return lesser(sum, sqrt(8 * squares)); }

/* The Jacobians at which foam starts, and is complete. */
void sea_foam_limits(const plimsoll_sea *sea, double *start, double *full);

/* Fills everything that follows from `now`. */
void sea_derive(plimsoll_sea *sea);

/* Each wave's phase at an origin. Every lane has its own, for points that lie far apart. */
typedef struct sea_frame {
  f32x4 phase[SEA_MAX_COMPONENTS];
  double time, x[LANES], z[LANES];
} sea_frame;

void sea_frame_at(const plimsoll_sea *sea, double time, double x, double z, sea_frame *f);
void sea_frame_at_each(const plimsoll_sea *sea, double time, const double x[LANES],
                       const double z[LANES], sea_frame *f);

typedef struct sea_field {
  vec3x4 displacement, velocity, acceleration;
  f32x4 drift_x, drift_z;  /* Stokes drift, which `velocity` leaves out, before `drift_kept` */
  vec3x4 by_x, by_b, by_z; /* derivatives of the displacement */
  f32x4 lift;              /* the sums in the pressure */
  vec3x4 lift_slope;
  f32x4 depth;
} sea_field;

/* `rest` is measured from the frame's origins. Where no point is under the surface, the lift and
 * the derivatives by b are left out. */
void sea_incident(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest, sea_field *out);
/* Adds what a wall reflects of that. */
void wall_reflect(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest, sea_field *f);

static inline void sea_flow(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest,
                            sea_field *out) {
  sea_incident(sea, frame, rest, out);
  if (has_wall(&sea->site)) wall_reflect(sea, frame, rest, out);
}

/* How many times each wave is met: at a wall, it and its image are in step. */
static inline double sea_images(const plimsoll_sea *sea) { return 1 + has_wall(&sea->site); }

static inline uint32_t cascade_count(const plimsoll_sea *sea) {
  return sea->cascades ? sea->cascades->count : 0;
}

KERNEL vec3x4 with_current(const plimsoll_sea *sea, vec3x4 velocity) {
  velocity.x += (float)sea->site.current.velocity[0];
  velocity.z += (float)sea->site.current.velocity[1];
  return velocity;
}

/* The least upward part of a surface's normal that the drift follows. It matters only near a fold.
 */
#define LEAST_UPWARD 0.2f

/* The water's velocity, but for the current. The drift does not move the waves, so it climbs them.
 */
KERNEL vec3x4 with_drift(const plimsoll_sea *sea, const sea_field *f) {
  if (sea->drift_kept == 0) return f->velocity;
  const f32x4 x = sea->drift_kept * f->drift_x, z = sea->drift_kept * f->drift_z;
  const vec3x4 normal = cross3x4((vec3x4){f->by_z.x, f->by_z.y, 1 + f->by_z.z},
                                 (vec3x4){1 + f->by_x.x, f->by_x.y, f->by_x.z});
  const f32x4 climb = -(x * normal.x + z * normal.z) / max4(splat(LEAST_UPWARD), normal.y);
  return add3x4(f->velocity, (vec3x4){x, climb, z});
}

/* The phase in half turns, reduced in double precision so that the float loses nothing. */
static inline float phase_at(const terms *wave, double time, double x, double z) {
  double turns = wave->turns_x * x + wave->turns_z * z - wave->turns_t * time + wave->turns;
  return (float)(2 * (turns - rint(turns)));
}

/* Inversion by Newton's method with cubic regularisation (Nesterov and Polyak, 2006).
 *
 * The displacement is the gradient of a potential, so the rest point under a world point is a
 * minimum of |p|^2 / 2 + potential(p) - x.p. Adding this shift to the Jacobian's diagonal makes
 * every step go downhill, also where the surface folds, with no line search. It vanishes with the
 * residual, so the last steps are Newton's own. `least` is the Jacobian's least eigenvalue. */
KERNEL f32x4 newton_shift(const plimsoll_sea *sea, f32x4 least, f32x4 residual) {
  f32x4 cubic = 0.5f * (sqrt4(least * least + (4.0f / 3) * sea->curvature * residual) - least);
  /* No eigenvalue exceeds 1 + steepness, so a step with over half of that always descends. */
  f32x4 enough = 0.6f * (1 + sea->steepness) - least;
  return max4(splat(0), min4(cubic, enough));
}

/* Whether the error that a step of length `step` leaves is within the tolerance. */
KERNEL mask4 newton_converged(const plimsoll_sea *sea, f32x4 least, f32x4 shift, f32x4 step,
                              float tolerance) {
  return step * (shift + sea->curvature * step) <= tolerance * max4(splat(0.02f), least);
}

enum { NEWTON_MAX_STEPS = 48 };

#endif
