// build: warm
/* A tank's walls reflect waves as if its mirror images lay beyond them, so the patch is filled with
 * those. */
#include "sea/wake/wake.h"

#include "coefficients.h"

/* For each row or column, the one inside the walls that it is an image of. */
static void fold(const wake *w, double half, double origin, int axis, int from[SHEET_SIDE]) {
  /* In half cells. */
  const double low = rint(2 * (-half - origin) / w->cell);
  const double span = greater(2, rint(2 * (half - origin) / w->cell) - low);
  const int first = (int)rintf(w->middle[axis]) - SHEET_SIDE / 2;
  for (int i = first; i < first + SHEET_SIDE; i++) {
    const double inside = low + fabs(2 * i - low - 2 * span * rint((2 * i - low) / (2 * span)));
    from[sheet_wrap(i)] = sheet_wrap((int)clamp(inside / 2, first, first + SHEET_SIDE - 1));
  }
}

void wake_reflect(wake *w, const sea_site *site, sheet field, float h) {
  int columns[SHEET_SIDE] = {0}, rows[SHEET_SIDE] = {0};
  fold(w, site->basin.half[0], w->origin[0] + site->current.shift[0], 0, columns);
  fold(w, site->basin.half[1], w->origin[1] + site->current.shift[1], 1, rows);
  float sum[2] = {0};
  for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++) {
    const int z = i / SHEET_SIDE, x = i % SHEET_SIDE;
    const complex4 *image = &field[rows[z]][columns[x] / LANES];
    sum[0] += field[z][x / LANES].re[x % LANES] = image->re[columns[x] % LANES];
    sum[1] += field[z][x / LANES].im[x % LANES] = image->im[columns[x] % LANES];
  }
  /* The mean is the tank's level, which is counted already. */
  const float kept = 1 / (1 + TANK_WAVE_DECAY * h), each = 1.0f / (SHEET_SIDE * SHEET_SIDE);
  for (int i = 0; i < SHEET_SIDE * SHEET_GROUPS; i++) {
    complex4 *at = &field[i / SHEET_GROUPS][i % SHEET_GROUPS];
    *at = (complex4){(at->re - sum[0] * each) * kept, (at->im - sum[1] * each) * kept};
  }
}
