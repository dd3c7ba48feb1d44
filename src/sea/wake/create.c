/* A sea's room for wakes. */
#include "sea/wake/wake.h"

/* A mode's value is also that of its seven images, in the axes and the diagonals. */
static void put_mirrored(f32x4 table[SHEET_SIDE][SHEET_GROUPS], int row, int column, float value) {
  for (int image = 0; image < 4; image++) {
    const int a = image & 1 ? -row & (SHEET_SIDE - 1) : row;
    const int b = image & 2 ? -column & (SHEET_SIDE - 1) : column;
    table[a][b / LANES][b % LANES] = value;
    table[b][a / LANES][a % LANES] = value;
  }
}

static void tabulate(wakes *all, int row, int column) {
  const double x = sheet_cycles(column), z = sheet_cycles(row);
  const double square = (x * x + z * z) * (2 * PI / SHEET_SIDE) * (2 * PI / SHEET_SIDE);
  const double lowest = SOURCE_WAVENUMBERS[0], ratio = SOURCE_WAVENUMBERS[LANES - 1] / lowest;
  const double rung = (LANES - 1) * log(greater(sqrt(square), lowest) / lowest) / log(ratio);
  put_mirrored(all->rungs, row, column, (float)lesser(rung, LANES - 1));
  /* The first term undoes the blur of spreading a source bilinearly, and of reading a spline. */
  const double beyond = square / WAKE_SHORTEST, exponent = square / 4 - cube(beyond) * beyond;
  put_mirrored(all->admitted, row, column, exponent > -12 && square > 0 ? (float)exp(exponent) : 0);
}

wakes *wakes_create(ledger *blocks, const sea_site *site) {
  wakes *all = ledger_calloc(blocks, 1, sizeof *all);
  if (!all) return NULL;
  ledger_limit(all, offsetof(wakes, modes));
  all->site = site;
  for (int row = 0; row <= SHEET_SIDE / 2; row++) {
    for (int column = 0; column <= row; column++) tabulate(all, row, column);
  }
  return all;
}
