/* The flow of water through the openings of one compartment. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_WATER_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_WATER_H

#include "world/loads/flood/compartments.h"

/* A tick's trade with the sea, and what runs out to other compartments. What runs in from those is
 * left to their turns. */
void pass_water(compartments *all, int index);

#endif
