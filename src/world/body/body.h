/* One body: its state, and what each stage of the tick keeps about it. */
#ifndef PLIMSOLL_WORLD_BODY_BODY_H
#define PLIMSOLL_WORLD_BODY_BODY_H

#include "world/body/integrate.h"
#include "world/body/loads.h"
#include "world/body/rest.h"
#include "world/body/shelter.h"
#include "world/body/tier.h"
#include "world/body/warnings.h"

/* Its fields are grouped by meaning, at the cost of a little padding. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
struct body {
  rigid_body state;
  dvec3 last_position;
  versors last_rotation; /* a tick ago, for the renderer to interpolate from */
  dvec3 last_velocity;   /* a tick ago, but for what has been set since */
  load pushed;           /* by a program, through the next tick */
  uint32_t attachments;  /* how many constraints hold it, but for contacts */
  uint32_t wakes_made;   /* a bit for each patch that holds its waves */

  /* A reading has found its loads since the last tick, and this is whether it was wet before. */
  bool read, was_wet;

  warnings_state warnings;
  tier_state tier;
  flow_state flow;
  retire_state retirement;
  sleep_state sleep;
  shelter_state shelter;
  integration_state integration;
  loads_state loads;
};

/* The ways in which a definition can change a body. */
enum {
  NEW_HULL = 1,
  NEW_SCALE = 2,
  NEW_LOADING = 4, /* its weight, its locks, or whether it is open */
  NEW_FLOOD = 8,
  NEW_TIER = 16,
  NEW_PLACE = 32, /* but not a shift of the centre of mass within the hull */
  NEW_ROTATION = 64,
  NEW_VELOCITY = 128,
  NEW_SURFACE = 256, /* its friction or its restitution */
  NEW_BODY = 511
};

/* Those that a valid definition would make to a body whose last was `from`. `keep` is
 * plimsoll_body_set's. */
unsigned body_changes(const body *b, const plimsoll_body_def *from, const plimsoll_body_def *to,
                      uint32_t keep);
/* Gives a body a valid definition that makes those changes, in a world that has these surroundings
 * and this scratch space. A zeroed body is a NEW_BODY, and keeps nothing. On failure it is
 * unchanged. */
plimsoll_status body_define(body *b, const plimsoll_body_def *def, uint32_t keep, unsigned changes,
                            const surroundings *around, flow_scratch *scratch, ledger *blocks);
void body_free(body *b);
/* After a change to the sea's waves. */
void body_suit_sea(body *b);
/* Counts a constraint in, or out. */
void body_attach(body *b, bool attached);

static inline const surroundings *body_around(const body *b) { return b->flow.ambient.around; }
static inline fluid body_fluid(const body *b) { return ambient_fluid(&b->flow.ambient); }
static inline double body_gravity(const body *b) { return ambient_gravity(&b->flow.ambient); }
static inline double body_flooded_volume(const body *b) {
  return flood_volume(&b->loads.flood, &b->state);
}

static inline solves_client body_solves_client(body *b) {
  return (solves_client){&b->flow.solves,
                         &b->state,
                         body_flooded_volume(b),
                         b->flow.immersion.waves.frequency_squared,
                         ambient_depth(&b->flow.ambient, b->state.position.x),
                         b->loads.wet,
                         b->tier.wanted == PLIMSOLL_TIER_FULL};
}

/* Whether anything acts on it that could move it with no change in the water. */
static inline bool body_is_driven(const body *b) {
  return b->attachments > 0 || loads_demands(&b->loads, &b->state) & STAY_AWAKE;
}

/* Of a body, or of the ground, which is NULL. */
static inline bool can_move(const body *b) { return b && !rigid_is_fixed(&b->state); }
static inline bool cannot_heave(const body *b) { return !b || b->state.lock & PLIMSOLL_LOCK_Y; }

/* State to flow to loads. */
void body_find_loads(body *b, const instant *at);
/* The same at this instant, unless they are up to date. */
void body_refresh(body *b, double time);
/* The same between ticks. The next tick forgets it, and so does not depend on what was read. */
void body_read(body *b, double time);
void body_forget_reading(body *b);
/* All that acts on it but its constraints, were it not moving. */
load body_load_at_rest(const body *b);

/* After a constraint has pushed on it: a body that is borne does not gain in the second kick what
 * it gained in the first. */
static inline void body_bear(body *b) {
  memset(b->integration.kicked, 0, sizeof b->integration.kicked);
}

static inline void body_wake(body *b) {
  retire_wake(&b->retirement);
  sleep_rouse(&b->sleep);
}

/* Marks its loads as out of date. */
static inline void body_expire(body *b) { b->loads.fresh = false; }

/* After a change to anything that its loads depend on. It is woken too. */
static inline void body_invalidate(body *b) {
  body_expire(b);
  sleep_rouse(&b->sleep);
}

#endif
