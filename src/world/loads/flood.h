/* Water and air in a body's hollows.
 *
 * The sea presses on the hull's envelope, lids and all, and the water inside weighs on the body
 * from where it lies, with a level surface. It moves with the body as added mass does. How it comes
 * and goes is in world/flood/. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_H

#include "world/surroundings.h"

/* What is in one hollow. Volumes are before scaling. */
typedef struct flood {
  double volume; /* of water */
  double air;    /* at the surface's pressure */
  double guests; /* what the bodies in it displace */
  /* The pool as the loads last saw it, from the centre of mass in world axes. */
  double level, area;
  dvec3 center;
  bool drowned; /* the sea is over one of its openings */
} flood;

typedef struct flood_state {
  bool open; /* the openings that a repair capped are real */
  int room;  /* for how many hollows `in` was allocated */
  flood *in;
} flood_state;

double flood_volume(const body *b);
/* What is left of a displacement once the water inside is taken off. */
displacement flood_deduct(const body *b, displacement under);

#endif
