/* The cubic B-spline that every grid of the sea is read with. */
#ifndef PLIMSOLL_MATH_SPLINE_H
#define PLIMSOLL_MATH_SPLINE_H

#include "math/simd.h"

typedef struct spline {
  f32x4 weights, slopes; /* of four texels */
  int first;             /* right in its low 16 bits, which is enough for a grid that wraps */
} spline;

KERNEL spline spline_at(double texels) {
  double whole = floor(texels);
  float t = (float)(texels - whole);
  const f32x4 cubic = {-1, 3, -3, 1}, square = {3, -6, 3, 0}, linear = {-3, 0, 3, 0};
  /* Adding 1.5 * 2^52 leaves a whole number in the low bits, however far away the point is. */
  uint64_t bits;
  whole += 6755399441055744.0;
  memcpy(&bits, &whole, sizeof bits);
  return (spline){(((cubic * t + square) * t + linear) * t + (f32x4){1, 4, 1, 0}) * (1.0f / 6),
                  ((cubic * (3 * t) + 2 * square) * t + linear) * (1.0f / 6),
                  (int)((bits - 1) & UINT16_MAX)};
}

#endif
