/* One rigid body: its state, the loads on it, and its step. */
#ifndef PLIMSOLL_WORLD_BODY_H
#define PLIMSOLL_WORLD_BODY_H

#include "radiation/pontoon.h"
#include "sea/sea.h"

#define TICK (1.0 / PLIMSOLL_TICKS_PER_SECOND)

typedef enum pressure_rule { PRESSURE_WAVE, PRESSURE_SURFACE } pressure_rule;

typedef enum tier { TIER_FULL, TIER_PONTOON, TIER_ANCHORED, TIER_AUTO } tier;

/* What every body is in. */
typedef struct surroundings {
  const plimsoll_sea *sea;
  double density; /* kg/m^3 */
  pressure_rule rule;
  dvec3 focus;
} surroundings;

/* A hand that pulls a point of a body towards a target. */
typedef struct grip {
  bool holding;
  vec3s point; /* from the centre of mass, in mesh axes, scaled */
  dvec3 target;
} grip;

/* The two panel solves that a body blends between. */
enum { DEEP, AFLOAT };

/* A finished panel solve, and the bodies that it suits. */
typedef struct solution {
  uint64_t fingerprint; /* of the hull; 0 while this is free */
  int kind;
  float share; /* of the hull's volume that is displaced */
  uint32_t lock;
  vec3s center;
  mat3s gyration; /* both in hull radii */
  vec3s up, from; /* in mesh axes: its attitude, and one that settles to it */
  uint32_t users;
  uint64_t used; /* the tick at which it was last taken */
  bool sound;    /* false if the solve failed */
  pontoon pontoon;
  radiation radiation;
} solution;

/* The water in one hollow. */
typedef struct flood {
  double volume; /* before scaling */
  /* As the loads last saw it, from the centre of mass in world axes. */
  double level, area;
  dvec3 center;
} flood;

/* The water that a body meets while it is in another's hollow. */
typedef struct shelter {
  bool within;
  double level;
  dvec3 velocity;
} shelter;

/* Its fields are grouped by meaning, at the cost of a little padding. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
typedef struct body {
  plimsoll_hull *hull; /* NULL in a free slot */
  double scale, mass;
  double volume, radius; /* scaled; the radius is about the centre of mass */
  vec3s center;          /* of mass, from the hull's centroid, in mesh axes, scaled */
  dvec3 mesh_center;     /* the same point, in mesh axes, before scaling */
  plimsoll_hull *outer;  /* what the sea meets: the hull, or its envelope */
  double length;         /* the radius of that, scaled, which is the unit of a `radiation` */
  uint32_t lock;
  mat3s gyration;   /* inertia / mass, in mesh axes */
  double stiffness; /* a bound on its natural frequencies squared, over rho g */

  dvec3 position, velocity;
  versors rotation;
  vec3s spin;       /* rad/s, in world axes */
  double kicked[6]; /* what the last kick added to them */
  dvec3 last_position;
  versors last_rotation; /* a tick ago, for the renderer to interpolate from */
  tier wanted_tier, tier;
  struct {
    bool primed;      /* the rest is from its last tick, in this tier */
    vec3s flow[2];    /* the water's velocity and spin, as a pontoon last felt them */
    double anchor[2]; /* x and z of the rest point that it follows */
    sea_guess guess;
  } cheap;
  grip grip;
  bool open;
  shelter shelter;
  bool was_sheltered;
  load contact;     /* the mean over the last tick */
  load lift, cargo; /* of the water in a shelter, and its reaction on the host */
  uint32_t sinking; /* ticks spent sinking out of reach, up to its retirement */

  solution *solutions[2]; /* either may be NULL */
  bool launched;          /* it has had a tick */
  int unsuited;           /* ticks until it next looks for solutions; 0 while it is content */
  vec3s mean_up;          /* in mesh axes, over its last few swings */

  /* The loads at the present pose. A substep ends with them, and the next begins with them. */
  bool loaded; /* false once anything that they depend on has changed */
  bool wet;    /* water acts on it, from outside or within */
  load pressure;
  resistance drag, hand;
  resistance waves;     /* diffraction and wave damping */
  float added[6][6];    /* in the axes and units of a `radiation` */
  double inertia[6][6]; /* its own and the added mass, in world axes; the lower triangle */
  dvec3 flow;           /* the water's mean velocity round it */
  double carried[6];    /* the acceleration in the last drift, as the added mass turned and grew */

  flood floods[MAX_HOLLOWS];

  plimsoll_hull *surface; /* `outer`, refined to suit the waves */
  bool long_waves;        /* they are much longer than the body */
  sea_guess *probe_guesses;
  uint32_t probed[2]; /* the groups of each solution's probes that have guesses */

  /* One for each group of the surface's vertices. They hold nothing while the body is `aloft`. */
  bool aloft;
  sea_guess *guesses; /* the start of one block that holds all three */
  sea_water *water;
  sea_trend *trends;
} body;

/* Gives a zeroed or existing body this definition. On failure it is unchanged. */
plimsoll_status body_define(body *b, const plimsoll_body_def *def, const plimsoll_sea *sea);
/* Refines its surface for the sea's waves. Without the memory for that, it keeps the one it has. */
void body_suit_sea(body *b, const plimsoll_sea *sea);
void body_free(body *b);
plimsoll_motion body_motion(const body *b);

double body_flooded_volume(const body *b);
/* Shares a volume of water out among the hollows. A negative one leaves them as they are. */
void body_set_flood(body *b, bool open, double volume);
/* Lets one tick's water in or out. The loads must be up to date. */
void body_flood(body *b, const surroundings *around, double time);
/* Sets the guest's `shelter` if it is in one of the host's hollows. */
void body_offer_shelter(body *host, body *guest);
/* Adds the water inside to `pressure` and `added`. */
void body_weigh_flood(body *b, const surroundings *around);

/* When, and at what motion, the loads are wanted. */
typedef struct instant {
  double time;
  double elapsed; /* since they were last found; 0 starts the sea's solve cold */
  dvec3 velocity;
  vec3s spin;
} instant;

void body_find_loads(body *b, const surroundings *around, const instant *at);
/* Part of that: fills `added`, `waves` and `flow` for a body with this share of its surface wet.
 * Returns the weight of the solve about its floating attitude. */
float body_find_radiation(body *b, const surroundings *around, const instant *at, float wet);
/* Adds a matrix that is in the axes and units of a `radiation` to a lower triangle in world axes.
 */
void body_add_matrix(const body *b, const float matrix[6][6], double unit, double out[6][6]);
/* Finds the loads unless they are up to date. */
void body_refresh(body *b, const surroundings *around, double time);
/* The load that a resistance puts on the body as it now moves. */
load body_resisted(const body *b, const resistance *r);
/* Rebuilds the hull's wetted surface as the loads last saw it. `submersion` may be NULL. */
const wetted *body_wetted(body *b, const surroundings *around, uint8_t *submersion);
/* What lies under the surface, with its centre measured from the centre of mass. */
displacement body_displacement(body *b, const surroundings *around, double time);

/* Gravity, pressure, drag, radiation, contact and constraint, which add up to its acceleration. */
enum { BODY_FORCES = 6 };
void body_forces(const body *b, const surroundings *around, load out[BODY_FORCES]);
/* Solves A x = b in place for the axes that are not locked, and gives 0 for the rest. A is the
 * lower triangle of a positive definite matrix. */
void solve_motion(const double a[6][6], double x[6], uint32_t lock);

/* A substep is a kick of h/2, a drift of h and a kick of h/2. The loads must be up to date. */
int body_substeps(const body *b, const surroundings *around);
/* Changes the velocity and the spin, at a fixed pose. */
void body_kick(body *b, const surroundings *around, double h);
/* Moves the body on to `time`, and finds its loads there. */
void body_drift(body *b, const surroundings *around, double time, double h);
/* The change in (velocity, spin) for a unit impulse, with added mass and locks. The impulse meets
 * the same implicit drag as a kick of `h` seconds, so that one can cancel the other exactly. */
void body_mobility(const body *b, double h, double out[6][6]);
/* All the substeps of one tick from `time`, for a body that touches nothing. */
void body_tick(body *b, const surroundings *around, double time);
/* Called before each tick. True if the body is retired, and sits the tick out. */
bool body_retire(body *b, const surroundings *around);

#endif
