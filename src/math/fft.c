// build: warm
/* Cooley and Tukey (1965) in radix 4, decimated in time. Lanes are fields, so none is shuffled. */
#include "math/fft.h"

/* One pass over a stretch of memory, in which the four inputs of a butterfly lie `apart`, and `run`
 * neighbours share the power of the root of unity that the first is turned by. */
KERNEL void pass(complex4 *at, const complex4 *roots, size_t span, size_t run) {
  size_t apart = span * run;
  for (const complex4 *end = at + FFT_SIDE * run; at < end; at += 3 * apart) {
    for (size_t power = 0; power < FFT_SIDE / 4; power += FFT_SIDE / 4 / span) {
#pragma GCC unroll 1
      for (const complex4 *last = at + run; at < last; at++) fft_butterfly(at, apart, roots, power);
    }
  }
}

void fft_inverse(fft_grid grid) {
  complex4 roots[FFT_SIDE];
  for (int i = 0; i < FFT_SIDE; i++)
    sincospi4(splat((float)i * (2.0f / FFT_SIDE)), &roots[i].im, &roots[i].re);
  /* The other rows hold only zeroes. */
  for (int row = -FFT_BAND; row <= FFT_BAND; row++) {
    for (size_t span = 1; span < FFT_SIDE; span *= 4) pass(grid[fft_place(row)], roots, span, 1);
  }
  for (size_t span = 1; span < FFT_SIDE; span *= 4) pass((complex4 *)grid, roots, span, FFT_SIDE);
}
