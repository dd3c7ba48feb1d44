/* Cascades as part of a sea: how they follow its description, and what they add to its field. */
#ifndef PLIMSOLL_SEA_CASCADED_H
#define PLIMSOLL_SEA_CASCADED_H

#include "sea/components.h"

/* Moves the cascades `share` of the way through a blend, to the sea as it is at `when`. */
void cascaded_follow(plimsoll_sea *sea, double when, double share);
/* Adds a wave to `typical` for each cascade of the latest goal. */
void cascaded_list_typical(plimsoll_sea *sea);
void cascaded_flow(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest, sea_field *f);

#endif
