#include "radiation/eigen.h"

#include <string.h>

void diagonalise(double a[6][6], double v[6][6]) {
  for (int n = 0; n < 36; n++) v[n / 6][n % 6] = n / 6 == n % 6;
  for (int turn = 0; turn < 8 * 36; turn++) {
    int p = turn / 6 % 6, q = turn % 6;
    /* Rounding alone must not turn the axes of a shape that is alike about two of them. */
    if (p >= q || fabs(a[p][q]) <= 1e-7 * sqrt(fabs(a[p][p] * a[q][q]))) continue;
    double ratio = (a[q][q] - a[p][p]) / (2 * a[p][q]);
    double t = copysign(1, ratio) / (fabs(ratio) + sqrt(ratio * ratio + 1));
    double c = 1 / sqrt(t * t + 1), s = t * c;
    for (int k = 0; k < 18; k++) {
      int i = k % 6;
      double *x = k < 6 ? &a[i][p] : k < 12 ? &a[p][i] : &v[i][p];
      double *y = k < 6 ? &a[i][q] : k < 12 ? &a[q][i] : &v[i][q];
      double first = *x;
      *x = c * first - s * *y;
      *y = s * first + c * *y;
    }
  }
}

void make_positive(double a[6][6], bool root) {
  double v[6][6], values[6];
  diagonalise(a, v);
  for (int k = 0; k < 6; k++) values[k] = root ? sqrt(greater(0, a[k][k])) : greater(0, a[k][k]);
  memset(a, 0, 36 * sizeof(double));
  for (int n = 0; n < 216; n++)
    a[n / 36][n / 6 % 6] += v[n / 36][n % 6] * v[n / 6 % 6][n % 6] * values[n % 6];
}
