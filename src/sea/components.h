/* The component table that every wave model reduces to. Private to sea/. */
#ifndef PLIMSOLL_SEA_COMPONENTS_H
#define PLIMSOLL_SEA_COMPONENTS_H

#include "sea/sea.h"

/* Moves the rest point p to p + h (K / k) cos t, at height a sin t, where
 * t = K.p - omega time + phase. */
typedef struct component {
  double k;         /* rad/m */
  double direction; /* rad */
  double amplitude; /* m, a */
  double sway;      /* m, h */
  double omega;     /* rad/s */
  double phase;     /* rad */
} component;

/* A component as the kernels want it. d is the unit direction. */
typedef struct terms {
  double turns_x, turns_z, turns_t, turns; /* t in turns: per metre, per second, and the constant */
  float kx, kz;                            /* half turns per metre */
  float decay;                             /* k / ln 2 */
  float a, ax, az;                         /* a, h d */
  float sx, sz;                            /* k a d */
  float sxx, sxz, szz;                     /* k h d d^T */
  float omega;
  float setdown, ss; /* tanh(k depth) k a^2 / 2, (k a)^2 */
  /* See profile_of in water.c. With q = exp(-2 k depth): */
  float cosh_scale, sinh_scale; /* 1 / (1 + q), 1 / (1 - q) */
  float k_tanh, k_coth;         /* k tanh(k depth), k coth(k depth) */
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
  double gravity, depth;
  bool circular;   /* deep water, and h = a in every wave */
  float reach;     /* sum of the greater of a and h */
  float squeeze;   /* sum of k h */
  float steepness; /* sum of s, the most that a wave strains the water along any axis */
  float curvature; /* sum of k s, which bounds how fast the Jacobian changes */

  struct {
    bool active;
    double start, duration;
    double gravity_from, gravity_to;
    double depth_from, depth_to;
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
