/* Symmetric 6 by 6 matrices, by Jacobi's method. */
#ifndef PLIMSOLL_RADIATION_EIGEN_H
#define PLIMSOLL_RADIATION_EIGEN_H

#include "math/doubles.h"

/* Leaves the eigenvalues on the diagonal of `a`, and their vectors in the columns of `v`. */
void diagonalise(double a[6][6], double v[6][6]);
/* Removes any negative eigenvalues. With `root`, it then takes the square root. */
void make_positive(double a[6][6], bool root);

#endif
