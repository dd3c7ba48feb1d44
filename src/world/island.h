/* Islands: the sets of bodies that constraints join during a tick, and which share their substeps.
 */
#ifndef PLIMSOLL_WORLD_ISLAND_H
#define PLIMSOLL_WORLD_ISLAND_H

#include "world/body.h"

/* A body's part in the constraints of one tick. */
typedef struct member {
  body *body;            /* NULL where the slot takes no part */
  struct member *leader; /* towards the one that stands for its island */
  struct member *next;   /* in the island, which starts at its leader */
  bool onlooker;         /* it has moved already, and only learns whether anything is near it */
  bool constrained;      /* of a leader: a constraint acts in its island */

  /* For a solve of impulses. */
  double mobility[6][6];
  dvec3 motion[2];              /* velocity and spin */
  dvec3 unswept[2], heading[2]; /* that before the last sweep, and its change over the last few */

  struct line *lines; /* a leader's are the island's */

  /* The contacts'. */
  struct contact_pair *pairs; /* those where it is first; later, a leader's are the island's */
  double knock;               /* m/s that a blow may give it during the tick */
} member;

/* One member for each slot of a world. */
typedef struct islands {
  member *members;
  uint32_t count;
} islands;

/* Makes each member an island of its own. */
void islands_reset(islands *all);
void islands_join(member *a, member *b);
/* After the last join: points each member straight at its leader, and lists it there. */
void islands_gather(islands *all);

#endif
