/* Cargo. A body in another's hollow meets the water inside that hollow, and not the sea. */
#ifndef PLIMSOLL_WORLD_SHELTER_H
#define PLIMSOLL_WORLD_SHELTER_H

#include "world/surroundings.h"

typedef struct shelter_state {
  /* As a guest: the water that it meets. */
  bool within, was_within;
  double level;
  dvec3 velocity;
  load lift; /* of that water, at the end of the last tick */
  /* As a host. */
  load cargo; /* the reaction to its guests' lift */
} shelter_state;

/* Before each tick's offers: notes the last tick's lift, and turns the body out. */
void shelter_reset(body *b);
/* Takes the guest in, if it is in one of the host's hollows. */
void shelter_offer(body *host, body *guest);

#endif
