/* Touches between two convex hulls, which one plane always parts. */
#ifndef PLIMSOLL_CONTACT_CONVEX_H
#define PLIMSOLL_CONTACT_CONVEX_H

#include "contact/touch.h"

/* As touches_find, from a guess at the normal, which may be of any length. It returns false, and
 * finds nothing, if they overlap by more than the depth that is believed. */
bool touches_find_convex(touches *t, const placement *a, const placement *b, dvec3 guess);

#endif
