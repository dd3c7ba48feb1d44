/* One rigid body: its state, the loads on it, and its step. */
#ifndef PLIMSOLL_WORLD_BODY_H
#define PLIMSOLL_WORLD_BODY_H

#include "hull/hull.h"
#include "sea/sea.h"

#define TICK (1.0 / PLIMSOLL_TICKS_PER_SECOND)

typedef enum pressure_rule { PRESSURE_WAVE, PRESSURE_SURFACE } pressure_rule;

/* What every body is in. */
typedef struct surroundings {
  const plimsoll_sea *sea;
  double density; /* kg/m^3 */
  pressure_rule rule;
} surroundings;

/* A hand that pulls a point of a body towards a target. */
typedef struct grip {
  bool holding;
  vec3s point; /* from the centre of mass, in mesh axes, scaled */
  dvec3 target;
} grip;

typedef struct body {
  plimsoll_hull *hull; /* NULL in a free slot */
  double scale, mass;
  double volume, radius; /* scaled */
  mat3s gyration;        /* inertia / mass, in mesh axes */
  double stiffness;      /* a bound on its natural frequencies squared, over rho g */

  dvec3 position, velocity;
  versors rotation;
  vec3s spin; /* rad/s, in world axes */
  dvec3 last_position;
  versors last_rotation; /* a tick ago, for the renderer to interpolate from */
  grip grip;

  /* The loads at the present pose. A substep ends with them, and the next begins with them. */
  bool loaded; /* false once anything that they depend on has changed */
  bool wet;
  load pressure;
  resistance drag, hand;
  dvec3 flow; /* the water's velocity at one vertex */

  /* One for each group of hull vertices. They hold nothing while the body is `aloft`. */
  bool aloft;
  sea_guess *guesses;
  sea_water *water;
} body;

static inline vec3s to_floats(dvec3 v) { return (vec3s){{(float)v.x, (float)v.y, (float)v.z}}; }
static inline dvec3 to_doubles(vec3s v) { return dvec(v.x, v.y, v.z); }

/* Gives a zeroed or existing body this definition. On failure it is unchanged. */
plimsoll_status body_define(body *b, const plimsoll_body_def *def);
void body_free(body *b);
plimsoll_motion body_motion(const body *b);

/* When, and at what motion, the loads are wanted. */
typedef struct instant {
  double time;
  double elapsed; /* since they were last found; 0 starts the sea's solve cold */
  dvec3 velocity;
  vec3s spin;
} instant;

void body_find_loads(body *b, const surroundings *around, const instant *at);
/* Finds the loads unless they are up to date. */
void body_refresh(body *b, const surroundings *around, double time);
/* The load that a resistance puts on the body as it now moves. */
load body_resisted(const body *b, const resistance *r);
/* Rebuilds the hull's wetted surface as the loads last saw it. `submersion` may be NULL. */
const wetted *body_wetted(body *b, const surroundings *around, uint8_t *submersion);
/* What lies under the surface, with its centre measured from the centre of mass. */
displacement body_displacement(body *b, const surroundings *around, double time);

/* Advances one tick from `time`. The loads must be up to date. */
void body_tick(body *b, const surroundings *around, double time);

#endif
