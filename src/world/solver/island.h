/* Islands: the sets of bodies that constraints join during a tick, and which share their substeps.
 */
#ifndef PLIMSOLL_WORLD_SOLVER_ISLAND_H
#define PLIMSOLL_WORLD_SOLVER_ISLAND_H

#include "world/body/body.h"

/* A body's part in the constraints of one tick. */
typedef struct member {
  body *body;          /* NULL where the slot takes no part */
  struct member *root; /* towards the one that stands for its island */
  struct member *next; /* in the island, which starts at its root */
  bool sensor;         /* it has moved already, and only learns whether anything is near it */

  struct row *rows;           /* a root's are the island's */
  struct row *own_rows;       /* those with an end on it, while an island's are put in order */
  struct row *exclusions;     /* the rows from it that keep their two bodies from colliding */
  struct contact_pair *pairs; /* those where it is first; later, a root's are the island's */
  double speculative_speed;   /* m/s that a blow may give it, which widens its contacts' margin */

  double impulse[6]; /* that the constraints have given it in this tick */
  int supports; /* of those, that hold it stiffly up or down from something that cannot heave */

  /* For a solve of impulses. */
  double mobility[6][6];        /* the inverse of its mass matrix */
  dvec3 motion[2];              /* velocity and spin */
  dvec3 unswept[2], heading[2]; /* that before the last sweep, and its change over the last few */
  double inertia;               /* kg; its mass, unless it is being squeezed */
  double pressed;               /* the sum of its contacts' normal impulses, as sizes */
  dvec3 net;                    /* and as vectors */
  dvec3 wobble;  /* what Euler's equations add to its spin by the middle of a drift */
  double heft;   /* a root's is the mass, with added mass, of all in its island that can move */
  double give;   /* a root's is the compliance of a rigid row, for each metre of its `reach` */
  bool jointed;  /* a root's island has a row that excludes contact */
  bool struck;   /* a root's has a row that bears a blow, in the solve before a drift */
  int first_row; /* the place of its first, in the present block */
} member;

/* One member for each slot of a world. */
typedef struct islands {
  member *members;
  uint32_t count;
  struct row *rows; /* those attached since the reset, the latest first */
} islands;

/* Makes each member an island of its own. */
void islands_reset(islands *all);
void islands_join(member *a, member *b);
/* Puts a row in this tick's solves, and joins its ends, which must be set. */
void islands_attach(islands *all, struct row *r);
/* The filter for pairs: false where a row between them excludes contact. */
bool members_may_collide(const member *a, const member *b);
/* After the last join: points each member straight at its root, and lists it and its rows there. */
void islands_gather(islands *all);

/* Whether it carries impulses from one row to another. */
static inline bool member_moves(const member *m) { return m && !rigid_is_fixed(&m->body->state); }

/* Whether any constraint acts in an island. */
static inline bool island_is_constrained(const member *root) { return root->rows || root->pairs; }

#endif
