#include "sea/models/spec.h"

bool is_cascaded(const sea_spec *spec) {
  return spec->model == SEA_FFT && spec->beach.count == 0 && spec->loop == 0;
}

double polyline_at(const polyline *line, double x) {
  const double(*p)[2] = line->points;
  int last = (int)line->count - 1, i = 0;
  while (i < last && p[i + 1][0] <= x) i++;
  if (i == last || x <= p[0][0]) return p[i][1];
  return p[i][1] + (p[i + 1][1] - p[i][1]) * (x - p[i][0]) / (p[i + 1][0] - p[i][0]);
}

double storm_peak(const polyline *storm) {
  int peak = 0;
  for (int i = 1; i < storm->count; i++) {
    if (storm->points[i][1] > storm->points[peak][1]) peak = i;
  }
  return storm->points[peak][0];
}
