/* Plimsoll: waves, buoyancy and floating bodies.
 *
 * SI units. Y is up, axes are right-handed and still water is at y = 0. Angles are degrees, except
 * angular velocity. Quaternions are x, y, z, w, and matrices are column-major.
 *
 * The library has no globals. An object may be used by one thread at a time, and a world counts as
 * using its sea and its bodies' hulls. */
#ifndef PLIMSOLL_H
#define PLIMSOLL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PLIMSOLL_MAX_WAVES 64
#define PLIMSOLL_TICKS_PER_SECOND 60

typedef enum plimsoll_status {
  PLIMSOLL_OK = 0,
  PLIMSOLL_INVALID_ARGUMENT = 1,
  PLIMSOLL_OUT_OF_MEMORY = 2
} plimsoll_status;

/* Sea */

typedef struct plimsoll_sea plimsoll_sea;

typedef struct plimsoll_wave {
  double wavelength; /* m, above 0 */
  double steepness;  /* wavenumber times amplitude, 0 or more; the crest folds over above 1 */
  double direction;  /* degrees, where the wave travels to: 0 is +X and 90 is +Z */
  double phase;      /* degrees, at the origin at time 0 */
} plimsoll_wave;

typedef struct plimsoll_sea_def {
  const plimsoll_wave *waves; /* copied; an amplitude above the depth is cut to the depth */
  uint32_t count;             /* 0 is calm */
  double gravity;             /* m/s^2 */
  double depth;               /* m, of a flat bed; INFINITY is deep water */
} plimsoll_sea_def;

/* Calm, deep water on Earth. Start from this, since later releases add fields. */
plimsoll_sea_def plimsoll_default_sea_def(void);

/* A sum of Gerstner waves. NULL for a bad definition or when memory runs out. */
plimsoll_sea *plimsoll_sea_create_from(const plimsoll_sea_def *def);
/* The same, in deep water. */
plimsoll_sea *plimsoll_sea_create(const plimsoll_wave *waves, uint32_t count, double gravity);
void plimsoll_sea_destroy(plimsoll_sea *sea);

/* Writes the height of the surface over `count` pairs of world x and z to `heights`. Asking about
 * much the same points in the same order as last time is about twice as fast. */
plimsoll_status plimsoll_sea_heights(plimsoll_sea *sea, double time, const double *xz,
                                     uint32_t count, double *heights);

/* Hull */

typedef struct plimsoll_hull plimsoll_hull;

typedef struct plimsoll_buoyancy_query {
  double matrix[16]; /* mesh axes to the world; affine */
  double about[3];   /* the world point that the torque is taken about */
  double density;    /* kg/m^3, of the water */
  double gravity;    /* m/s^2 */
} plimsoll_buoyancy_query;

typedef struct plimsoll_buoyancy {
  double force[3];  /* N */
  double torque[3]; /* N m */
  double volume;    /* m^3 under water */
  double center[3]; /* of that volume; the hull's centroid when it is dry */
} plimsoll_buoyancy;

/* Copies a closed surface, wound anticlockwise seen from outside: 3 coordinates a vertex and 3
 * indices a triangle. NULL when it encloses no volume, is open, or memory runs out. */
plimsoll_hull *plimsoll_hull_create(const double *positions, uint32_t vertex_count,
                                    const uint32_t *indices, uint32_t triangle_count);
void plimsoll_hull_destroy(plimsoll_hull *hull);
double plimsoll_hull_volume(const plimsoll_hull *hull);

/* Buoyancy in anyone's waves. `heights` holds the water level at each vertex, and pressure is
 * density times gravity times the depth below it. `submersion`, unless NULL, receives the number of
 * wet corners of each triangle. */
plimsoll_status plimsoll_hull_buoyancy(plimsoll_hull *hull, const plimsoll_buoyancy_query *query,
                                       const double *heights, plimsoll_buoyancy *result,
                                       uint8_t *submersion);

/* World */

typedef struct plimsoll_world plimsoll_world;

/* A slot and a generation, so that the id of a removed body is refused. 0 is no body. */
typedef uint32_t plimsoll_body_id;

typedef struct plimsoll_world_def {
  plimsoll_sea *sea;    /* must outlive the world; gravity is the sea's */
  double water_density; /* kg/m^3 */
  double time;          /* s */
} plimsoll_world_def;

typedef struct plimsoll_motion {
  double position[3];         /* m, of the centre of mass */
  double rotation[4];         /* mesh axes to the world */
  double velocity[3];         /* m/s */
  double angular_velocity[3]; /* rad/s, in world axes */
} plimsoll_motion;

/* World axes that a body may not move along or turn about. */
enum {
  PLIMSOLL_LOCK_X = 1,
  PLIMSOLL_LOCK_Y = 2,
  PLIMSOLL_LOCK_Z = 4,
  PLIMSOLL_LOCK_ROLL = 8,  /* about X */
  PLIMSOLL_LOCK_YAW = 16,  /* about Y */
  PLIMSOLL_LOCK_PITCH = 32 /* about Z */
};

typedef struct plimsoll_body_def {
  plimsoll_hull *hull; /* must outlive the body; bodies may share it */
  double scale;        /* a uniform factor on the hull */
  double mass;         /* kg */
  plimsoll_motion motion;
  /* In mesh axes, before scaling. */
  double center_of_mass[3];
  double gyration[9]; /* m^2: the inertia tensor about that centre, over the mass */
  uint32_t lock;      /* PLIMSOLL_LOCK_ flags */
} plimsoll_body_def;

/* Seawater, at time 0. Start from this, since later releases add fields. */
plimsoll_world_def plimsoll_default_world_def(plimsoll_sea *sea);
/* A uniform solid of 500 kg/m^3 at rest at the origin. Start from this too. */
plimsoll_body_def plimsoll_default_body_def(plimsoll_hull *hull);

/* NULL for a bad definition or when memory runs out. */
plimsoll_world *plimsoll_world_create(const plimsoll_world_def *def);
void plimsoll_world_destroy(plimsoll_world *world);
/* Advances by whole ticks. It never allocates, and so cannot fail. */
void plimsoll_world_step(plimsoll_world *world, uint32_t ticks);
double plimsoll_world_time(const plimsoll_world *world);

plimsoll_status plimsoll_body_create(plimsoll_world *world, const plimsoll_body_def *def,
                                     plimsoll_body_id *id);
plimsoll_status plimsoll_body_destroy(plimsoll_world *world, plimsoll_body_id id);
plimsoll_status plimsoll_body_motion(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_motion *motion);
/* The water's pressure on the body, with its torque about the centre of mass, and what the body
 * displaces. */
plimsoll_status plimsoll_body_buoyancy(plimsoll_world *world, plimsoll_body_id id,
                                       plimsoll_buoyancy *result);

#ifdef __cplusplus
}
#endif

#endif
