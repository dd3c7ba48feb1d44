/* The contact manifold of two convex hulls, which one plane always parts. */
#ifndef PLIMSOLL_CONTACT_CONVEX_H
#define PLIMSOLL_CONTACT_CONVEX_H

#include "contact/manifold.h"

/* As manifold_find, from a guess at the normal, which may be of any length. It returns false, and
 * finds nothing, if they overlap by more than the depth that is believed. */
bool manifold_find_convex(manifold *t, const placement *a, const placement *b, dvec3 guess);

#endif
