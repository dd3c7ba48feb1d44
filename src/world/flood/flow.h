/* Moves water and air through a body's openings. docs/model.md gives the rules. */
#ifndef PLIMSOLL_WORLD_FLOOD_FLOW_H
#define PLIMSOLL_WORLD_FLOOD_FLOW_H

#include "world/surroundings.h"

/* Advances by a tick. The loads must be up to date. */
void flood_flow(body *b, const surroundings *around, double time);

#endif
