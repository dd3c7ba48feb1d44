/* Puts water into a body that is dry. */
#ifndef PLIMSOLL_WORLD_FLOOD_FILL_H
#define PLIMSOLL_WORLD_FLOOD_FILL_H

#include "world/surroundings.h"

/* Whether a hollow can hold water. */
bool flood_counts(const body *b, int index);
/* From the lowest point up, to one level in every hollow. Sealed ones take none unless there are no
 * others. The volume is before scaling, and what does not fit is left out. */
void flood_fill(body *b, double volume);

#endif
