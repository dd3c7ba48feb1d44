/* The plane that best parts two convex hulls. */
#ifndef PLIMSOLL_CONTACT_DISTANCE_H
#define PLIMSOLL_CONTACT_DISTANCE_H

#include "contact/manifold.h"

typedef struct separation {
  manifold_point at;
  uint32_t vertices[2]; /* of each hull, the one that reaches furthest towards the other */
} separation;

/* The plane with this unit normal. Its gap is no more than the true one. */
separation separation_along(const placement *a, const placement *b, dvec3 normal);
/* Starts from a separation, and gives that of the closest points once `a` is moved `lift` along its
 * normal. It may stop short at a gap over `enough`. False if the hulls then overlap. */
bool separation_improve(separation *p, const placement *a, const placement *b, double lift,
                        double enough);

#endif
