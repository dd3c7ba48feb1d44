/* Moves water and air through a body's openings. docs/model.md gives the rules. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_EXCHANGE_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_EXCHANGE_H

#include "world/loads/flood/flood.h"

/* The flood load's `tick`. */
void flood_exchange(const rigid_body *b, const ambient *a, double time, void *state);

#endif
