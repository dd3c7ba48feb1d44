/* The clock, the water and the bodies. */
#ifndef PLIMSOLL_WORLD_H
#define PLIMSOLL_WORLD_H

#include "world/constraints/constraints.h"

typedef struct slot {
  body body;
  uint32_t generation;
} slot;

struct plimsoll_world {
  plimsoll_sea *sea;
  surroundings around;
  double start; /* s; the time is this plus whole ticks, so that it never drifts */
  uint64_t ticks;
  double density_target;
  uint32_t density_ticks; /* left until the target is reached */

  panel_solves *solves; /* NULL until there is a body */

  slot *slots;
  uint32_t slot_count, capacity;
  uint32_t first_free; /* no slot before this one is free */
  islands islands;
  constraints constraints;
};

static inline double world_time(const plimsoll_world *world) {
  return world->start + (double)world->ticks / PLIMSOLL_TICKS_PER_SECOND;
}

/* NULL for an id that names no living body. */
body *world_body(plimsoll_world *world, plimsoll_body_id id);
/* The same, with its loads up to date. */
body *world_loaded_body(plimsoll_world *world, plimsoll_body_id id);
/* Gives an existing body a new definition. On failure it is unchanged. */
plimsoll_status world_redefine(plimsoll_world *world, body *b, const plimsoll_body_def *def);
/* Refines the bodies' surfaces, after the sea has been given new waves. */
void world_suit_sea(plimsoll_world *world);
/* Tells the bodies that the sea or the water is not what it was. */
void world_touch(plimsoll_world *world);
/* Gravity, pressure, drag, radiation, contact and constraint, which add up to its acceleration. */
enum { BODY_FORCES = 6 };
void body_forces(const body *b, const surroundings *around, load out[BODY_FORCES]);
/* Changes the water's density over `blend` seconds. */
void world_set_density(plimsoll_world *world, double density, double blend);

#endif
