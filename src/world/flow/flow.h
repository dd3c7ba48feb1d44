/* The flow: all that a body meets at one instant. It is found once, from the body's state and the
 * water, and then every load reads it.
 *
 * Near the attitude and draft that it floats at, a body takes its added mass and diffraction from
 * the panel solve about that attitude. As it tumbles, sinks or leaves the water it goes over to the
 * solve that is far from the surface, times the share of it that is wet. At speed, both give way to
 * strips of the hull that is wet now. */
#ifndef PLIMSOLL_WORLD_FLOW_FLOW_H
#define PLIMSOLL_WORLD_FLOW_FLOW_H

#include "hull/loads/sections.h"
#include "world/flow/immersion.h"
#include "world/flow/solves.h"

/* What a body keeps from one flow to the next. */
typedef struct flow_state {
  ambient ambient;
  immersion_state immersion;
  solves_state solves;
  dvec3 water_velocity; /* these three are the last flow's */
  float deep_weight;
  bool submerged;
} flow_state;

/* When, and at what motion, a flow is wanted. */
typedef struct instant {
  double time;
  double elapsed; /* s since the last; 0 for a reading, which must change nothing that lasts */
  /* The motion that the body is expected to have. Loads that are not linear in it are linearised
   * about this. */
  dvec3 velocity;
  vec3s spin;
} instant;

/* The undisturbed water at the probes of a solution. */
typedef struct probing {
  uint32_t first, groups; /* of its probes; there are none unless there are waves to diffract */
  dvec3 mean;             /* velocity */
  sea_motion water[FINE_GROUPS];
} probing;

typedef struct flow {
  const rigid_body *body;
  const ambient *ambient; /* for the water at any other point, by fluid_at */
  const immersion_state *immersion;
  instant at;
  fluid water;
  double gravity;
  /* From the solves' axes to the world's. Those are mesh axes, but that a round hull rolls in them.
   */
  mat3s turn;
  mat3s gyration; /* the body's, in world axes */

  const wetted *wet; /* NULL where the water does not touch the body */
  const wetted *dry; /* NULL where the air does not, or `windage` is 0 */
  float windage;     /* the share of the air's drag that is to be summed over that, from 0 to 1 */
  float wet_share;   /* of the area that the sea can meet */
  load pressure;     /* of the undisturbed water, over the wet surface */

  /* Where each layer's underside cuts it. `water` is then the mean of what it displaces. */
  uint32_t interface_count;
  flotation interfaces[PLIMSOLL_MAX_LAYERS];

  dvec3 water_velocity;    /* its mean round the body */
  dvec3 relative_velocity; /* the body's through it */

  vec3s mean_up; /* the body's mean attitude, in mesh axes; it is shorter than 1 in a tumble */
  const solution *solutions[SOLUTION_KINDS]; /* either may be NULL */
  float afloat; /* the weight of the solve about its floating attitude, from 0 to 1 */
  float weights[SOLUTION_KINDS]; /* of each solve's water, less the share of planing */
  /* Until the deep solve is done, its probes are one group at the centre of mass. */
  probing probes[SOLUTION_KINDS];

  float under_way;   /* the weight of the terms in its forward speed, from 0 to 1 */
  float planing;     /* the weight of strip theory, from 0 to 1 */
  sections sections; /* only while that is over 0 */
} flow;

/* The flow lasts until another is found in the same world. */
void flow_find(flow *f, flow_state *own, const rigid_body *b, const instant *at);

/* A step of that: adds the layers to a `pressure` and a `water` that are the top fluid's. */
void flow_stratify(flow *f);

/* How far it runs as a planing hull does, on a wide transom with its sides dry. */
static inline double flow_on_plane(const flow *f) {
  return f->planing > 0 ? f->planing * f->sections.transom : 0;
}

/* NULL while that solve is not done, or if it failed. */
static inline const radiation *flow_radiation(const flow *f, int kind) {
  const solution *s = f->solutions[kind];
  return s && s->valid ? &s->radiation : NULL;
}

#endif
