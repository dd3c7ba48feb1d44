/* A mass, and how it is spread. Lengths are in mesh axes, before scaling. */
#ifndef PLIMSOLL_HULL_WEIGHT_H
#define PLIMSOLL_HULL_WEIGHT_H

#include "hull/hull.h"

typedef struct weight {
  double mass;
  dvec3 center;
  double gyration[3][3]; /* the inertia about that centre, over the mass */
} weight;

/* By the parallel axis theorem. */
weight weights_combine(const weight *parts, size_t count);

#endif
