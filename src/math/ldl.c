// build: hot
#include "math/ldl.h"

/* A body's matrices are summed in floats. */
#define LEAST_PIVOT_6 1e-7

typedef struct factors {
  int stride;      /* between the rows of L, and of A */
  double *l;       /* under the diagonal */
  double *inverse; /* of each pivot, and 0 for an unknown that is left out */
} factors;

/* The rest is a row at a time, so that six rows can be unrolled and any other count need not be. */

KERNEL void factor_row(factors f, const double *a, int i, double least_pivot, bool left_out) {
  const double diagonal = a[i * f.stride + i];
  double pivot = diagonal, scaled[LDL_MOST], *l = f.l + i * f.stride;
  for (int j = 0; j < i; j++) {
    scaled[j] = a[i * f.stride + j];
    for (int k = 0; k < j; k++) scaled[j] -= scaled[k] * f.l[j * f.stride + k];
    l[j] = scaled[j] * f.inverse[j];
    pivot -= scaled[j] * l[j];
  }
  f.inverse[i] = left_out ? 0 : 1 / greater(pivot, least_pivot * diagonal);
}

KERNEL void substitute_forward(factors f, int i, double *x) {
  for (int j = 0; j < i; j++) x[i] -= f.l[i * f.stride + j] * x[j];
}

KERNEL void substitute_back(factors f, int i, int count, double *x) {
  x[i] *= f.inverse[i];
  for (int j = count - 1; j > i; j--) x[i] -= f.l[j * f.stride + i] * x[j];
}

void ldl_solve(int count, const double a[LDL_MOST][LDL_MOST], double least_pivot, double x[]) {
  double l[LDL_MOST * LDL_MOST], inverse[LDL_MOST];
  const factors f = {LDL_MOST, l, inverse};
  for (int i = 0; i < count; i++) {
    factor_row(f, (const double *)a, i, least_pivot, false);
    substitute_forward(f, i, x);
  }
  for (int i = count; i-- > 0;) substitute_back(f, i, count, x);
}

KERNEL void factor6(factors f, const double a[6][6], uint32_t locked) {
  UNROLLED for (int i = 0; i < 6; i++)
      factor_row(f, (const double *)a, i, LEAST_PIVOT_6, locked >> i & 1);
}

KERNEL void substitute6(factors f, uint32_t locked, double x[6]) {
  double y[6];
  memcpy(y, x, sizeof y);
  UNROLLED for (int i = 0; i < 6; i++) substitute_forward(f, i, y);
  UNROLLED for (int i = 5; i >= 0; i--) {
    substitute_back(f, i, 6, y);
    x[i] = y[i] = locked >> i & 1 ? 0 : y[i];
  }
}

void mat6_solve(const double a[6][6], uint32_t locked, double x[6]) {
  double l[6 * 6], inverse[6];
  const factors f = {6, l, inverse};
  factor6(f, a, locked);
  substitute6(f, locked, x);
}

void mat6_invert(const double a[6][6], uint32_t locked, double inverse[6][6]) {
  double l[6 * 6], pivots[6];
  const factors f = {6, l, pivots};
  factor6(f, a, locked);
  _Pragma("GCC unroll 1") for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++) inverse[i][j] = i == j;
    substitute6(f, locked, inverse[i]);
  }
}
