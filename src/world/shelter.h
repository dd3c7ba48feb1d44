/* Cargo. A body in another's hollow meets the water inside that hollow, and not the sea. That
 * water rises round it, and so passes its weight on to the host. */
#ifndef PLIMSOLL_WORLD_SHELTER_H
#define PLIMSOLL_WORLD_SHELTER_H

#include "world/surroundings.h"

typedef struct shelter_state {
  /* The water that it meets. */
  bool within, was_within;
  bool stowed; /* the same, for a tank's level, which cannot wait for a tick to find out */
  double level;
  dvec3 velocity;
  double displaced; /* m^3 of that water, at the end of the last tick */
} shelter_state;

/* Before each tick's offers: notes what the body displaced, and turns it and its guests out. */
void shelter_reset(body *b, const surroundings *around);
/* Which of the host's hollows the guest is in, or -1. */
int shelter_find(const body *host, const body *guest);
/* Takes the guest in, if it is in one of the host's hollows. */
void shelter_offer(body *host, body *guest);

#endif
