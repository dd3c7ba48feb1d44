/* The list of the forces, and a body's state for each. */
#ifndef PLIMSOLL_WORLD_BODY_LOADS_H
#define PLIMSOLL_WORLD_BODY_LOADS_H

#include "world/loads/applied/hand.h"
#include "world/loads/flood/flood.h"
#include "world/loads/parts/parts.h"
#include "world/loads/waves/drift.h"
#include "world/loads/waves/strain.h"
#include "world/loads/waves/wake_source.h"
#include "world/loads/waves/wave_damping.h"

/* The file `name.c` defines `name_load`. One with state of its own declares `name_state` in
 * `name.h`. Their order decides only the rounding of the sums. */
#define LOADS(PLAIN, WITH_STATE) \
  PLAIN(pressure)                \
  PLAIN(added_mass)              \
  PLAIN(diffraction)             \
  PLAIN(film)                    \
  WITH_STATE(wave_damping)       \
  WITH_STATE(drift)              \
  WITH_STATE(strain)             \
  PLAIN(planing)                 \
  PLAIN(lift)                    \
  PLAIN(wave_making)             \
  PLAIN(drag)                    \
  PLAIN(viscous_damping)         \
  WITH_STATE(flood)              \
  WITH_STATE(hand)               \
  WITH_STATE(parts)              \
  WITH_STATE(wake_source)        \
  PLAIN(internal)                \
  PLAIN(aerostatic)              \
  PLAIN(air)

/* The loads at the present pose. A substep ends with them, and the next begins with them. */
typedef struct loads_state {
  bool fresh; /* for body.h and body.c alone */
  bool wet;   /* water acts on it, from outside or within */
  mat3s turn; /* the flow's, which the added mass is in */
  accumulators sum;
  double inertia[6][6]; /* its own and the added mass, in world axes; the lower triangle */
  load contact;         /* the mean of the contacts' impulses over the last tick */
#define STATE(name) name##_state name;
  LOADS(SKIP, STATE)
#undef STATE
} loads_state;

#define NUMBER(name) name##_number,
enum { LOADS(NUMBER, NUMBER) LOAD_COUNT };
#undef NUMBER

/* Adds one load, by its place in the list. */
void loads_add_one(loads_state *own, int number, const flow *f);
/* Replaces the sums, the inertia and `wet` with those in this flow. */
void loads_find(loads_state *own, const flow *f);

/* Each of these calls that member of every load. */
lumped_loads loads_find_lumped(loads_state *own, const lumped_flow *f);
unsigned loads_demands(const loads_state *own, const rigid_body *b);
void loads_tick(loads_state *own, const rigid_body *b, const ambient *a, double time);
bool loads_reserve(loads_state *own, const plimsoll_hull *hull, ledger *blocks);
void loads_release(loads_state *own);
void loads_define(loads_state *own, const rigid_body *b, const redefinition *change);

/* Adds the added mass to a lower triangle in world axes. */
void loads_add_added_mass(const loads_state *own, const rigid_body *b, double density,
                          double out[6][6]);

#endif
