/* A hull's deck: the part of its top that is about level, where that is most of its plan. */
#ifndef PLIMSOLL_HYDROSTATICS_DECK_H
#define PLIMSOLL_HYDROSTATICS_DECK_H

#include "hull/hull.h"

/* Whether a face with this normal, in mesh axes, is level enough to be a deck. */
bool faces_up_as_deck(dvec3 normal);

/* The least height of the deck over the water, which is 0 once its edge is under. A hull that has
 * none, such as a raft of logs, gives its top without any mast or tower. It is INFINITY with no
 * deck and no mast, as for a ball, or with the deck to the side. */
double hull_deck_height(const plimsoll_hull *hull, versors rotation, dvec3 center, double level);

#endif
