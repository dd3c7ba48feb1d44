/* Which bodies make waves, and which feel them. loads/stir.c does the making. */
#ifndef PLIMSOLL_WORLD_WAKES_WAKES_H
#define PLIMSOLL_WORLD_WAKES_WAKES_H

#include "world/surroundings.h"

typedef struct wake_state {
  wake *patch;    /* that it stirs, or NULL */
  uint32_t made;  /* a bit for each patch that holds its waves */
  bool strayed;   /* its patch no longer suits its place or its size */
  wake_view felt; /* of the others' */
} wake_state;

/* Who has a patch. */
typedef struct wake_lease {
  double claim; /* its maker's strongest of late */
  bool ending;  /* it is fading out, for a stronger claim */
} wake_lease;

/* A patch's cell, in metres, for this body. */
double wake_cell_for(const body *b);

/* Before a tick: gives patches to the bodies that make the most waves. */
void wakes_lease(plimsoll_world *world);
/* After one: moves the patches on, and tells each body which of them it feels. */
void wakes_advance(plimsoll_world *world);
/* Turns them on or off. False when memory runs out. */
bool wakes_allow(plimsoll_world *world, bool allowed);

#endif
