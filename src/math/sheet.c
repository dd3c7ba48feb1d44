// build: hot
/* Cooley and Tukey (1965), decimated in time: a pass in radix 2 and three in radix 4. A group of
 * columns is gathered, transformed in the first level of the cache, and written out turned. */
#include "math/sheet.h"

#include "math/doubles.h"

KERNEL void pass(complex4 *line, const complex4 *roots, int span) {
  for (int j = 0; j < span; j++) {
    const size_t power = (size_t)j * (SHEET_SIDE / 4 / span);
#pragma GCC unroll 1
    for (complex4 *at = line + j; at < line + SHEET_SIDE; at += (size_t)4 * span)
      fft_butterfly(at, span, roots, power);
  }
}

/* Where the pair of inputs n and n + 64 goes: at its digits in base 4, reversed. */
KERNEL size_t place_of(int n) { return 2 * (size_t)fft_place(n); }

void sheet_turn(sheet in, sheet out, int first, int count, sheet_way way) {
  complex4 roots[3 * SHEET_SIDE / 4], line[SHEET_SIDE];
  for (int i = 0; i < 3 * SHEET_SIDE / 4; i++)
    sincospi4(splat((float)i * (2.0f / SHEET_SIDE)), &roots[i].im, &roots[i].re);
  for (int n = first; n < first + count; n++) {
    const int group = n & (SHEET_GROUPS - 1);
    /* The transform to modes is that to samples, of the input backwards. */
    for (int i = 0; i < SHEET_SIDE / 2; i++) {
      const complex4 a = in[sheet_wrap(way * i)][group];
      const complex4 b = in[sheet_wrap(way * i + SHEET_SIDE / 2)][group];
      line[place_of(i)] = complex_plus(a, b);
      line[place_of(i) + 1] = complex_minus(a, b);
    }
    pass(line, roots, 2);
    pass(line, roots, 8);
    pass(line, roots, 32);
    for (size_t g = 0; g < SHEET_GROUPS; g++) {
      const complex4 *at = &line[LANES * g];
      f32x4 re[LANES] = {at[0].re, at[1].re, at[2].re, at[3].re};
      f32x4 im[LANES] = {at[0].im, at[1].im, at[2].im, at[3].im};
      transpose4(re);
      transpose4(im);
      UNROLLED for (int i = 0; i < LANES; i++) out[LANES * group + i][g] = (complex4){re[i], im[i]};
    }
  }
}

void sheet_transform(sheet field, sheet spare, sheet_way way) {
  sheet_turn(field, spare, 0, SHEET_GROUPS, way);
  sheet_turn(spare, field, 0, SHEET_GROUPS, way);
}
