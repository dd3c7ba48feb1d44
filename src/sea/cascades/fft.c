/* Cooley and Tukey (1965) in radix 4, decimated in time. Lanes are fields, so none is shuffled. */
#include "sea/cascades/fft.h"

KERNEL complex4 times(complex4 a, complex4 b) {
  return (complex4){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}
KERNEL complex4 plus(complex4 a, complex4 b) { return (complex4){a.re + b.re, a.im + b.im}; }
KERNEL complex4 minus(complex4 a, complex4 b) { return (complex4){a.re - b.re, a.im - b.im}; }

/* One pass over a stretch of memory, in which the four inputs of a butterfly lie `apart`, and `run`
 * neighbours share the power of the root of unity that the first is turned by. */
KERNEL void pass(complex4 *at, const complex4 *roots, size_t span, size_t run) {
  size_t apart = span * run;
  for (const complex4 *end = at + FFT_SIDE * run; at < end; at += 3 * apart) {
    for (size_t power = 0; power < FFT_SIDE / 4; power += FFT_SIDE / 4 / span) {
#pragma GCC unroll 1
      for (const complex4 *last = at + run; at < last; at++) {
        complex4 a = at[0], b = at[apart], c = at[2 * apart], d = at[3 * apart];
        if (power) {
          b = times(b, roots[power]);
          c = times(c, roots[2 * power]);
          d = times(d, roots[3 * power]);
        }
        complex4 even = plus(a, c), odd = plus(b, d), across = minus(a, c);
        complex4 turned = {d.im - b.im, b.re - d.re};
        at[0] = plus(even, odd);
        at[apart] = plus(across, turned);
        at[2 * apart] = minus(even, odd);
        at[3 * apart] = minus(across, turned);
      }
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
