/* Plimsoll: waves, buoyancy and floating bodies. plimsoll_mesh.h reads files, and plimsoll_draw.h
 * serves a renderer.
 *
 * SI units. Y is up, axes are right-handed and still water is at y = 0. Angles are degrees, except
 * angular velocity. Quaternions are x, y, z, w, and matrices are column-major. A pointer whose
 * comment starts with a length, such as [3 * count], points to that many elements.
 *
 * Start each definition from its plimsoll_default_ function, since later releases add fields.
 *
 * The library has no globals. An object may be used by one thread at a time, and a world counts as
 * using its sea and its bodies' hulls. */
#ifndef PLIMSOLL_H
#define PLIMSOLL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define PLIMSOLL_MAX_WAVES 64
#define PLIMSOLL_MAX_POINTS 64 /* of a storm or a beach */
#define PLIMSOLL_WAVE_GROUPS 5
#define PLIMSOLL_LAYERED_WAVES 20
#define PLIMSOLL_MAX_HOLLOWS 128
#define PLIMSOLL_MAX_POSES 64
#define PLIMSOLL_MAX_WAKES 4       /* bodies that make waves at once */
#define PLIMSOLL_MAX_PARTS 32      /* of each kind, on a body */
#define PLIMSOLL_MAX_LAYERS 8      /* on the water */
#define PLIMSOLL_MAX_LINES 1024    /* in a world */
#define PLIMSOLL_MAX_JOINTS 1024   /* in a world */
#define PLIMSOLL_LINE_NODES 49     /* of a line with mass, with its ends */
#define PLIMSOLL_MAX_SPEED 1000000 /* m/s that an impulse may leave a body with */
#define PLIMSOLL_MAX_SPIN 100000   /* and rad/s */
#define PLIMSOLL_MEMORY_VALUES 256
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

/* docs/seas.md explains each model and its fields. */
typedef enum plimsoll_sea_model {
  PLIMSOLL_MODEL_GERSTNER, /* the waves that you list */
  PLIMSOLL_MODEL_LAYERED,  /* a swell, and four layers that ride it */
  PLIMSOLL_MODEL_SPECTRUM, /* a JONSWAP spectrum, as up to 50 waves */
  PLIMSOLL_MODEL_FFT       /* the same spectrum, as thousands */
} plimsoll_sea_model;

/* Four waves of a layered sea. An amplitude of 0 turns them off. */
typedef struct plimsoll_wave_group {
  double wavelength, amplitude; /* in twentieths of the sea's `size` */
  double steepness;
  double direction, fan;
} plimsoll_wave_group;

typedef struct plimsoll_layered {
  double size; /* m */
  double length_scale, amplitude_scale, speed_scale;
  double choppiness, direction;
  double foam_bias, foam_gain;
  plimsoll_wave_group groups[PLIMSOLL_WAVE_GROUPS]; /* the swell first */
  double phases[PLIMSOLL_LAYERED_WAVES];
} plimsoll_layered;

/* Give a height and a period, or a wind and a fetch, or neither for no waves. */
typedef struct plimsoll_wave_system {
  double significant_height; /* m */
  double peak_period;        /* s */
  double wind_speed;         /* m/s, at a height of 10 m */
  double fetch;              /* m */
  double gamma;              /* the peak's enhancement, 1 or more */
  double direction;
  double spread; /* the standard deviation of the direction */
} plimsoll_wave_system;

typedef struct plimsoll_spectrum {
  plimsoll_wave_system wind, swell;
  double choppiness; /* 1 is a real sea's */
  uint32_t seed;
  const double *storm; /* [2 * storm_count] Rising times, each with a wind speed that takes the
                          place of the wind's. */
  uint32_t storm_count;
} plimsoll_spectrum;

/* Makes a sea repeat. It cannot be on a beach or in a storm. */
typedef struct plimsoll_bake {
  double loop;  /* s; 0 for a sea that is not baked */
  double patch; /* m */
} plimsoll_bake;

/* Whether the waves carry the water along. */
typedef enum plimsoll_stokes_drift {
  PLIMSOLL_STOKES_DRIFT_BY_MODEL, /* on for a spectrum or an FFT, and otherwise off */
  PLIMSOLL_STOKES_DRIFT_ON,
  PLIMSOLL_STOKES_DRIFT_OFF
} plimsoll_stokes_drift;

/* All that it points to is copied. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): released fields keep their order.
typedef struct plimsoll_sea_def {
  const plimsoll_wave *waves; /* [count] An amplitude above the depth is cut to the depth. */
  uint32_t count;             /* 0 is calm */
  double gravity;             /* m/s^2 */
  double depth;               /* m, of a flat bed; INFINITY is deep water */
  plimsoll_sea_model model;   /* which of `waves`, `layered` and `spectrum` is read */
  plimsoll_layered layered;
  plimsoll_spectrum spectrum;
  plimsoll_bake bake;
  const double
      *beach; /* [2 * beach_count] Rising values of x, each with a depth, in place of `depth`. */
  uint32_t beach_count;
  plimsoll_stokes_drift stokes_drift;
} plimsoll_sea_def;

/* Calm, deep water on Earth. */
plimsoll_sea_def plimsoll_default_sea_def(void);

/* NULL for a bad definition or when memory runs out. */
plimsoll_sea *plimsoll_sea_create_from(const plimsoll_sea_def *def);
/* The same, for Gerstner waves in deep water. */
plimsoll_sea *plimsoll_sea_create(const plimsoll_wave *waves, uint32_t count, double gravity);
void plimsoll_sea_destroy(plimsoll_sea *sea);

/* Writes the height of the surface over `count` pairs of world x and z to `heights`. Asking about
 * much the same points in the same order as last time is about twice as fast. */
plimsoll_status plimsoll_sea_heights(plimsoll_sea *sea, double time, const double *xz,
                                     uint32_t count, double *heights);

typedef struct plimsoll_sample {
  double height;
  double normal[3];
  double jacobian; /* of the horizontal displacement: 1 on flat water, 0 where it folds */
  double foam;     /* 0 to 1 */
} plimsoll_sample;

/* The surface over one world point. */
plimsoll_status plimsoll_sea_sample(const plimsoll_sea *sea, double time, double x, double z,
                                    plimsoll_sample *sample);
/* The same over `count` pairs of world x and z. */
plimsoll_status plimsoll_sea_samples(const plimsoll_sea *sea, double time, const double *xz,
                                     uint32_t count, plimsoll_sample *samples);

/* How far the bed lies under still water, in metres: negative on land, and INFINITY in deep water.
 */
double plimsoll_sea_depth(const plimsoll_sea *sea, double x, double z);

typedef struct plimsoll_sea_summary {
  double height;    /* m, significant; on a beach, in its deepest water */
  double goal;      /* m, the same once a blend is over */
  double period;    /* s, of the highest wave */
  double wind;      /* m/s; 0 where none is given */
  double depth;     /* m, the greatest */
  double reach;     /* m; no water is further than this from its rest point along any axis */
  double steepness; /* the surface is likely to fold when this is 1 or more */
  double foam_start, foam_full; /* the Jacobians at which foam starts, and is complete */
} plimsoll_sea_summary;

plimsoll_sea_summary plimsoll_sea_summarise(const plimsoll_sea *sea);
/* The summary's height, which is from the waves' energy, unless a steady sea is so steep that its
 * surface is lower. To find that out takes some milliseconds. */
double plimsoll_sea_significant_height(const plimsoll_sea *sea);

/* Gives a storm the wind that it has at `time`; queries use the wind of the latest call. A world
 * does this for its own sea. */
plimsoll_status plimsoll_sea_advance(plimsoll_sea *sea, double time);

/* Makes again a change that began at `time` and takes `blend` seconds, to go on from a saved blend.
 * It ends on the phases as they are written. Advance the sea to the present after the last. */
plimsoll_status plimsoll_sea_replay(plimsoll_sea *sea, const plimsoll_sea_def *def, double time,
                                    double blend);

/* Writes the phases of a Gerstner or layered sea, which a blend rewrites, and returns how many. */
uint32_t plimsoll_sea_phases(const plimsoll_sea *sea, double phases[PLIMSOLL_MAX_WAVES]);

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

/* Triangles, wound anticlockwise seen from outside. */
typedef struct plimsoll_surface {
  const double *positions; /* [3 * vertex_count] */
  const uint32_t *indices; /* [3 * triangle_count] */
  uint32_t vertex_count, triangle_count;
} plimsoll_surface;

typedef struct plimsoll_solid {
  double volume, area;
  double centroid[3];
  double inertia[3][3]; /* about the centroid, at density 1 */
  double bounds[2][3];  /* the least corner and the greatest */
} plimsoll_solid;

/* Points round an opening. Here hollows are numbered from 1, and 0 is the outside. */
typedef struct plimsoll_rim {
  const double *points;  /* [3 * count] */
  const double *lengths; /* [count] Of the edge that each stands for. */
  const uint32_t
      *beyond; /* [count] Where water that spills out there runs to, as over a bulkhead. */
  uint32_t count;
  uint32_t neighbour; /* what the opening leads to */
  double area;
} plimsoll_rim;

/* A compartment that holds air until water comes in over a rim. One with no rim is sealed. */
typedef struct plimsoll_hollow {
  plimsoll_surface space;   /* the air's own closed surface */
  plimsoll_surface lids;    /* the part of that which spans the openings to the outside */
  const plimsoll_rim *rims; /* [rim_count] */
  uint32_t rim_count;
  double volume; /* m^3, of the space */
} plimsoll_hollow;

#define PLIMSOLL_MAX_SHEETS 8

/* A sail, a flag or an awning of a mesh, as a flat patch that feels the wind. */
typedef struct plimsoll_sheet {
  double center[3]; /* of its area */
  double span[3];   /* from one end to the other: upwards, unless it lies level */
  double chord[3];  /* square to that, and as long as its mean breadth */
  double area;
  bool thick; /* it is part of the solid, which has its drag, and so it adds only lift */
  bool sail;  /* it feels nothing on a body that has sails as parts, since those stand for it */
} plimsoll_sheet;

/* Take one from plimsoll_mesh_make_hull or plimsoll_shape_hull. Only `surface` is required. */
typedef struct plimsoll_hull_def {
  plimsoll_surface surface; /* closed */
  plimsoll_solid
      solid; /* of the detailed shape that `surface` stands for, which gives a body its weight */
  plimsoll_surface envelope;      /* round the solid and its hollows together: what the sea meets */
  const plimsoll_hollow *hollows; /* [hollow_count] The largest first. */
  const plimsoll_rim *openings; /* [opening_count] Those that a repair capped, which leak on a body
                                   that is `open`. */
  uint32_t hollow_count, opening_count;
  const plimsoll_sheet *sheets; /* [sheet_count] */
  uint32_t sheet_count;
} plimsoll_hull_def;

/* Copies the definition. NULL for a bad one or when memory runs out. */
plimsoll_hull *plimsoll_hull_create_from(const plimsoll_hull_def *def);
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

/* Shapes */

typedef struct plimsoll_shape plimsoll_shape;

typedef enum plimsoll_up {
  PLIMSOLL_UP_Y,
  PLIMSOLL_UP_Z,
  PLIMSOLL_UP_MINUS_Y,
  PLIMSOLL_UP_MINUS_Z,
  PLIMSOLL_UP_X,
  PLIMSOLL_UP_MINUS_X
} plimsoll_up;

/* The axis of a shape or a file that points to the bow. */
typedef enum plimsoll_forward {
  PLIMSOLL_FORWARD_X,
  PLIMSOLL_FORWARD_MINUS_X,
  PLIMSOLL_FORWARD_Y,
  PLIMSOLL_FORWARD_MINUS_Y,
  PLIMSOLL_FORWARD_Z,
  PLIMSOLL_FORWARD_MINUS_Z,
  /* A file is turned by any angle, until its plane of symmetry lies along X with its bow at +X. A
   * shape has its length along X. */
  PLIMSOLL_FORWARD_AUTO
} plimsoll_forward;

/* From a shape's or a file's coordinates to mesh axes. */
typedef struct plimsoll_axes {
  double unit;              /* m */
  plimsoll_up up;           /* becomes +Y: Z maps x, y, z to x, z, -y */
  double length;            /* m; unless it is 0, the longest side is scaled to this */
  plimsoll_forward forward; /* is turned to +X about the up axis, which it may not lie along */
} plimsoll_axes;

typedef enum plimsoll_shape_kind {
  PLIMSOLL_SHAPE_BOX,      /* `size` is its three sides */
  PLIMSOLL_SHAPE_SPHERE,   /* `size` is its radius */
  PLIMSOLL_SHAPE_CYLINDER, /* `size` is its radius, and its height along Y */
  PLIMSOLL_SHAPE_OUTLINE   /* `outline`, extruded along X for `axes.length`, or else for 1 m */
} plimsoll_shape_kind;

typedef struct plimsoll_shape_def {
  plimsoll_shape_kind kind;
  double size[3];
  const double *outline; /* [2 * outline_count] The z and y of a polygon that does not cross itself,
                            anticlockwise. */
  uint32_t outline_count; /* 3 to 256 */
  plimsoll_axes axes;
  uint32_t triangles; /* the most for a round shape, and at least 12 */
} plimsoll_shape_def;

/* A cube of 1 m. */
plimsoll_shape_def plimsoll_default_shape_def(void);
/* Centred on the origin, but for an outline. NULL for a bad definition or when memory runs out. */
plimsoll_shape *plimsoll_shape_create(const plimsoll_shape_def *def);
void plimsoll_shape_destroy(plimsoll_shape *shape);
/* The axis that became +X, which is never PLIMSOLL_FORWARD_AUTO. */
plimsoll_forward plimsoll_shape_forward(const plimsoll_shape *shape);
/* Its facets hold the exact shape's volume. The definition lasts as long as the shape. */
plimsoll_hull_def plimsoll_shape_hull(const plimsoll_shape *shape);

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

/* How closely a body is simulated. docs/model.md explains each. */
typedef enum plimsoll_tier {
  PLIMSOLL_TIER_FULL,
  PLIMSOLL_TIER_PONTOON,
  PLIMSOLL_TIER_ANCHORED,
  PLIMSOLL_TIER_AUTO /* by its distance from the world's focus */
} plimsoll_tier;

typedef struct plimsoll_body_def {
  plimsoll_hull *hull; /* must outlive the body; bodies may share it */
  double scale;        /* a uniform factor on the hull */
  double mass;         /* kg */
  plimsoll_motion motion;
  /* In mesh axes, before scaling. */
  double center_of_mass[3];
  double gyration[9]; /* m^2: the inertia tensor about that centre, over the mass */
  uint32_t lock;      /* PLIMSOLL_LOCK_ flags */
  plimsoll_tier tier;
  bool open;             /* the hull is a thin shell, which water can fill through its `openings` */
  double flooded_volume; /* m^3, which fills the hollows from their lowest point */
  bool fixed;            /* it never moves, as if it had every lock */
  double friction;       /* Coulomb's coefficient; a pair has the geometric mean of its two */
  double restitution;    /* 0 to 1; a pair has the greater of its two */
} plimsoll_body_def;

/* Seawater, at time 0. */
plimsoll_world_def plimsoll_default_world_def(plimsoll_sea *sea);
/* A uniform solid of 500 kg/m^3 at rest at the origin. */
plimsoll_body_def plimsoll_default_body_def(plimsoll_hull *hull);

typedef struct plimsoll_ballast {
  double mass;        /* kg */
  double position[3]; /* in mesh axes */
} plimsoll_ballast;

/* A 3D print. */
typedef struct plimsoll_print {
  double wall;   /* m, the skin's thickness; 0 is a solid */
  double infill; /* the share of the inside that is filled */
} plimsoll_print;

typedef enum plimsoll_kind {
  PLIMSOLL_KIND_SOLID, /* its mass is spread evenly through its material */
  PLIMSOLL_KIND_BOAT,  /* its mass, centre and gyradii are a builder's, but for those that are given
                        */
  PLIMSOLL_KIND_AUTO   /* a boat if it looks like a craft or a buoy, and is no print */
} plimsoll_kind;

/* What a body is made of, and what it carries. Lengths are in mesh axes, before scaling. */
typedef struct plimsoll_loading {
  double density; /* kg/m^3, of its material; 0 lets a boat choose, and is 500 for a solid */
  double mass;    /* kg; unless it is 0, it takes the place of the density */
  plimsoll_print print;
  const double *center_of_mass;    /* [3] NULL for that of its material. */
  const double *gyradii;           /* [3] The radii of gyration; NULL for those of its material. */
  const plimsoll_ballast *ballast; /* [ballast_count] On top of all the above. */
  uint32_t ballast_count;
  plimsoll_kind kind;
  /* m; unless it is 0 or there is a mass, it takes the place of the density. The body then floats
   * this deep in water of `water_density`, before any ballast. */
  double draft;
  double water_density; /* kg/m^3 */
} plimsoll_loading;

typedef struct plimsoll_weight {
  double mass;              /* kg, with its ballast */
  double density;           /* kg/m^3, of its material */
  double center_of_mass[3]; /* in mesh axes, before scaling */
  double inertia[3][3];     /* kg m^2, about that centre */
  plimsoll_kind kind;       /* as it was chosen; never PLIMSOLL_KIND_AUTO */
  double deck; /* m; the height of a boat's deck or rim over its lowest point, and 0 for a solid */
} plimsoll_weight;

/* A solid of 500 kg/m^3. */
plimsoll_loading plimsoll_default_loading(void);
/* Sets a definition's mass, centre of mass and gyration, from its hull and scale. `result` may be
 * NULL. A draft that the body cannot float at is an invalid argument. */
plimsoll_status plimsoll_weigh(plimsoll_body_def *def, const plimsoll_loading *loading,
                               plimsoll_weight *result);

/* NULL for a bad definition or when memory runs out. */
plimsoll_world *plimsoll_world_create(const plimsoll_world_def *def);
void plimsoll_world_destroy(plimsoll_world *world);
/* Advances by whole ticks. It never allocates, and so cannot fail. */
void plimsoll_world_step(plimsoll_world *world, uint32_t ticks);
/* The same, but plimsoll_world_contacts takes these ticks for more of the last step. */
void plimsoll_world_continue(plimsoll_world *world, uint32_t ticks);
/* A new body's first tick solves for the flow round it, which may take longer than a frame. This
 * does a few milliseconds of that work ahead, and returns true once none is left. It is optional,
 * and the ticks are the same with it or without. */
bool plimsoll_world_prepare(plimsoll_world *world);
double plimsoll_world_time(const plimsoll_world *world);

/* Returns the size of a snapshot of the world and its sea, and writes it if `buffer` has room. It
 * holds everything, wakes and solves included, but only for this world while it lives: it is no
 * file format. */
size_t plimsoll_world_snapshot(plimsoll_world *world, uint8_t *buffer, size_t capacity);
/* Goes back to a snapshot, any number of times, and then runs on bit for bit as it did from there.
 * Ids are as they were then. The hulls that its bodies had must still exist. It never allocates. */
plimsoll_status plimsoll_world_restore(plimsoll_world *world, const uint8_t *snapshot, size_t size);

/* Changes the world's sea over `blend` seconds. With 0 it applies at once and as written. With any
 * more, phases are rewritten to keep the surface continuous at the origin. */
plimsoll_status plimsoll_world_set_sea(plimsoll_world *world, const plimsoll_sea_def *def,
                                       double blend);
plimsoll_status plimsoll_world_set_water_density(plimsoll_world *world, double density,
                                                 double blend);
/* In kg/m^3, at this moment of a blend. */
double plimsoll_world_water_density(const plimsoll_world *world);
/* The water's dynamic viscosity, in Pa s. It starts at seawater's, 0.00107. */
plimsoll_status plimsoll_world_set_viscosity(plimsoll_world *world, double viscosity);
/* In Pa at the surface, for Boyle's law. It starts at 101,325. */
plimsoll_status plimsoll_world_set_air_pressure(plimsoll_world *world, double pressure);

/* It is the same everywhere, and carries the waves along: at time t they have been moved by `shift`
 * plus t times `velocity`. Both are x and z. */
typedef struct plimsoll_current {
  double velocity[2]; /* m/s */
  double shift[2];    /* m */
} plimsoll_current;

/* With `keep_surface`, the shift is chosen so that the waves stay where they are now. */
plimsoll_status plimsoll_world_set_current(plimsoll_world *world, const plimsoll_current *current,
                                           bool keep_surface);
plimsoll_current plimsoll_sea_current(const plimsoll_sea *sea);

/* It drags on whatever is above the water, and gives no buoyancy. */
typedef struct plimsoll_air {
  double density; /* kg/m^3. A world starts with still air of 1.225. 0 is no drag. */
  double wind[2]; /* m/s along x and z, at every height */
  bool buoyancy;  /* it bears bodies up, so their masses are those in a vacuum */
} plimsoll_air;

plimsoll_status plimsoll_world_set_air(plimsoll_world *world, const plimsoll_air *air);

/* The point from which PLIMSOLL_TIER_AUTO measures distance. */
plimsoll_status plimsoll_world_set_focus(plimsoll_world *world, double x, double y, double z);

typedef enum plimsoll_pressure_rule {
  PLIMSOLL_PRESSURE_WAVE,   /* the wave field's own */
  PLIMSOLL_PRESSURE_SURFACE /* density times gravity times the depth under the surface */
} plimsoll_pressure_rule;

/* How the surface over a point is found. The last two take a fixed number of steps, to show their
 * error, and bodies then use PLIMSOLL_PRESSURE_SURFACE. */
typedef enum plimsoll_inversion {
  PLIMSOLL_INVERSION_FULL,
  PLIMSOLL_INVERSION_FIXED_POINT,
  PLIMSOLL_INVERSION_NEWTON
} plimsoll_inversion;

/* Zeroes are the default. */
typedef struct plimsoll_physics {
  plimsoll_pressure_rule pressure;
  plimsoll_inversion inversion;
  uint32_t inversion_steps; /* at most 100 */
  /* Bodies make waves, which the others feel. The sea's queries include them as they are at the
   * world's time, or at most a tick either side of it. They take 3 MB. */
  bool wakes;
} plimsoll_physics;

plimsoll_status plimsoll_world_set_physics(plimsoll_world *world, const plimsoll_physics *physics);

/* Walls round the origin, which bodies touch. They go on upwards past the rim, so none can leave
 * but onto its table. The sea's depth is the fill with nothing in it, and its heights include the
 * level. */
typedef struct plimsoll_tank {
  double length, width; /* m, along x and z */
  double rim;     /* m above y = 0, over which water spills for good; INFINITY if it never does */
  double spilled; /* m^3 that is already gone */
  double table;   /* m: the length of a table, level with the rim, at its -x end. It needs a rim. */
} plimsoll_tank;

/* NULL takes the tank away. It needs a calm sea over a flat bed, no current, and every body to fit
 * between its walls. While there is one, changes that would break those are refused. */
plimsoll_status plimsoll_world_set_tank(plimsoll_world *world, const plimsoll_tank *tank);

typedef struct plimsoll_layer {
  double density;   /* kg/m^3 */
  double viscosity; /* dynamic, Pa s */
  double thickness; /* m, with nothing in it */
} plimsoll_layer;

typedef struct plimsoll_layers {
  const plimsoll_layer *layers; /* [count] */
  uint32_t count;
} plimsoll_layers;

/* Fluids that lie on the water, from y = 0 down. None may be denser than what is under it, and the
 * sea must be calm. While there are any, changes that would break those are refused. */
plimsoll_status plimsoll_world_set_layers(plimsoll_world *world, const plimsoll_layers *layers);
/* The height of a layer's underside, which in a tank rises as bodies sink. NaN if there is none. */
double plimsoll_world_interface(const plimsoll_world *world, uint32_t layer);

/* A wall at this x, which bodies touch and waves reflect from. The sea is on its -x side, and
 * INFINITY is no wall. It needs a flat bed, no tank, and no current through it. While there is
 * one, changes that would break those are refused. */
plimsoll_status plimsoll_world_set_wall(plimsoll_world *world, double x);

typedef struct plimsoll_fill {
  double level;    /* m, of the still water; 0 with no tank */
  double spilled;  /* m^3 */
  double brimming; /* m^3 that a change has put over the rim, and the next tick will spill */
} plimsoll_fill;

plimsoll_fill plimsoll_world_fill(const plimsoll_world *world);

typedef struct plimsoll_water {
  double velocity[3]; /* m/s; 0 in the air and under the bed */
  double pressure;    /* Pa above the air's */
} plimsoll_water;

/* The water at a world point, as the bodies feel it now. */
plimsoll_status plimsoll_world_water(const plimsoll_world *world, double x, double y, double z,
                                     plimsoll_water *water);

/* Bodies */

plimsoll_status plimsoll_body_create(plimsoll_world *world, const plimsoll_body_def *def,
                                     plimsoll_body_id *id);
plimsoll_status plimsoll_body_destroy(plimsoll_world *world, plimsoll_body_id id);

/* What plimsoll_body_set takes from the body, and not from the definition. */
enum {
  /* The hull stays where it is, even if the centre of mass moves within it. */
  PLIMSOLL_KEEP_POSITION = 1,
  PLIMSOLL_KEEP_VELOCITY = 2,
  /* Each hollow keeps its water. A new hull starts dry. */
  PLIMSOLL_KEEP_FLOOD = 4,
  PLIMSOLL_KEEP_ALL = 7
};

/* What is in one hollow. */
typedef struct plimsoll_contents {
  double water; /* m^3 */
  double air;   /* m^3, at the surface's pressure */
} plimsoll_contents;

/* These count from 0. The index after the last hollow is the shell of a hull that has openings. */
plimsoll_status plimsoll_body_get_contents(plimsoll_world *world, plimsoll_body_id id,
                                           uint32_t index, plimsoll_contents *contents);
plimsoll_status plimsoll_body_set_contents(plimsoll_world *world, plimsoll_body_id id,
                                           uint32_t index, const plimsoll_contents *contents);

/* What a body carries from tick to tick: the waves that it has made, its panel solves, its tier and
 * the state of its lines. Set it on a copy of the body, once that has its contents and its lines,
 * and the copy goes on the same way. Its numbers have no other use, and zeroes are no memory. So is
 * a version that this release does not know. */
typedef struct plimsoll_memory {
  float values[PLIMSOLL_MEMORY_VALUES];
  uint32_t version; /* of what the values mean */
} plimsoll_memory;

plimsoll_status plimsoll_body_get_memory(plimsoll_world *world, plimsoll_body_id id,
                                         plimsoll_memory *memory);
plimsoll_status plimsoll_body_set_memory(plimsoll_world *world, plimsoll_body_id id,
                                         const plimsoll_memory *memory);

/* The body's definition, with its present motion and flooded volume. */
plimsoll_status plimsoll_body_get(plimsoll_world *world, plimsoll_body_id id,
                                  plimsoll_body_def *def);
/* Gives the body a new definition. `keep` has PLIMSOLL_KEEP_ flags. On failure it is unchanged. */
plimsoll_status plimsoll_body_set(plimsoll_world *world, plimsoll_body_id id,
                                  const plimsoll_body_def *def, uint32_t keep);

/* A hand that pulls a point of a body towards a target. */
typedef struct plimsoll_grip {
  double point[3];  /* m from the centre of mass, along the mesh axes */
  double target[3]; /* in the world */
} plimsoll_grip;

/* NULL lets go. */
plimsoll_status plimsoll_body_hold(plimsoll_world *world, plimsoll_body_id id,
                                   const plimsoll_grip *grip);

/* These add up, act through the next tick, and are then cleared. They are in world axes. `point` is
 * in the world, or NULL for the centre of mass. */
plimsoll_status plimsoll_body_apply_force(plimsoll_world *world, plimsoll_body_id id,
                                          const double *force, const double *point);
plimsoll_status plimsoll_body_apply_torque(plimsoll_world *world, plimsoll_body_id id,
                                           const double *torque);
/* In N s, at once. It moves the water that the body carries too. */
plimsoll_status plimsoll_body_apply_impulse(plimsoll_world *world, plimsoll_body_id id,
                                            const double *impulse, const double *point);

/* An outboard motor. It gives nothing while its position is in the air. */
typedef struct plimsoll_motor {
  double thrust;          /* N, along the body's +X */
  double angle;           /* positive steers the bow towards the body's +Z */
  double position[3];     /* in mesh axes, before scaling */
  double fin;             /* m^2, of a leg that turns with it and lifts */
  double power, diameter; /* as a plimsoll_thruster's */
} plimsoll_motor;

/* One with no thrust that suits the body, bailed out: aft and under water, with enough fin to keep
 * it on course. */
plimsoll_status plimsoll_body_default_motor(plimsoll_world *world, plimsoll_body_id id,
                                            plimsoll_motor *motor);
/* NULL removes it. It outlasts plimsoll_body_set. */
plimsoll_status plimsoll_body_set_motor(plimsoll_world *world, plimsoll_body_id id,
                                        const plimsoll_motor *motor);

/* A part's position is in mesh axes, before scaling. Its directions are in mesh axes, and its sizes
 * in metres. */

/* It gives nothing in the air. At most one of `thrust` and `power` is not 0, and negative goes
 * astern. */
typedef struct plimsoll_thruster {
  double position[3];
  double direction[3];
  double thrust;   /* N */
  double power;    /* W at the shaft, whose thrust falls with speed */
  double diameter; /* 0 for one that suits the body */
} plimsoll_thruster;

/* A rudder, a keel, a hydrofoil or a wing. */
typedef struct plimsoll_foil {
  double position[3]; /* of the middle of its quarter-chord line */
  double span[3];     /* from its root to its tip; not along X */
  double chord;       /* along X, until `angle` turns it */
  double angle;       /* right-handed about `span` */
} plimsoll_foil;

typedef struct plimsoll_sail {
  double position[3]; /* of the foot of its luff */
  double height;      /* of that, along Y */
  double area;
  double sheet; /* how far from the centreline it may swing, up to 180; negative to trim itself */
} plimsoll_sail;

typedef struct plimsoll_parts {
  const plimsoll_thruster *thrusters; /* [thruster_count] */
  const plimsoll_foil *foils;         /* [foil_count] */
  const plimsoll_sail *sails;         /* [sail_count] */
  uint32_t thruster_count, foil_count, sail_count;
} plimsoll_parts;

/* Replaces them all. They outlast plimsoll_body_set. On failure the body is unchanged. */
plimsoll_status plimsoll_body_set_parts(plimsoll_world *world, plimsoll_body_id id,
                                        const plimsoll_parts *parts);

typedef struct plimsoll_rig {
  plimsoll_foil foils[2]; /* a rudder and a keel, or those of them that the body lacks */
  plimsoll_sail sails[PLIMSOLL_MAX_SHEETS];
  uint32_t foil_count, sail_count;
} plimsoll_rig;

/* The parts that make a body sail: the sails of its mesh, or else ones that suit its stability, and
 * foils to add to those in `kept`, which may be NULL. It fits nothing. */
plimsoll_status plimsoll_body_default_rig(plimsoll_world *world, plimsoll_body_id id,
                                          const plimsoll_parts *kept, plimsoll_rig *rig);

typedef enum plimsoll_part_kind {
  PLIMSOLL_PART_THRUSTER,
  PLIMSOLL_PART_FOIL,
  PLIMSOLL_PART_SAIL
} plimsoll_part_kind;

typedef struct plimsoll_part_state {
  double force[3]; /* in world axes */
  double diameter; /* a thruster's */
  double boom;     /* a sail's, in degrees from dead aft, and positive towards +Z */
  double full;     /* the share of a sail that is not luffing */
  double attached; /* and the share that has not stalled */
} plimsoll_part_state;

plimsoll_status plimsoll_body_read_part(plimsoll_world *world, plimsoll_body_id id,
                                        plimsoll_part_kind kind, uint32_t index,
                                        plimsoll_part_state *state);

typedef struct plimsoll_attitude {
  double heading; /* where its +X points: 0 is the world's +X, and 90 is +Z */
  double heel;    /* positive leans towards its +Z */
  double trim;    /* positive raises its +X end */
} plimsoll_attitude;

plimsoll_status plimsoll_body_attitude(plimsoll_world *world, plimsoll_body_id id,
                                       plimsoll_attitude *attitude);

typedef struct plimsoll_body_state {
  plimsoll_tier tier;    /* the one in use */
  double flooded_volume; /* m^3 */
} plimsoll_body_state;

plimsoll_status plimsoll_body_read(plimsoll_world *world, plimsoll_body_id id,
                                   plimsoll_body_state *state);

/* What makes a body's numbers untrustworthy. docs/api.md gives the limits. The first four last for
 * three seconds after their cause. */
enum {
  PLIMSOLL_WARNING_TOO_MANY_CONTACTS = 1, /* one found no room, so it may pass through others */
  PLIMSOLL_WARNING_HIGH_SPEED = 2,        /* at the surface, past the validated Froude number */
  PLIMSOLL_WARNING_SHALLOW_WATER = 4,     /* near the speed of the longest waves, or over it */
  PLIMSOLL_WARNING_FAILED_SOLVE = 8,      /* its added mass and wave damping are estimates */
  PLIMSOLL_WARNING_FOLDED_SEA = 16,
  PLIMSOLL_WARNING_THIN_SHEET = 32 /* single precision does not resolve its volume */
};

/* Writes PLIMSOLL_WARNING_ flags, which are 0 as a rule. */
plimsoll_status plimsoll_body_warnings(plimsoll_world *world, plimsoll_body_id id,
                                       uint32_t *warnings);

plimsoll_status plimsoll_body_motion(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_motion *motion);
/* For a body that was placed as if the water were calm: its motion on the waves that are there,
 * lifted, leaning and moving with them as far as its locks allow. It changes nothing. */
plimsoll_status plimsoll_body_riding(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_motion *motion);
/* The water's pressure on the body, with its torque about the centre of mass, and what the body
 * displaces. */
plimsoll_status plimsoll_body_buoyancy(plimsoll_world *world, plimsoll_body_id id,
                                       plimsoll_buoyancy *result);

/* In world axes, about the centre of mass. */
typedef struct plimsoll_load {
  double force[3];  /* N */
  double torque[3]; /* N m */
} plimsoll_load;

/* These add up to the body's acceleration. */
typedef struct plimsoll_forces {
  plimsoll_load gravity;
  plimsoll_load pressure;   /* with the weight of any water inside */
  plimsoll_load drag;       /* with wave-making and lift */
  plimsoll_load radiation;  /* added mass, wave damping and diffraction */
  plimsoll_load contact;    /* the mean over the last tick */
  plimsoll_load constraint; /* of locks and the hand */
  plimsoll_load applied;    /* thrust, and what is applied for the next tick */
  plimsoll_load lines;
  plimsoll_load air;
  plimsoll_load foils;
  plimsoll_load sails;
  plimsoll_load joints; /* the mean over the last tick */
} plimsoll_forces;

plimsoll_status plimsoll_body_forces(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_forces *forces);

/* A body's added mass and damping are solved at its natural frequencies. For a steady motion at one
 * other, in rad/s, they are truer solved at that. 0 undoes it. No memory holds it. */
plimsoll_status plimsoll_body_tune(plimsoll_world *world, plimsoll_body_id id, double frequency);

/* Of the centre of mass, in m/s^2: the mean over the last tick. */
plimsoll_status plimsoll_body_acceleration(plimsoll_world *world, plimsoll_body_id id,
                                           double acceleration[3]);

/* Contacts and rays */

/* A pair that touched during the last step. */
typedef struct plimsoll_contact {
  plimsoll_body_id a, b; /* `b` is 0 for the bed or a wall */
  /* In the world, in the tick when they pressed hardest. The normal points from `b` into `a`. */
  double point[3], normal[3];
  double impulse; /* N s along the normals, over the whole step */
  bool began;     /* in some tick of the step they touched, and in the one before they did not */
} plimsoll_contact;

typedef struct plimsoll_contacts {
  const plimsoll_contact *pairs; /* [count] They are the world's, and last until it is changed. */
  uint32_t count;
} plimsoll_contacts;

/* A body that has since been destroyed is still named. */
plimsoll_status plimsoll_world_contacts(const plimsoll_world *world, plimsoll_contacts *contacts);

typedef struct plimsoll_ray {
  double origin[3];
  double direction[3]; /* of any length but 0 */
} plimsoll_ray;

typedef enum plimsoll_hit_kind {
  PLIMSOLL_HIT_NONE,
  PLIMSOLL_HIT_BODY,
  PLIMSOLL_HIT_WATER,
  PLIMSOLL_HIT_BED /* or a tank's wall */
} plimsoll_hit_kind;

typedef struct plimsoll_hit {
  plimsoll_hit_kind kind;
  plimsoll_body_id body;
  double point[3];
  double normal[3]; /* out of the body, the water or the bed */
  double distance;
} plimsoll_hit;

/* The nearest surface along a ray. It leaves a body that it starts in without hitting that. */
plimsoll_status plimsoll_world_raycast(plimsoll_world *world, const plimsoll_ray *ray,
                                       plimsoll_hit *hit);

/* Lines */

/* As a body's id. 0 is no line. */
typedef uint32_t plimsoll_line_id;

typedef enum plimsoll_line_kind {
  PLIMSOLL_LINE_ROPE,  /* only pulls */
  PLIMSOLL_LINE_SPRING /* pushes too */
} plimsoll_line_kind;

typedef struct plimsoll_line_end {
  plimsoll_body_id body; /* 0 for a point that is fixed in the world */
  bool centered;         /* at the body's centre of mass, and not at `position` */
  double position[3];    /* in the body's mesh axes before scaling, or else in the world */
} plimsoll_line_end;

typedef struct plimsoll_line_def {
  plimsoll_line_end from, to; /* not both on one body, nor both fixed unless it has mass */
  plimsoll_line_kind kind;
  double length;    /* m at rest; negative for the distance between the ends */
  double stiffness; /* N/m; INFINITY does not stretch */
  double damping;   /* N s/m, while it is stretched or is a spring */
  double weight;    /* N/m in water. A heavy rope hangs, and lies on the bed. */
  double speed;     /* m/s at which a winch pays it out; negative hauls it in */
  double strength;  /* N, above which it parts */
  bool broken;      /* it has parted, and does nothing */

  /* A rope with mass has inertia and drag, and no `weight`. */
  double mass;       /* kg/m, in the air */
  double diameter;   /* m, of a rod of its volume; 0 for that of steel */
  double drag[2];    /* coefficients across it and along it, on its diameter times its length */
  double added_mass; /* a coefficient, across it */
  double friction;   /* on the bed */
} plimsoll_line_def;

/* A weightless rope that does not stretch, and is just long enough. Its ends are yours to give. */
plimsoll_line_def plimsoll_default_line_def(void);
/* Destroying a body destroys its lines. */
plimsoll_status plimsoll_line_create(plimsoll_world *world, const plimsoll_line_def *def,
                                     plimsoll_line_id *id);
plimsoll_status plimsoll_line_destroy(plimsoll_world *world, plimsoll_line_id id);
/* The definition, with its present length, and whether it has parted. */
plimsoll_status plimsoll_line_get(plimsoll_world *world, plimsoll_line_id id,
                                  plimsoll_line_def *def);
/* A length or a fixed end that is changed steadily, tick after tick, travels through the next. On
 * failure the line is unchanged. */
plimsoll_status plimsoll_line_set(plimsoll_world *world, plimsoll_line_id id,
                                  const plimsoll_line_def *def);
/* In N, at `from`. It is negative in a spring that pushes. */
plimsoll_status plimsoll_line_tension(plimsoll_world *world, plimsoll_line_id id, double *tension);

/* The state of a line with mass, from `from` to `to`, in the world. */
typedef struct plimsoll_nodes {
  double positions[PLIMSOLL_LINE_NODES][3];
  double velocities[PLIMSOLL_LINE_NODES][3];
} plimsoll_nodes;

/* Both refuse a line that has no mass. */
plimsoll_status plimsoll_line_get_nodes(plimsoll_world *world, plimsoll_line_id id,
                                        plimsoll_nodes *nodes);
plimsoll_status plimsoll_line_set_nodes(plimsoll_world *world, plimsoll_line_id id,
                                        const plimsoll_nodes *nodes);

/* Joints. Two bodies that one joins do not collide. */

/* As a body's id. 0 is no joint. */
typedef uint32_t plimsoll_joint_id;

/* Its travel is that of `from` against `to`, in degrees or metres. */
typedef enum plimsoll_joint_kind {
  PLIMSOLL_JOINT_HINGE,  /* turns about its axis, right-handed */
  PLIMSOLL_JOINT_SLIDER, /* moves along its axis */
  PLIMSOLL_JOINT_BALL,   /* turns any way; its travel is how far its axis has swung */
  PLIMSOLL_JOINT_WELD
} plimsoll_joint_kind;

/* Where a joint was made. */
typedef struct plimsoll_datum {
  double rotation[4]; /* of `from`, in the axes of `to`; all 0 for a joint that is made here */
  double offset; /* m that a slider's ends were apart, or the whole turns that a hinge has made */
} plimsoll_datum;

typedef struct plimsoll_joint_def {
  plimsoll_line_end from, to; /* at least one is on a body, and not both on the same */
  bool placed;                /* without it, `to` is put where `from` is */
  plimsoll_joint_kind kind;
  double axis[3];   /* in the mesh axes of `from`; of any length but 0 */
  double limits[2]; /* the least and the most travel, which may be infinite */
  /* For each radian or metre. Those of a ball resist any turn. */
  double stiffness, damping;
  bool driven;   /* only a hinge or a slider can be */
  double speed;  /* degrees or metres a second */
  double effort; /* the most torque or force of the drive, which may be INFINITY */
  plimsoll_datum datum;
} plimsoll_joint_def;

typedef struct plimsoll_joint_state {
  double travel;
  double power; /* W, that its damper takes */
  /* On `from`, as the mean over the last tick. The torque is about the joint. */
  plimsoll_load reaction;
} plimsoll_joint_state;

/* A free hinge about Z. Its `from` is yours to give. */
plimsoll_joint_def plimsoll_default_joint_def(void);
/* Destroying a body destroys its joints. */
plimsoll_status plimsoll_joint_create(plimsoll_world *world, const plimsoll_joint_def *def,
                                      plimsoll_joint_id *id);
plimsoll_status plimsoll_joint_destroy(plimsoll_world *world, plimsoll_joint_id id);
/* The definition, with `to` placed and its datum filled in. It makes the same joint again. */
plimsoll_status plimsoll_joint_get(plimsoll_world *world, plimsoll_joint_id id,
                                   plimsoll_joint_def *def);
/* On failure the joint is unchanged. */
plimsoll_status plimsoll_joint_set(plimsoll_world *world, plimsoll_joint_id id,
                                   const plimsoll_joint_def *def);
plimsoll_status plimsoll_joint_read(plimsoll_world *world, plimsoll_joint_id id,
                                    plimsoll_joint_state *state);

/* Stability. These answer for still water, and do not move the body. A hollow keeps the sea out
 * while its whole rim is clear. While its whole rim is under, it keeps the air that it trapped when
 * upright, and otherwise it is open to the sea. Loose water in a hollow lies level and weighs where
 * it lies, but for what would run out over the rim at that attitude. Hollows that together are
 * under 5% of the hull's envelope are crevices. */

/* Heights are in metres from the hull's lowest point. A body that sinks is measured under water. */
typedef struct plimsoll_hydrostatics {
  bool floats;
  bool swamped;   /* more than crevices are open to the sea */
  bool holds_air; /* a hollow keeps the sea out */
  bool awash;     /* it floats with its top as its waterplane */
  double draft;
  double freeboard;        /* to the lowest of its deck, its top and the rim at which it swamps */
  double displaced_volume; /* m^3 */
  double waterplane_area;  /* m^2 */
  double kb, kg;           /* the heights of the centre of buoyancy and the body's own of mass */
  double gm;               /* the metacentric height, for heel about X */
  double gm_longitudinal;  /* and for trim about Z */
  /* The x of the centres of buoyancy and of the waterplane, in mesh axes, before scaling. */
  double lcb, lcf;
  double wetted_area;                      /* m^2, of the outer skin */
  double waterline_length, waterline_beam; /* its extents along X and Z */
  double free_surface;                     /* what the surface of loose water takes off `gm` */
  double trim;                             /* in degrees; positive raises the +X end */
} plimsoll_hydrostatics;

/* Held at a rotation, or with NULL upright and free to trim. */
plimsoll_status plimsoll_body_hydrostatics(plimsoll_world *world, plimsoll_body_id id,
                                           const double *rotation, plimsoll_hydrostatics *result);
/* On an even keel, with the water `draft` metres over its lowest point, whatever the body weighs.
 * `floats` is false where that is over its top. */
plimsoll_status plimsoll_body_hydrostatics_at_draft(plimsoll_world *world, plimsoll_body_id id,
                                                    double draft, plimsoll_hydrostatics *result);

typedef struct plimsoll_righting {
  double gz;   /* m; positive rights the body, from either side */
  double trim; /* positive raises the +X end */
} plimsoll_righting;

/* One point of the GZ curve: heeled about X, and free to sink and trim. */
plimsoll_status plimsoll_body_righting(plimsoll_world *world, plimsoll_body_id id, double heel,
                                       plimsoll_righting *result);

typedef struct plimsoll_downflooding {
  double heel; /* in degrees, to the side that was asked for; INFINITY if it does not flood */
  bool sinks;  /* once it has */
} plimsoll_downflooding;

/* The least heel on the GZ curve that swamps the body. It looks as far as `most`, which is within
 * 180 degrees to either side. */
plimsoll_status plimsoll_body_downflooding(plimsoll_world *world, plimsoll_body_id id, double most,
                                           plimsoll_downflooding *result);

typedef struct plimsoll_wet_hollows {
  bool wet[PLIMSOLL_MAX_HOLLOWS + 1]; /* counted as in plimsoll_body_get_contents */
} plimsoll_wet_hollows;

/* The hollows that no bailing keeps dry, though the body floats upright and is not swamped:
 * crevices under its waterline, and those that trap air. */
plimsoll_status plimsoll_body_wet_hollows(plimsoll_world *world, plimsoll_body_id id,
                                          plimsoll_wet_hollows *result);

typedef struct plimsoll_resting_pose {
  double rotation[4];
  double draft; /* m */
} plimsoll_resting_pose;

typedef struct plimsoll_resting_poses {
  uint32_t count;                                  /* 0 for a body that sinks */
  plimsoll_resting_pose poses[PLIMSOLL_MAX_POSES]; /* the lowest in energy first */
} plimsoll_resting_poses;

/* The attitudes at which it floats stably. A neutral family, such as a lying cylinder's, is given
 * once. */
plimsoll_status plimsoll_body_resting_poses(plimsoll_world *world, plimsoll_body_id id,
                                            plimsoll_resting_poses *result);

typedef struct plimsoll_rest {
  double rotation[4];
  plimsoll_hydrostatics figures; /* at that rotation */
  bool capsizes;                 /* held upright it keeps the sea out, but it does not stay so */
  bool traps_air;                /* it floats with air in a hollow whose whole rim is under water */
} plimsoll_rest;

/* How it comes to rest from the way that it lies now, with the water that it has aboard. Unlike the
 * answers above, this counts the air that it traps as it lies now, and locks on roll and pitch. */
plimsoll_status plimsoll_body_rest(plimsoll_world *world, plimsoll_body_id id,
                                   plimsoll_rest *result);
/* The same, if it were set down upright and dry. */
plimsoll_status plimsoll_body_launch(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_rest *result);

/* The least ballast, just inside its bottom, that floats the body upright and level with a
 * metacentric height of 3% of its beam. The body is taken to be bailed out first. The mass is
 * 0 where none is needed or the body sinks anyway, and INFINITY where none will do. */
plimsoll_status plimsoll_body_suggest_ballast(plimsoll_world *world, plimsoll_body_id id,
                                              plimsoll_ballast *ballast);
/* The place where `mass` kg level the body once it is bailed out: just inside its bottom, or as low
 * as its keel where it has no bottom there. Too little mass needs a place outside its bounds. */
plimsoll_status plimsoll_body_place_ballast(plimsoll_world *world, plimsoll_body_id id, double mass,
                                            plimsoll_ballast *ballast);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
