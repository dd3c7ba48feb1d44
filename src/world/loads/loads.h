/* The forces on a body. Each is a file in this folder that defines a `load_kind`, and a line in
 * LOADS. docs/architecture.md walks through adding one. */
#ifndef PLIMSOLL_WORLD_LOADS_LOADS_H
#define PLIMSOLL_WORLD_LOADS_LOADS_H

#include "world/loads/applied/hand.h"
#include "world/loads/applied/motor.h"
#include "world/loads/drift.h"
#include "world/loads/flood.h"
#include "world/loads/memory.h"
#include "world/loads/radiation.h"
#include "world/loads/strain.h"

/* In the order in which they are found, so each may use what those before it leave. The file
 * `name.c` defines `name_load`. One with state of its own declares `name_state` in `name.h`. */
#define LOADS(PLAIN, WITH_STATE) \
  PLAIN(pressure)                \
  WITH_STATE(radiation)          \
  PLAIN(film)                    \
  WITH_STATE(memory)             \
  WITH_STATE(drift)              \
  WITH_STATE(strain)             \
  PLAIN(lift)                    \
  PLAIN(wave_making)             \
  PLAIN(drag)                    \
  PLAIN(eddies)                  \
  WITH_STATE(flood)              \
  WITH_STATE(hand)               \
  WITH_STATE(motor)              \
  PLAIN(stir)                    \
  PLAIN(air) /* last, since it overwrites the wetted surface */

/* What the loads add themselves to. Each is reported in the field of plimsoll_forces that has its
 * name. A steady account is a `load`. A resisting one is a `resistance`, which depends on the
 * body's motion and is integrated implicitly, so that it is stable however stiff it is. */
#define ACCOUNTS(STEADY, RESISTING) \
  STEADY(pressure)                  \
  RESISTING(drag)                   \
  STEADY(radiation)                 \
  RESISTING(constraint)             \
  STEADY(applied)                   \
  RESISTING(air)

/* For the entries that a use of either list has nothing to say about. */
#define SKIP(name)

typedef struct accounts {
#define STEADY(name) load name;
#define RESISTING(name) resistance name;
  ACCOUNTS(STEADY, RESISTING)
#undef STEADY
#undef RESISTING
  float added[6][6]; /* the mass of water that it carries, in the axes and units of a `radiation` */
} accounts;

/* The loads at the present pose. A substep ends with them, and the next begins with them. */
typedef struct loads_state {
  bool fresh;      /* for this header and loads.c alone */
  bool wet;        /* water acts on it, from outside or within */
  float wet_share; /* of the area that the sea can meet */
  dvec3 flow;      /* the water's mean velocity round it */
  accounts sum;
  double inertia[6][6]; /* its own and the added mass, in world axes; the lower triangle */
  load contact;         /* the mean of the contacts' impulses over the last tick */
#define STATE(name) name##_state name;
  LOADS(SKIP, STATE)
#undef STATE
} loads_state;

typedef struct redefinition {
  const plimsoll_body_def *def;
  uint32_t keep; /* PLIMSOLL_KEEP_ flags */
  bool new_hull;
} redefinition;

/* Only `find` is required. */
typedef struct load_kind {
  /* Adds the load to `b->loads.sum`. `surface` is NULL while the sea does not touch the body. It
   * runs in every substep and when the body is read, so it must not allocate, and advances
   * any state by `at->elapsed`, which is 0 for a reading. */
  void (*find)(body *b, const instant *at, const wetted *surface);
  /* Advances its state by a tick, before the body moves. The loads are up to date. */
  void (*tick)(body *b, const surroundings *around, double time);
  /* Allocates its state for a hull that it is about to have, unless it has. False when memory runs
   * out. */
  bool (*reserve)(body *b, const plimsoll_hull *hull);
  void (*release)(body *b);
  /* Takes what it needs from a definition, once the body has. */
  void (*define)(body *b, const redefinition *change);
} load_kind;

#define DECLARE(name) extern const load_kind name##_load;
LOADS(DECLARE, DECLARE)
#undef DECLARE

/* Resists a motion along a direction at a point, which is measured from the centre of mass.
 * `damping` is the force for a unit of speed through water that moves at `flow`. */
KERNEL void resist_at(resistance *sum, dvec3 point, dvec3 direction, double damping, dvec3 flow) {
  const dvec3 turn = dcross(point, direction);
  const double mode[6] = {direction.x, direction.y, direction.z, turn.x, turn.y, turn.z};
  const double inflow = ddot(direction, flow);
  UNROLLED for (int i = 0; i < 6; i++) {
    sum->push[i] += damping * mode[i] * inflow;
    UNROLLED for (int j = 0; j <= i; j++) sum->matrix[i][j] += damping * mode[i] * mode[j];
  }
}

/* Each of these calls that member of every load. */
void loads_find(body *b, const instant *at);
void loads_tick(body *b, const surroundings *around, double time);
bool loads_reserve(body *b, const plimsoll_hull *hull);
void loads_release(body *b);
void loads_define(body *b, const redefinition *change);

/* All that acts on the body but contacts and lines, were it not moving. */
load loads_at_rest(const body *b, const surroundings *around);

static inline void loads_expire(loads_state *loads) { loads->fresh = false; }
/* Finds the loads unless they are up to date. */
void loads_refresh(body *b, const surroundings *around, double time);

#endif
