/* The filter that gives wave damping its memory. It passes a mode's natural frequency as it is, and
 * nothing of a constant. */
#ifndef PLIMSOLL_RADIATION_BAND_PASS_H
#define PLIMSOLL_RADIATION_BAND_PASS_H

#include "math/simd.h"

/* Its damping ratio. Wave damping is broad: it falls to half about an octave either side. */
#define BREADTH 0.6f

/* For each of six modes, in a `radiation`'s units. */
typedef struct band_pass {
  float passed[6], held[6];
} band_pass;

/* w' = f (2 z (u - w) - x) and x' = f w, by the midpoint rule, which cannot add energy. `angle` is
 * the frequency times the step. */
KERNEL void band_pass_step4(f32x4 *passed, f32x4 *held, f32x4 input, f32x4 angle) {
  const f32x4 half = angle / 2;
  const f32x4 middle =
      (*passed + half * (2 * BREADTH * input - *held)) / (1 + half * (2 * BREADTH + half));
  *passed = 2 * middle - *passed;
  *held += 2 * half * middle;
}

KERNEL void band_pass_step(band_pass *state, int mode, float input, float angle) {
  f32x4 passed = splat(state->passed[mode]), held = splat(state->held[mode]);
  band_pass_step4(&passed, &held, splat(input), splat(angle));
  state->passed[mode] = passed[0];
  state->held[mode] = held[0];
}

/* As if the input had always been so. */
static inline void band_pass_start(band_pass *state, int mode, float input) {
  state->passed[mode] = 0;
  state->held[mode] = 2 * BREADTH * input;
}

#endif
