/* Eigenvalues, by the cyclic Jacobi method. */
#include "math/mat6.h"

enum { SWEEPS = 8 };

typedef struct plane_rotation {
  double cosine, sine;
} plane_rotation;

/* The smaller of the two that make a[p][q] zero. */
static plane_rotation rotation_for(double a[6][6], int p, int q) {
  const double ratio = (a[q][q] - a[p][p]) / (2 * a[p][q]);
  const double tangent = copysign(1, ratio) / (fabs(ratio) + sqrt(ratio * ratio + 1));
  const double cosine = 1 / sqrt(tangent * tangent + 1);
  return (plane_rotation){cosine, tangent * cosine};
}

static void rotate(double *x, double *y, plane_rotation by) {
  const double first = *x;
  *x = by.cosine * first - by.sine * *y;
  *y = by.sine * first + by.cosine * *y;
}

static void annihilate(double a[6][6], double v[6][6], int p, int q) {
  /* Rounding alone must not turn the axes of a shape that is alike about two of them. */
  if (fabs(a[p][q]) <= 1e-7 * sqrt(fabs(a[p][p] * a[q][q]))) return;
  const plane_rotation by = rotation_for(a, p, q);
  for (int i = 0; i < 6; i++) rotate(&a[i][p], &a[i][q], by);
  for (int i = 0; i < 6; i++) rotate(&a[p][i], &a[q][i], by);
  for (int i = 0; i < 6; i++) rotate(&v[i][p], &v[i][q], by);
}

void mat6_diagonalise(double a[6][6], double v[6][6]) {
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++) v[i][j] = i == j;
  }
  for (int sweep = 0; sweep < SWEEPS; sweep++) {
    for (int p = 0; p < 6; p++) {
      for (int q = p + 1; q < 6; q++) annihilate(a, v, p, q);
    }
  }
}

/* a = V f(eigenvalues) V^T */
static void map_eigenvalues(double a[6][6], double (*f)(double)) {
  double v[6][6], values[6];
  mat6_diagonalise(a, v);
  for (int k = 0; k < 6; k++) values[k] = f(a[k][k]);
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++) {
      a[i][j] = 0;
      for (int k = 0; k < 6; k++) a[i][j] += v[i][k] * v[j][k] * values[k];
    }
  }
}

static double positive_part(double value) { return greater(0, value); }
static double positive_root(double value) { return sqrt(greater(0, value)); }

void mat6_make_positive(double a[6][6]) { map_eigenvalues(a, positive_part); }
void mat6_root(double a[6][6]) { map_eigenvalues(a, positive_root); }
