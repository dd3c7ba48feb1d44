/* Bodies that touch each other or the bed, and the tick that moves them together. */
#ifndef PLIMSOLL_WORLD_CONTACTS_H
#define PLIMSOLL_WORLD_CONTACTS_H

#include "contact/touch.h"
#include "world/body.h"

typedef struct contact_point {
  touch at;      /* its point is from the first body's centre of mass */
  dvec3 impulse; /* N s on the first body, in the latest half of a substep */
  double push;   /* the impulse that undoes an overlap; it moves bodies and leaves no velocity */
  double normal_mass, sliding_mass;
} contact_point;

/* A body's part in the contacts of one tick. */
typedef struct member {
  body *body;                 /* NULL for the bed */
  struct member *leader;      /* towards the one that stands for its island */
  struct member *next;        /* in the island, which starts at its leader */
  struct contact_pair *pairs; /* those where it is first; later, a leader's are the island's */
  double knock;               /* m/s that a blow may give it during the tick */
  double mobility[6][6];
  dvec3 motion[2]; /* velocity and spin */
} member;

typedef struct contact_pair {
  uint32_t first, second; /* slots, the smaller body first; the same slot twice for the bed */
  member *a, *b;
  struct contact_pair *next;
  bool near;
  /* An overlap too deep to have a surface of contact. Its one point slides the bodies apart. */
  bool tangled;
  double overlapped; /* s for which an overlap has lasted */
  double slop;       /* m of overlap that is left alone */
  double step;       /* s, the substep that the impulses belong to */
  dvec3 offset;      /* from the second centre of mass to the first */
  uint32_t count;
  contact_point points[MAX_TOUCHES];
} contact_pair;

/* Working space for every slot of a world, and the pairs that last from tick to tick. */
typedef struct contacts {
  member *members, bed;
  tree_node *boxes; /* the leaves, and then their tree */
  struct {
    uint32_t slots, leaves; /* that the tree was built for */
    uint32_t refits;        /* since then */
  } tree;
  contact_pair *pairs;
  uint32_t pair_count, pair_capacity;
} contacts;

/* Makes room for this many slots. On failure nothing is changed. */
bool contacts_reserve(contacts *c, uint32_t slots);
void contacts_free(contacts *c);
/* Links the first `count` members into islands. One without a body takes no part. */
void contacts_link(contacts *c, uint32_t count, const surroundings *around);

/* Finds the points where a pair may touch within `h` seconds, keeping their impulses. */
void pair_update(contact_pair *pair, const surroundings *around, double h);
/* The substep in which nothing moves far past the points that were found. */
double pair_safe_step(const contact_pair *pair);

/* Advances an island by one tick from `time`. */
void island_tick(member *leader, const surroundings *around, double time) __attribute__((nonnull));
/* Stops the points from closing by more than their gaps in a drift of `h` seconds, and eases
 * overlaps. */
void island_solve_before_drift(member *leader, double h) __attribute__((nonnull));
/* Stops the points that the drift closed from closing further. */
void island_solve_after_drift(member *leader, double h) __attribute__((nonnull));

#endif
