/* A hull in still water: what it displaces, and the level at which it floats.
 * Lengths are the hull's own, and results are in world axes from the centre of mass. */
#ifndef PLIMSOLL_HYDROSTATICS_STILL_H
#define PLIMSOLL_HYDROSTATICS_STILL_H

#include "hull/hull.h"

/* Fluids of several densities, as a sum of buoyancies: each is that of what lies under a `depth`
 * from the surface, times a `share` of the density that volumes are measured in. */
typedef struct density_steps {
  int count; /* 0 for one fluid, in a vacuum */
  struct {
    double depth, share;
  } steps[PLIMSOLL_MAX_LAYERS + 2];
} density_steps;

typedef struct loading {
  dvec3 center;  /* of mass, in mesh axes */
  double volume; /* that it displaces */
  /* Spaces within the hull that are open to the sea, and so give no buoyancy. */
  plimsoll_hull *const *flooded;
  int flooded_count;
  const density_steps *fluids; /* may be NULL */
} loading;

typedef struct flotation {
  double level;       /* of the water */
  double bottom, top; /* of the hull; hull_cut leaves them out */
  displacement under;
  double area;       /* of the waterplane */
  double x, z;       /* its centre */
  double xx, xz, zz; /* its second moments, about that */
} flotation;

/* The difference between the waterplane's principal moments. */
static inline double flotation_spread(const flotation *f) {
  return sqrt((f->xx - f->zz) * (f->xx - f->zz) + 4 * f->xz * f->xz);
}

/* The angle from world X to the waterplane's long axis, towards Z. A round one has 0. */
static inline double flotation_heading(const flotation *f) {
  return flotation_spread(f) > 1e-3 * (f->xx + f->zz) ? atan2(2 * f->xz, f->xx - f->zz) / 2 : 0;
}

/* What it displaces when it is wholly under water. */
static inline double hull_capacity(const plimsoll_hull *hull, const loading *weight) {
  double capacity = hull->solid.volume;
  for (int i = 0; i < weight->flooded_count; i++) capacity -= weight->flooded[i]->solid.volume;
  return capacity;
}

/* With the water at a given level. */
flotation hull_cut(plimsoll_hull *hull, versors rotation, dvec3 center, double level);
/* The same, less its flooded spaces, and with `bottom` and `top`. */
flotation hull_immerse(plimsoll_hull *hull, versors rotation, const loading *weight, double level);
/* The heights of its lowest and highest points. */
span hull_extent(plimsoll_hull *hull, versors rotation, dvec3 center);
/* With the water at the level that floats it. */
flotation hull_float(plimsoll_hull *hull, versors rotation, const loading *weight);
/* The same, from a guess at that level. */
flotation hull_float_near(plimsoll_hull *hull, versors rotation, const loading *weight,
                          double level);

#endif
