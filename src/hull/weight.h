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
/* At density 1, so that its mass is a volume of material, before scaling. A print's hull must have
 * its skin. */
weight material_weight(plimsoll_hull *hull, plimsoll_print print, double scale);

#endif
