// build: warm
#include "sea/beach.h"

#include "coefficients.h"

/* In metres. The square of a smaller one could be subnormal, which is slow. */
#define LEAST_AMPLITUDE 1e-12

/* The group velocity over the frequency, where t is tanh(k depth). */
static double group_length(double k, double depth, double t) {
  return (1 + k * depth * (1 - t * t) / t) / (2 * k);
}

/* For a wave whose amplitude and sway are 1 offshore. */
static void shoal(const sea_beach *beach, const offshore *sea, const component *c, f32x4 *row) {
  const f32x4 *bed = beach->rows[0];
  double kx = c->k * cos(c->direction), kz = c->k * sin(c->direction);
  double flatness = tanh(c->k * sea->depth), omega = sqrt(sea->gravity * c->k * flatness);
  /* The small constant is for a wave that runs along the shore, and brings no flux to it. */
  double flux = group_length(c->k, sea->depth, flatness) * (fabs(kx) / c->k + 0.01);
  double phase = 0, last = 0, phases[BEACH_NODES];
  for (int n = 0; n < BEACH_NODES; n++) {
    double depth = greater(BEACH_FILM, bed[n][0]);
    double k =
        depth < sea->depth ? greater(c->k, sea_wavenumber(omega, sea->gravity, depth)) : c->k;
    double t = flatness * c->k / k; /* by the dispersion relation */
    double across = copysign(sqrt(greater(0, k * k - kz * kz)), kx);
    double a = sqrt(flux / (group_length(k, depth, t) * (fabs(across) / k + 0.01)));
    double h = flatness * a / (k * t);
    if (n > 0) phase += (last + across - 2 * kx) * beach->step / (4 * PI);
    last = across;
    phases[n] = phase;
    row[n] = (f32x4){0, (float)a, (float)(h * across), (float)(h * kz)};
  }
  /* The phase at the origin stays as it is written. */
  double at = -beach->start / beach->step;
  int n = (int)clamp(at, 0, BEACH_NODES - 2);
  double origin = phases[n] + (at - n) * (phases[n + 1] - phases[n]);
  origin -= rint(origin - phase / 2);
  for (n = 0; n < BEACH_NODES; n++) row[n][0] = (float)(phases[n] - origin);
}

/* Shoals each wave that is not as it was. A storm changes only their heights. */
static void shoal_all(sea_beach *beach, const offshore *sea) {
  for (uint32_t i = 0; i < sea->count; i++) {
    const component *c = &sea->waves[i];
    shoaled *wave = &beach->waves[i];
    if (wave->k == c->k && wave->direction == c->direction && wave->gravity == sea->gravity)
      continue;
    shoal(beach, sea, c, wave->row);
    wave->k = c->k, wave->direction = c->direction, wave->gravity = sea->gravity;
  }
}

/* The share of the waves' height that is left at each node, shorewards from the deepest water. What
 * has broken on a bar does not grow again. */
static void find_unbroken(const sea_beach *beach, const offshore *sea, float left[BEACH_NODES]) {
  const f32x4 *bed = beach->rows[0];
  float sums[BEACH_NODES] = {0}, squares[BEACH_NODES] = {0};
  for (uint32_t i = 0; i < sea->count; i++) {
    const float amplitude = (float)sea->waves[i].amplitude;
    for (int n = 0; amplitude > LEAST_AMPLITUDE && n < BEACH_NODES; n++) {
      const float a = amplitude * beach->waves[i].row[n][1];
      sums[n] += a;
      squares[n] += a * a;
    }
  }
  int deepest = 0;
  for (int n = 0; n < BEACH_NODES; n++) deepest = bed[n][0] > bed[deepest][0] ? n : deepest;
  for (int way = -1; way <= 1; way += 2) {
    double least = 1;
    for (int n = way < 0 ? deepest : deepest + 1; n >= 0 && n < BEACH_NODES; n += way) {
      /* One wave's height, or the significant height of many. */
      const double height = lesser(2 * sums[n], sqrtf(8 * squares[n])) + 1e-30;
      left[n] = (float)(least = lesser(least, BREAKER_INDEX * greater(0, bed[n][0]) / height));
    }
  }
}

bool beach_reserve(sea_beach *beach, ledger *blocks) {
  if (!beach->rows) beach->rows = ledger_calloc(blocks, 1 + PLIMSOLL_MAX_ROWS, sizeof *beach->rows);
  if (!beach->waves) beach->waves = ledger_calloc(blocks, PLIMSOLL_MAX_ROWS, sizeof *beach->waves);
  return beach->rows && beach->waves;
}

void beach_lay(sea_beach *beach, const polyline *line, double deepest) {
  double first = line->points[0][0], last = line->points[line->count - 1][0];
  /* The two end cells are level, so that the table can be extended from them. */
  const double step = greater(last - first, 1e-3) / (BEACH_NODES - 5), start = first - 2 * step;
  bool same = step == beach->step && start == beach->start && deepest == beach->deepest;
  for (int n = 0; n < BEACH_NODES; n++) {
    const float depth = (float)polyline_at(line, start + n * step);
    same &= depth == beach->rows[0][n][0];
    beach->rows[0][n] = splat(depth);
  }
  beach->step = step, beach->start = start, beach->deepest = deepest;
  for (int i = 0; i < PLIMSOLL_MAX_ROWS && !same; i++) beach->waves[i].k = 0;
}

void beach_tabulate(sea_beach *beach, const offshore *sea) {
  beach->revision++;
  shoal_all(beach, sea);
  float left[BEACH_NODES];
  find_unbroken(beach, sea, left);
  for (uint32_t i = 0; i < sea->count; i++) {
    const component *c = &sea->waves[i];
    const f32x4 size = c->amplitude > LEAST_AMPLITUDE
                           ? (f32x4){0, (float)c->amplitude, (float)c->sway, (float)c->sway}
                           : splat(0);
    for (int n = 0; n < BEACH_NODES; n++)
      beach->rows[1 + i][n] = beach->waves[i].row[n] * (size * left[n] + (f32x4){1});
  }
}

extremes beach_extremes(const sea_beach *beach, uint32_t index, float kx, float kz) {
  const f32x4 *row = beach->rows[1 + index];
  f32x4 most[4] = {0};
  for (int n = 0; n < BEACH_NODES; n += LANES) {
    f32x4 at[4] = {row[n], row[n + 1], row[n + 2], row[n + 3]};
    transpose4(at);
    /* The last cell is as the one before it. */
    const float beyond = n + LANES < BEACH_NODES ? row[n + LANES][0] : 2 * at[0][3] - at[0][2];
    const f32x4 next = {at[0][1], at[0][2], at[0][3], beyond};
    const f32x4 across = kx + (next - at[0]) * (float)(2 / beach->step);
    const f32x4 k = (float)PI * sqrt4(across * across + kz * kz);
    const f32x4 size = max4(at[1], sqrt4(at[2] * at[2] + at[3] * at[3]));
    most[0] = max4(most[0], size);
    most[1] = max4(most[1], k * size);
    most[2] = max4(most[2], k * k * size);
    most[3] = max4(most[3], k * k * at[1]);
  }
  return (extremes){greatest4(most[0]), greatest4(most[1]), greatest4(most[2]), greatest4(most[3])};
}
