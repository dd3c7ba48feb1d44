/* Cargo. A body in another's hollow meets the water inside that hollow, and not the sea. That
 * water rises round it, and so passes its weight on to the host. */
#ifndef PLIMSOLL_WORLD_BODY_SHELTER_H
#define PLIMSOLL_WORLD_BODY_SHELTER_H

#include "world/state/surroundings.h"

typedef struct body body;

typedef struct shelter_state {
  bool was_sheltered; /* in the last tick; the body's `ambient` has this one */
  bool stowed;        /* the same, for a tank's level, which cannot wait for a tick to find out */
  double displaced;   /* m^3 of the host's water, at the end of the last tick */
} shelter_state;

/* Before each tick's offers: notes what the body displaced, and turns it and its guests out. */
void shelter_reset(body *b);
/* Which of the host's hollows the guest is in, or -1. */
int shelter_find(const body *host, const body *guest);
/* Takes the guest in, if it is in one of the host's hollows. */
void shelter_offer(body *host, body *guest);

#endif
