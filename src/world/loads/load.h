/* What a force is to the world. Each is a file that defines a `load_kind`, and a line in LOADS in
 * body/loads.h. It reads a flow and its own state, and adds to the accumulators, which it never
 * reads. So the order of the loads does not matter. docs/architecture.md walks through adding one.
 */
#ifndef PLIMSOLL_WORLD_LOADS_LOAD_H
#define PLIMSOLL_WORLD_LOADS_LOAD_H

#include "math/mat6.h"
#include "world/flow/flow.h"
#include "world/flow/lumped.h"

/* What the loads add themselves to. Each is reported in the field of plimsoll_forces that has its
 * name. An explicit one is a `load`. An implicit one is a `damping`, which depends on the body's
 * motion and is integrated implicitly, so that it is stable however stiff it is. */
#define ACCUMULATORS(EXPLICIT, IMPLICIT) \
  EXPLICIT(pressure)                     \
  IMPLICIT(drag)                         \
  EXPLICIT(radiation)                    \
  IMPLICIT(constraint)                   \
  EXPLICIT(applied)                      \
  IMPLICIT(air)

/* For the entries that a use of a list has nothing to say about. */
#define SKIP(name)

typedef struct accumulators {
#define EXPLICIT(name) load name;
#define IMPLICIT(name) damping name;
  ACCUMULATORS(EXPLICIT, IMPLICIT)
#undef EXPLICIT
#undef IMPLICIT
  float added[6][6]; /* the mass of water that it carries, in the axes and units of a `radiation` */
  /* The same in world axes and SI units, of what has no part in Kirchhoff's equations: the water
   * that it passes over as it planes, which stays behind, and the air. Only the lower triangle is
   * filled. */
  double passing[6][6];
  bool passes;
  bool holds_water; /* some of that is inside it */
} accumulators;

/* The same, in a lumped flow. */
typedef struct lumped_loads {
  f32x4 force[2]; /* at the present motion */
  f32x4 added[2];
  f32x4
      damping[2]; /* how much of the force is lost for a unit of speed, which is taken implicitly */
} lumped_loads;

/* What a load may ask of a body while it acts. */
enum {
  FULL_TIER = 1,  /* not to run in a cheap tier */
  STAY_AWAKE = 2, /* not to sleep, nor to be retired */
};

typedef struct redefinition {
  const plimsoll_body_def *def;
  uint32_t keep; /* PLIMSOLL_KEEP_ flags */
  bool new_hull;
} redefinition;

/* `state` is the load's own, and NULL for one that has none. Only `add` is required. But a load
 * that gives none of the three members after it is taken to act always, with both demands, so that
 * no pontoon and no sleeping body can miss it. */
typedef struct load_kind {
  /* It runs in every substep and when the body is read, so it must not allocate. It advances any
   * state by `f->at.elapsed`, which is 0 for a reading. */
  void (*add)(const flow *f, void *state, accumulators *sum);
  /* The same force in the cheaper flow. */
  void (*add_lumped)(const lumped_flow *f, void *state, lumped_loads *sum);
  /* It is small wherever that flow serves, and is left out of it. */
  bool negligible_when_lumped;
  /* FULL_TIER and STAY_AWAKE, as they apply now. */
  unsigned (*demands)(const rigid_body *b, const void *state);
  /* Advances its state by a tick, before the body moves. `add` has been run at this pose. */
  void (*tick)(const rigid_body *b, const ambient *a, double time, void *state);
  /* Allocates its state for a hull that the body is about to have, unless it has. False when memory
   * runs out. */
  bool (*reserve)(const plimsoll_hull *hull, ledger *blocks, void *state);
  void (*release)(void *state);
  /* Takes what it needs from a definition, once the body has. */
  void (*define)(const rigid_body *b, const redefinition *change, void *state);
} load_kind;

/* Resists a motion along a direction at a point, which is measured from the centre of mass.
 * `coefficient` is the force for a unit of speed through a fluid that has this velocity. */
KERNEL void damp_at(damping *sum, dvec3 point, dvec3 direction, double coefficient,
                    dvec3 velocity) {
  double mode[6];
  mode_at(mode, point, direction);
  const double inflow = ddot(direction, velocity);
  UNROLLED for (int i = 0; i < 6; i++) sum->explicit_term[i] += coefficient * mode[i] * inflow;
  mat6_add_outer(sum->matrix, coefficient, mode);
}

/* Resists a velocity through a fluid, in the linear or the angular part. */
KERNEL void damp_lumped(lumped_loads *sum, int part, f32x4 coefficients, f32x4 relative_velocity) {
  sum->force[part] -= coefficients * relative_velocity;
  sum->damping[part] += coefficients;
}

/* Resists a motion along one of the world's axes, at the centre of mass. */
KERNEL void damp_along(damping *sum, int axis, double coefficient, dvec3 velocity) {
  sum->matrix[axis][axis] += coefficient;
  sum->explicit_term[axis] += coefficient * velocity.raw[axis];
}

#endif
