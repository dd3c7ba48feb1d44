/* Loose water in a hull's hollows. It lies level in each, and what stands over a rim runs out, or
 * on into the next. Lengths are the hull's own, and results are in world axes from the body's
 * centre of mass. */
#ifndef PLIMSOLL_HYDROSTATICS_LOOSE_H
#define PLIMSOLL_HYDROSTATICS_LOOSE_H

#include "hydrostatics/still.h"

typedef struct pools {
  const plimsoll_hull *hull;
  const double *volumes; /* one for each hollow */
  const bool *swamped;   /* likewise; the water in such a hollow is the sea's */
  const bool *plugged;   /* likewise, or NULL; the sea closes such a hollow's rim, and traps air */
} pools;

typedef struct loose_water {
  double volume;
  dvec3 moment;
  double xx, xz, zz; /* the second moments of its surfaces, each about its own centre */
  bool spills;       /* some has run out */
} loose_water;

/* The heights of a hollow's openings to the sea, or to a swamped hollow. With none, `low` is
 * INFINITY. */
span rim_heights(const pools *water, int index, versors rotation, dvec3 center);

/* The water that stays in at this attitude. */
loose_water loose_water_at(const pools *water, versors rotation, dvec3 center);

#endif
