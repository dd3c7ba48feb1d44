/* Water and air in a body's hollows.
 *
 * The sea presses on the hull's envelope, lids and all, and the water inside weighs on the body
 * from where it lies, with a level surface. It moves with the body as added mass does. How it comes
 * and goes is in exchange.c. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_FLOOD_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_FLOOD_H

#include "world/loads/load.h"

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

static inline double flood_volume(const flood_state *own, const rigid_body *b) {
  double volume = 0;
  for (int i = 0; i < b->hull->hollow_count; i++) volume += own->in[i].volume;
  return volume * cube(b->scale);
}

/* What is left of a displacement once the water inside is taken off. */
displacement flood_deduct(const flood_state *own, const rigid_body *b, displacement under);

#endif
