// build: warm
/* Walls reflect waves as if the water's mirror images lay beyond them, so the patch is filled with
 * those. */
#include "sea/wake/wake.h"

#include "coefficients.h"

/* In cells. A wall that is this far off is none. */
#define DISTANT 1e6

/* For each row or column, the one inside the walls that it is an image of. */
static void fold(const wake *w, const sea_site *site, int axis, int from[SHEET_SIDE]) {
  const double half = site->basin.half[0] > 0 ? site->basin.half[axis] : INFINITY;
  const double origin = w->origin[axis] + site->current.shift[axis];
  const double end = axis == 0 ? lesser(half, site->wall) : half;
  /* In half cells. */
  const double low = rint(2 * greater(-DISTANT, (-half - origin) / w->cell));
  const double span = greater(2, rint(2 * lesser(DISTANT, (end - origin) / w->cell)) - low);
  const int first = (int)rintf(w->middle[axis]) - SHEET_SIDE / 2;
  for (int i = first; i < first + SHEET_SIDE; i++) {
    const double inside = low + fabs(2 * i - low - 2 * span * rint((2 * i - low) / (2 * span)));
    from[sheet_wrap(i)] = sheet_wrap((int)clamp(inside / 2, first, first + SHEET_SIDE - 1));
  }
}

void wake_reflect(wake *w, const sea_site *site, sheet field, float h) {
  int columns[SHEET_SIDE] = {0}, rows[SHEET_SIDE] = {0};
  fold(w, site, 0, columns);
  fold(w, site, 1, rows);
  float sum[2] = {0};
  for (int i = 0; i < SHEET_SIDE * SHEET_SIDE; i++) {
    const int z = i / SHEET_SIDE, x = i % SHEET_SIDE;
    const complex4 *image = &field[rows[z]][columns[x] / LANES];
    sum[0] += field[z][x / LANES].re[x % LANES] = image->re[columns[x] % LANES];
    sum[1] += field[z][x / LANES].im[x % LANES] = image->im[columns[x] % LANES];
  }
  if (has_wall(site)) return;
  /* The mean is the tank's level, which is counted already. */
  const float kept = 1 / (1 + TANK_WAVE_DECAY * h), each = 1.0f / (SHEET_SIDE * SHEET_SIDE);
  for (int i = 0; i < SHEET_SIDE * SHEET_GROUPS; i++) {
    complex4 *at = &field[i / SHEET_GROUPS][i % SHEET_GROUPS];
    *at = (complex4){(at->re - sum[0] * each) * kept, (at->im - sum[1] * each) * kept};
  }
}
