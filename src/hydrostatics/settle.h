/* The balance of a hull's weight and its buoyancy, and the attitude that it settles to. */
#ifndef PLIMSOLL_HYDROSTATICS_SETTLE_H
#define PLIMSOLL_HYDROSTATICS_SETTLE_H

#include "hydrostatics/loose.h"

typedef struct balance {
  flotation flotation;
  loose_water loose;
  double weight; /* of the body and its loose water, as a volume of water */
  dvec3 arm;     /* from their centre of gravity to the centre of buoyancy */
} balance;

static inline balance balance_of(flotation f, loose_water loose, double weight) {
  dvec3 gravity = loose.volume > 0 ? dscale(loose.moment, 1 / weight) : dvec(0, 0, 0);
  return (balance){f, loose, weight, dsub(f.under.center, gravity)};
}

/* Metacentric heights: GM = KB + BM - KG, less the free surface. BM is the waterplane's second
 * moment over the displaced volume. */
typedef struct stiffness {
  double roll, pitch; /* about world X, and about world Z */
  double coupling;
} stiffness;

stiffness balance_stiffness(const balance *b);

/* About the axis that has the least. */
static inline double weakest_of(stiffness s) {
  return (s.roll + s.pitch) / 2 -
         sqrt((s.roll - s.pitch) * (s.roll - s.pitch) / 4 + s.coupling * s.coupling);
}

typedef struct settling {
  bool rolls, pitches; /* whether it may turn about world X, and about world Z */
  double tolerance;    /* on the righting arm */
  const pools *water;  /* on top of the loading; may be NULL */
} settling;

/* Turns `rotation` downhill in energy until the righting arm is within the tolerance, which may be
 * at an unstable balance if it starts on one. */
balance hull_settle(plimsoll_hull *hull, versors *rotation, const loading *weight, settling how);

#endif
