/* The fast Fourier transform of a square grid, for four fields at once. */
#ifndef PLIMSOLL_MATH_FFT_H
#define PLIMSOLL_MATH_FFT_H

#include "math/simd.h"
#include "plimsoll_draw.h"

/* Modes go up to FFT_BAND cycles a side, so that each has four samples a wavelength. */
enum { FFT_SIDE = PLIMSOLL_GRID_SIDE, FFT_BAND = FFT_SIDE / 4 };

typedef struct complex4 {
  f32x4 re, im;
} complex4;

KERNEL complex4 complex_times(complex4 a, complex4 b) {
  return (complex4){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}
KERNEL complex4 complex_plus(complex4 a, complex4 b) {
  return (complex4){a.re + b.re, a.im + b.im};
}
KERNEL complex4 complex_minus(complex4 a, complex4 b) {
  return (complex4){a.re - b.re, a.im - b.im};
}

/* In radix 4. The inputs lie `apart`, and the second is turned by `power` of the root of unity. */
KERNEL void fft_butterfly(complex4 *at, size_t apart, const complex4 *roots, size_t power) {
  complex4 a = at[0], b = at[apart], c = at[2 * apart], d = at[3 * apart];
  if (power) {
    b = complex_times(b, roots[power]);
    c = complex_times(c, roots[2 * power]);
    d = complex_times(d, roots[3 * power]);
  }
  complex4 even = complex_plus(a, c), odd = complex_plus(b, d), across = complex_minus(a, c);
  complex4 turned = {d.im - b.im, b.re - d.re};
  at[0] = complex_plus(even, odd);
  at[apart] = complex_plus(across, turned);
  at[2 * apart] = complex_minus(even, odd);
  at[3 * apart] = complex_minus(across, turned);
}

typedef complex4 fft_grid[FFT_SIDE][FFT_SIDE];

/* The row or column of the mode with this many cycles a side: its digits in base 4, reversed. */
KERNEL int fft_place(int cycles) { return (cycles & 3) << 4 | (cycles & 12) | (cycles & 48) >> 4; }

/* Replaces the modes, each at its fft_place, with the samples of their sum. */
void fft_inverse(fft_grid grid);

#endif
