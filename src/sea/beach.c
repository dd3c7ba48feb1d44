#include "sea/beach.h"

#define BREAKER_INDEX 0.78

/* The group velocity over the frequency, where t is tanh(k depth). */
static double group_length(double k, double depth, double t) {
  return (1 + k * depth * (1 - t * t) / t) / (2 * k);
}

static void shoal(const sea_beach *beach, const offshore *sea, const component *c, f32x4 *row) {
  const f32x4 *bed = beach->rows[0];
  double kx = c->k * cos(c->direction), kz = c->k * sin(c->direction);
  double flatness = tanh(c->k * sea->depth), omega = sqrt(sea->gravity * c->k * flatness);
  /* The small constant is for a wave that runs along the shore, and brings no flux to it. */
  double flux = group_length(c->k, sea->depth, flatness) * (fabs(kx) / c->k + 0.01);
  double sway = c->amplitude > 0 ? c->sway * flatness / c->amplitude : 0;
  double phase = 0, last = 0, phases[BEACH_NODES];
  for (int n = 0; n < BEACH_NODES; n++) {
    double depth = greater(BEACH_FILM, bed[n][0]);
    double k =
        depth < sea->depth ? greater(c->k, sea_wavenumber(omega, sea->gravity, depth)) : c->k;
    double t = flatness * c->k / k; /* by the dispersion relation */
    double across = copysign(sqrt(greater(0, k * k - kz * kz)), kx);
    double a = c->amplitude * sqrt(flux / (group_length(k, depth, t) * (fabs(across) / k + 0.01)));
    double h = sway * a / (k * t);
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

void beach_tabulate(sea_beach *beach, const polyline *line, const offshore *sea) {
  double first = line->points[0][0], last = line->points[line->count - 1][0];
  /* The two end cells are level, so that the table can be extended from them. */
  beach->step = greater(last - first, 1e-3) / (BEACH_NODES - 5);
  beach->start = first - 2 * beach->step;
  beach->revision++;
  f32x4 *bed = beach->rows[0];
  for (int n = 0; n < BEACH_NODES; n++)
    bed[n] = splat((float)polyline_at(line, beach->start + n * beach->step));
  for (uint32_t i = 0; i < sea->count; i++) shoal(beach, sea, &sea->waves[i], beach->rows[1 + i]);

  /* Shorewards from the deepest water. What has broken on a bar does not grow again. */
  int deepest = 0;
  for (int n = 0; n < BEACH_NODES; n++) deepest = bed[n][0] > bed[deepest][0] ? n : deepest;
  for (int way = -1; way <= 1; way += 2) {
    double left = 1;
    for (int n = way < 0 ? deepest : deepest + 1; n >= 0 && n < BEACH_NODES; n += way) {
      double sum = 1e-30, squares = 1e-60;
      for (uint32_t i = 1; i <= sea->count; i++) {
        double a = beach->rows[i][n][1];
        sum += a;
        squares += a * a;
      }
      /* One wave's height, or the significant height of many. */
      left =
          lesser(left, BREAKER_INDEX * greater(0, bed[n][0]) / lesser(2 * sum, sqrt(8 * squares)));
      for (uint32_t i = 1; i <= sea->count; i++)
        beach->rows[i][n] *= (f32x4){1, (float)left, (float)left, (float)left};
    }
  }
}

extremes beach_extremes(const sea_beach *beach, uint32_t index, float kx, float kz) {
  const f32x4 *row = beach->rows[1 + index];
  extremes most = {0};
  for (int n = 0; n + 1 < BEACH_NODES; n++) {
    double across = PI * (kx + 2 * (row[n + 1][0] - row[n][0]) / beach->step), along = PI * kz;
    double k = sqrt(across * across + along * along), a = row[n][1];
    double size = greater(a, sqrt((double)row[n][2] * row[n][2] + (double)row[n][3] * row[n][3]));
    most = (extremes){greater(most.reach, size), greater(most.strain, k * size),
                      greater(most.curvature, k * k * size), greater(most.bend, k * k * a)};
  }
  return most;
}
