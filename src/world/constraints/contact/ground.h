/* Where a body touches what never moves: the bed, a wall, and a tank's glass and table. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_CONTACT_GROUND_H
#define PLIMSOLL_WORLD_CONSTRAINTS_CONTACT_GROUND_H

#include "contact/manifold.h"
#include "world/state/rigid.h"

/* `p` is its hull, placed about its centre of mass. */
void ground_find(manifold *t, const rigid_body *b, const placement *p, const surroundings *around);

#endif
