/* The component table that every wave model reduces to. Private to sea/. */
#ifndef PLIMSOLL_SEA_COMPONENTS_H
#define PLIMSOLL_SEA_COMPONENTS_H

#include "sea/sea.h"

/* Moves the rest point p to p + a (K / k) cos t, at height a sin t, where
 * t = K.p - omega time + phase. */
typedef struct component {
  double k;         /* rad/m */
  double direction; /* rad */
  double amplitude; /* m */
  double omega;     /* rad/s */
  double phase;     /* rad */
} component;

/* A component as the kernels want it. d is the unit direction, and s = k a. */
typedef struct terms {
  double turns_x, turns_z, turns_t, turns; /* t in turns: per metre, per second, and the constant */
  float kx, kz;                            /* half turns per metre */
  float decay;                             /* k / ln 2 */
  float a, ax, az;                         /* a, a d */
  float sx, sz;                            /* s d */
  float sxx, sxz, szz;                     /* s d d^T */
  float omega;
  float setdown, ss; /* k a^2 / 2, s^2 */
} terms;

/* What plimsoll_sea_heights remembers about four points. */
typedef struct height_memory {
  f32x4 x, z;
  f32x4 start_x, start_z; /* the guess that the solve began from */
  f32x4 rest_x, rest_z;   /* its answer */
  f32x4 rate_x, rate_z;
} height_memory;

struct plimsoll_sea {
  uint32_t count;
  component now[SEA_MAX_COMPONENTS];
  terms terms[SEA_MAX_COMPONENTS];
  double gravity;
  float reach;     /* sum of a */
  float steepness; /* sum of k a */
  float curvature; /* sum of k^2 a, which bounds how fast the Jacobian changes */

  struct {
    bool active;
    double start, duration;
    double gravity_from, gravity_to;
    uint32_t kept; /* the components after these are fading out */
    component from[SEA_MAX_COMPONENTS], to[SEA_MAX_COMPONENTS];
  } blend;

  struct {
    height_memory *groups;
    uint32_t capacity, used;
    double time;
  } memory;
};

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
