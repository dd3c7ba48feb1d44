/* Solving A x = b by A = L D L^T, for a positive definite A of which only the lower triangle is
 * read. Rounding may not take a pivot under a small share of its diagonal entry. */
#ifndef PLIMSOLL_MATH_LDL_H
#define PLIMSOLL_MATH_LDL_H

#include "math/doubles.h"
#include "math/simd.h"

enum { LDL_MOST = 32 };

/* In place, for `count` unknowns. `least_pivot` is that share. */
void ldl_solve(int count, const double a[LDL_MOST][LDL_MOST], double least_pivot, double x[]);

/* These two are for the six modes of a rigid body. They leave out those that have a bit in
 * `locked`, and give 0 for them. The first solves in place. */
void mat6_solve(const double a[6][6], uint32_t locked, double x[6]);
void mat6_invert(const double a[6][6], uint32_t locked, double inverse[6][6]);

#endif
