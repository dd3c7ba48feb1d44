/* Symmetric 6 by 6 matrices, over the modes of a rigid body: along x, y and z, and then about them.
 * A `lower` one is kept in its lower triangle alone. */
#ifndef PLIMSOLL_MATH_MAT6_H
#define PLIMSOLL_MATH_MAT6_H

#include "math/ldl.h"

KERNEL double mat6_entry(const double lower[6][6], int i, int j) {
  return j <= i ? lower[i][j] : lower[j][i];
}

/* out += factor * lower * v */
KERNEL void mat6_add_product(double out[6], double factor, const double lower[6][6],
                             const double v[6]) {
  UNROLLED for (int i = 0; i < 6; i++) {
    UNROLLED for (int j = 0; j < 6; j++) out[i] += factor * mat6_entry(lower, i, j) * v[j];
  }
}

/* lower += factor * mode * mode^T */
KERNEL void mat6_add_outer(double lower[6][6], double factor, const double mode[6]) {
  UNROLLED for (int i = 0; i < 6; i++) {
    UNROLLED for (int j = 0; j <= i; j++) lower[i][j] += factor * mode[i] * mode[j];
  }
}

/* The generalised direction (d, r x d), of a force along d that acts at r. */
KERNEL void mode_at(double mode[6], dvec3 point, dvec3 direction) {
  dstore(mode, direction);
  dstore(mode + 3, dcross(point, direction));
}

/* The rest take whole matrices. */

/* Leaves the eigenvalues on the diagonal of `a`, and their vectors in the columns of `v`. */
void mat6_diagonalise(double a[6][6], double v[6][6]);
/* Sets any negative eigenvalues to 0. */
void mat6_make_positive(double a[6][6]);
/* The same, and then takes the symmetric square root. */
void mat6_root(double a[6][6]);

#endif
