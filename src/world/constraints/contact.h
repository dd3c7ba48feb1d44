/* Bodies that touch each other or the bed. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_CONTACT_H
#define PLIMSOLL_WORLD_CONSTRAINTS_CONTACT_H

#include "contact/manifold.h"
#include "world/constraints/sweep.h"

#define FRICTION 0.5
/* The share of a pair's slop that a point may be out by in a tick, once a solve has settled. */
#define SETTLED 1e-4

/* In floats, since a world keeps room for many. */
typedef struct contact_point {
  vec3s point, normal; /* as in a `manifold_point`, from the first body's centre of mass */
  float gap, slack;    /* m: as it was found, and as a solve may close it */
  vec3s impulse;       /* N s on the first body, in the latest half of a substep */
  float push;          /* the impulse that undoes an overlap */
  vec3s yield;         /* the velocity that a unit impulse along the normal gives it */
  float normal_mass, sliding_mass;
  vec3s change, heading; /* of the impulse: in the last sweep, and over the last few */
} contact_point;

typedef struct contact_pair {
  uint32_t first, second; /* slots, the smaller body first; the same slot twice for the bed */
  member *a, *b;
  struct contact_pair *next;
  bool near;
  /* An overlap too deep to have a surface of contact. Its one point slides the bodies apart. */
  bool tangled;
  double overlapped;    /* s for which an overlap has lasted */
  double slop;          /* m of overlap that is left alone */
  double step;          /* s, the substep that the impulses belong to */
  dvec3 offset;         /* from the second centre of mass to the first */
  versors rotations[2]; /* of the bodies, when the offset was found */
  /* Of the last search: the widest gap that it found all of, and how far they have moved since. */
  float reach, moved;
  bool cut_short; /* it had less reach than was asked of it */
  uint32_t count;
  contact_point
      *points; /* room for MAX_MANIFOLD_POINTS, which even a pair that is not in use has */
} contact_pair;

/* The points of the pairs that one growth of a world made room for. */
typedef struct point_block {
  struct point_block *earlier;
  contact_point points[][MAX_MANIFOLD_POINTS];
} point_block;

/* Working space for every slot of a world, and the pairs that last from tick to tick. */
typedef struct contact_state {
  member *members; /* of the present tick */
  member bed;
  tree_node *boxes; /* the leaves, and then their tree */
  struct {
    uint32_t slots, leaves; /* that the tree was built for */
    uint32_t refits;        /* since then */
  } tree;
  contact_pair *pairs;
  uint32_t pair_count, pair_capacity;
  point_block *block; /* the latest */
} contact_state;

/* Marks as `near` the pairs that may touch during a tick, adding those that are new. */
void broad_phase(contact_state *c, uint32_t count, const surroundings *around);
/* Puts a pair on a member's list. */
void pair_attach(contact_state *c, contact_pair *pair, member *owner);

/* Finds the points where a pair may touch within `h` seconds, keeping their impulses. */
void pair_update(contact_pair *pair, const surroundings *around, double h);
/* The substep in which nothing moves far past the points that were found. */
double pair_safe_step(const contact_pair *pair);

/* Before a drift, these stop the points from closing by more than their gaps, and ease overlaps.
 * After it, they stop the points that it closed from closing further. */
void impulses_prepare(member *leader, const substep *step) __attribute__((nonnull));
void impulses_warm_start(member *leader, const substep *step) __attribute__((nonnull));
void impulses_relax(member *leader, const substep *step, effort *spent) __attribute__((nonnull));
void impulses_finish(member *leader, const substep *step) __attribute__((nonnull));
/* Moves an island's bodies some of the way out of each other. It spoils their mobilities. */
void overlaps_undo(member *leader, double h) __attribute__((nonnull));

#endif
