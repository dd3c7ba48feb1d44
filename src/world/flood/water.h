/* The flow of water through the openings of one tank. */
#ifndef PLIMSOLL_WORLD_FLOOD_WATER_H
#define PLIMSOLL_WORLD_FLOOD_WATER_H

#include "world/flood/tanks.h"

/* A tick's trade with the sea, and what runs out to other tanks. What runs in from those is left to
 * their turns. */
void pass_water(tanks *all, int index);

#endif
