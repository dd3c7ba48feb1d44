/* Which bodies make waves, and which feel them. loads/waves/wake_source.c does the making. */
#ifndef PLIMSOLL_WORLD_WAKES_WAKES_H
#define PLIMSOLL_WORLD_WAKES_WAKES_H

#include "world/body/slots.h"

/* Who has a patch. */
typedef struct wake_lease {
  double claim; /* its maker's strongest of late */
  bool ending;  /* it is fading out, for a stronger claim */
} wake_lease;

/* Before a tick: gives patches to the bodies that make the most waves. */
void wakes_lease(wake_lease leases[MAX_WAKES], const slots *bodies, const surroundings *around);
/* After one: moves the patches on to `time`, and tells each body which of them it feels. */
void wakes_advance(const slots *bodies, const surroundings *around, double time);
/* Once they have been turned on or off: no body makes or feels any. */
void wakes_forget(const slots *bodies);

#endif
