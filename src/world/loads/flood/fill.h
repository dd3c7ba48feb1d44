/* Puts water into a body that is dry. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_FILL_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_FILL_H

#include "world/loads/flood/flood.h"

/* Whether a hollow can hold water. */
bool flood_counts(const flood_state *own, const rigid_body *b, int index);
/* From the lowest point up, to one level in every hollow. Sealed ones take none unless there are no
 * others. The volume is before scaling, and what does not fit is left out. */
void flood_fill(flood_state *own, const rigid_body *b, double volume);

#endif
