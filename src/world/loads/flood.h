/* Water in a body's hollows.
 *
 * The sea presses on the hull's envelope, lids and all, and the water inside weighs on the body
 * from where it lies, with a level surface. It moves with the body as added mass does. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_H

#include "world/surroundings.h"

/* The water in one hollow. */
typedef struct flood {
  double volume; /* before scaling */
  /* As the loads last saw it, from the centre of mass in world axes. */
  double level, area;
  dvec3 center;
} flood;

typedef struct flood_state {
  bool open; /* the openings that a repair capped are real */
  flood in[MAX_HOLLOWS];
} flood_state;

double flood_volume(const body *b);
/* What is left of a displacement once the water inside is taken off. */
displacement flood_deduct(const body *b, displacement under);

#endif
