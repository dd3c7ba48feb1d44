/* The plane that best parts two convex hulls. */
#ifndef PLIMSOLL_CONTACT_DISTANCE_H
#define PLIMSOLL_CONTACT_DISTANCE_H

#include "contact/touch.h"

typedef struct parting {
  touch at;
  uint32_t vertices[2]; /* of each hull, the one that reaches furthest towards the other */
} parting;

/* The plane with this unit normal. Its gap is no more than the true one. */
parting parting_along(const placement *a, const placement *b, dvec3 normal);
/* Starts from a parting, and gives that of the closest points once `a` is moved `lift` along its
 * normal. It may stop short at a gap over `enough`. False if the hulls then overlap. */
bool parting_improve(parting *p, const placement *a, const placement *b, double lift,
                     double enough);

#endif
