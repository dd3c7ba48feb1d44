/* Whether and how a loaded hull floats in still water. A hollow keeps the sea out while its
 * whole rim is clear, traps air while its whole rim is under, and is open to the sea otherwise.
 * Lengths are the hull's own. */
#ifndef PLIMSOLL_HYDROSTATICS_STABILITY_H
#define PLIMSOLL_HYDROSTATICS_STABILITY_H

#include "hydrostatics/settle.h"

typedef struct vessel {
  plimsoll_hull *hull;
  dvec3 center;  /* of mass, in mesh axes */
  double volume; /* of water that weighs as much */
  bool open;
  const double *water;         /* the volume in each hollow */
  double atmosphere;           /* the air's pressure, as a head of water */
  const density_steps *fluids; /* may be NULL */
  versors start;               /* as it is set down; no hollow traps more air than it could then */
} vessel;

typedef struct attitude {
  balance balance;
  double freeboard; /* to the rim at which it would swamp, or else to the top */
  double flooded;   /* the volume of the hollows that are open to the sea */
  double plugs;     /* the sea under trapped air, which is part of the loose water */
  versors rotation;
  bool floats, holds_air;
  bool swamped, traps_air; /* in more than crevices */
  bool awash;              /* its waterplane is its top, and is measured just under that */
  bool wet[MAX_HOLLOWS];   /* the sea is in it, with or without air over that */
} attitude;

/* Floats it from a rotation, free to turn on the axes given. */
attitude vessel_float(const vessel *v, versors rotation, bool rolls, bool pitches);

/* Floats it with no heel, free to trim. It keeps an even keel if it balances there, though
 * unstably, and if it sinks. */
attitude vessel_upright(const vessel *v);

/* Whether the sea has got into more than crevices since an earlier attitude, or has sunk it. */
bool vessel_floods(const vessel *v, const attitude *before, const attitude *after);

/* Where it comes to rest from a rotation. It does not stay on an unstable balance. */
attitude vessel_rest(const vessel *v, versors rotation, bool rolls, bool pitches);

/* Holds it upright with the water this far over its lowest point, whatever it weighs. */
attitude vessel_hold(const vessel *v, double draft);

/* Writes the stable attitudes at which it floats, the most stable first, and returns how many. A
 * neutral family, such as a lying cylinder's, is given once. */
int vessel_poses(const vessel *v, attitude out[PLIMSOLL_MAX_POSES]);

#endif
