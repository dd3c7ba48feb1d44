/* The clock, the water and the bodies. */
#ifndef PLIMSOLL_WORLD_H
#define PLIMSOLL_WORLD_H

#include "math/equal.h"
#include "world/constraints/constraints.h"
#include "world/constraints/contact/contacts.h"
#include "world/wakes/wakes.h"

struct plimsoll_world {
  ledger *blocks; /* which has this, and all that it owns but the scratch space */
  plimsoll_sea *sea;
  surroundings around;
  plimsoll_physics physics;
  double start; /* s; the time is this plus whole ticks, so that it never drifts */
  uint64_t ticks;
  double density_target;
  uint32_t density_ticks; /* left until the target is reached */

  wake_lease leases[MAX_WAKES];

  plimsoll_tank tank; /* all 0 without one */
  double brimming;    /* m^3 over its rim, which has yet to spill */

  panel_solves *solves; /* NULL until there is a body */

  flow_scratch scratch;

  slots slots;
  islands islands;
  constraints constraints;
  contact_state contacts;
};

static inline double world_time(const plimsoll_world *world) {
  return world->start + (double)world->ticks / PLIMSOLL_TICKS_PER_SECOND;
}

/* Each of these is NULL for an id that names no living body. */
slot *world_slot(plimsoll_world *world, plimsoll_body_id id);
body *world_body(plimsoll_world *world, plimsoll_body_id id);
/* Its loads are brought up to date. */
body *world_loaded_body(plimsoll_world *world, plimsoll_body_id id);
line *world_line(plimsoll_world *world, plimsoll_line_id id);
joint *world_joint(plimsoll_world *world, plimsoll_joint_id id);

/* For a reading of a constraint that has had no tick: the island that one of its rows is in, with
 * its loads up to date. The islands are free between ticks. */
member *world_island_of(plimsoll_world *world, const row *r);

/* Tells the bodies that the sea or the water is not what it was. */
void world_invalidate_bodies(plimsoll_world *world);
/* The same for a change that comes at once. The cheap tiers follow the water from tick to tick, and
 * must not take a jump for its motion. */
void world_note_jump(plimsoll_world *world);

/* These do nothing without a tank. The first is for a change between ticks, and the second sets the
 * level for where the bodies will be in `h` seconds. The last ends a tick. */
void tank_disturb(plimsoll_world *world);
void tank_foresee(plimsoll_world *world, double h);
void tank_spill(plimsoll_world *world);

/* The load of each kind of constraint on a body. */
#define DECLARE(name) load name##_load_on(plimsoll_world *world, const body *b);
CONSTRAINTS(DECLARE)
#undef DECLARE

#endif
