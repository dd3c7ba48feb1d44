/* How a linear wave's motion fades with depth. */
#ifndef PLIMSOLL_SEA_MODELS_AIRY_H
#define PLIMSOLL_SEA_MODELS_AIRY_H

#include "math/simd.h"

/* Below this k times depth, the orbits shrink linearly towards the bed to within a float's
 * precision, and the exponentials that describe them would cancel. */
#define SHALLOWEST 0.003

/* H and V of sea/flow.c, at a level between the bed and the surface. */
KERNEL void fade_with_depth(f32x4 k, f32x4 flatness, f32x4 depth, f32x4 b, f32x4 *across,
                            f32x4 *up) {
  f32x4 fade = *across = *up = exp2_negative4(LOG2_E * k * b);
  if (isinf(depth[0])) return;
  f32x4 mirrored = exp2_negative4(LOG2_E * k * (-2 * depth - b));
  *up = (fade - mirrored) * (0.5f + 0.5f / flatness);
  *across = (fade + mirrored) * (0.5f + 0.5f * flatness);
}

#endif
