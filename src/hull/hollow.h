/* Spaces in a hull that hold air until water comes in through an opening. */
#ifndef PLIMSOLL_HULL_HOLLOW_H
#define PLIMSOLL_HULL_HOLLOW_H

#include "math/doubles.h"
#include "plimsoll.h"

/* The last is for the shell of a hull that has capped openings. */
enum { MAX_HOLLOWS = PLIMSOLL_MAX_HOLLOWS + 1, OUTSIDE = -1 };

typedef struct rim_point {
  dvec3 point;   /* in mesh axes */
  double length; /* of the edge that it stands for */
  int beyond;    /* the hollow that water spilling out here runs into, or OUTSIDE */
  /* Working space, shared by every body of the hull: heights from a body's centre of mass. */
  double height, sea;
} rim_point;

typedef struct opening {
  rim_point *points, *end;
  double area, length;
  int neighbour; /* the hollow that it leads to, or OUTSIDE */
} opening;

typedef struct hollow {
  /* Closed, with a lid on each opening. It is the hull itself where the openings are those that a
   * repair capped, and such a hollow counts only for a body that is `open`. */
  plimsoll_hull *space;
  opening *openings, *end; /* none where it is sealed */
  rim_point *points;       /* of them all */
} hollow;

/* False for a bad rim, or when memory runs out. `hollow_count` bounds the numbers in the rims. */
bool hollow_set_rims(hollow *h, const plimsoll_rim *rims, uint32_t count, uint32_t hollow_count);

static inline bool is_sealed(const hollow *h) { return h->openings == h->end; }

#endif
