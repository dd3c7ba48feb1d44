/* A sheet is one complex field on a periodic square, with four neighbours along x in the lanes. */
#ifndef PLIMSOLL_MATH_SHEET_H
#define PLIMSOLL_MATH_SHEET_H

#include "math/fft.h"

enum { SHEET_SIDE = PLIMSOLL_SHEET_SIDE, SHEET_GROUPS = SHEET_SIDE / LANES };

/* The spare group keeps a column's rows from all falling in one set of the cache. */
typedef complex4 sheet[SHEET_SIDE][SHEET_GROUPS + 1];

typedef enum sheet_way { SHEET_TO_MODES = -1, SHEET_TO_SAMPLES = 1 } sheet_way;

/* An index of any sign, brought onto the sheet. */
KERNEL int sheet_wrap(int index) { return index & (SHEET_SIDE - 1); }
/* The cycles a side of the mode in a row, and of those in a group's lanes. */
KERNEL int sheet_cycles(int row) { return row < SHEET_SIDE / 2 ? row : row - SHEET_SIDE; }
KERNEL f32x4 sheet_cycles4(int group) {
  return (float)sheet_cycles(LANES * group) + (f32x4){0, 1, 2, 3};
}

/* Half of a Fourier transform: that of `count` groups of columns from `first`, which wrap. Each
 * column is written as a row of `out`, whose other rows are left alone. Neither way is scaled. */
void sheet_turn(sheet in, sheet out, int first, int count, sheet_way way);
/* The whole transform, in place. */
void sheet_transform(sheet field, sheet spare, sheet_way way);

#endif
