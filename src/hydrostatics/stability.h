/* Whether and how a loaded hull floats in still water. A hollow keeps the sea out while its
 * whole rim is clear, and is open to it otherwise. Lengths are the hull's own. */
#ifndef PLIMSOLL_HYDROSTATICS_STABILITY_H
#define PLIMSOLL_HYDROSTATICS_STABILITY_H

#include "hydrostatics/settle.h"

typedef struct vessel {
  plimsoll_hull *hull;
  dvec3 center;  /* of mass, in mesh axes */
  double volume; /* of water that weighs as much */
  bool open;
  const double *water; /* the volume in each hollow */
  bool traps_air;      /* a hollow whose whole rim is under water keeps the air that is above it */
} vessel;

typedef struct attitude {
  versors rotation;
  balance balance;
  bool floats, swamped, holds_air, traps_air;
  bool awash;       /* its waterplane is its top, and is measured just under that */
  double freeboard; /* to the lowest clear rim, or else to the top */
} attitude;

/* Floats it from a rotation, free to turn on the axes given. */
attitude vessel_float(const vessel *v, versors rotation, bool rolls, bool pitches);

/* Where it comes to rest from a rotation. It does not stay on an unstable balance. */
attitude vessel_rest(const vessel *v, versors rotation, bool rolls, bool pitches);

/* Holds it upright with the water this far over its lowest point, whatever it weighs. */
attitude vessel_hold(const vessel *v, double draft);

/* Writes the stable attitudes at which it floats, the most stable first, and returns how many. A
 * neutral family, such as a lying cylinder's, is given once. */
int vessel_poses(const vessel *v, attitude out[PLIMSOLL_MAX_POSES]);

#endif
