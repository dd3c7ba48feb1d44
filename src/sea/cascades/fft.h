/* The fast Fourier transform of a square grid, for four fields at once. */
#ifndef PLIMSOLL_SEA_CASCADES_FFT_H
#define PLIMSOLL_SEA_CASCADES_FFT_H

#include "math/simd.h"
#include "plimsoll_draw.h"

/* Modes go up to FFT_BAND cycles a side, so that each has four samples a wavelength. */
enum { FFT_SIDE = PLIMSOLL_GRID_SIDE, FFT_BAND = FFT_SIDE / 4 };

typedef struct complex4 {
  f32x4 re, im;
} complex4;

typedef complex4 fft_grid[FFT_SIDE][FFT_SIDE];

/* The row or column of the mode with this many cycles a side: its digits in base 4, reversed. */
KERNEL int fft_place(int cycles) { return (cycles & 3) << 4 | (cycles & 12) | (cycles & 48) >> 4; }

/* Replaces the modes, each at its fft_place, with the samples of their sum. */
void fft_inverse(fft_grid grid);

#endif
