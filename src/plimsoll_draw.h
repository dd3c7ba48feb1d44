/* The tables, grids and poses that a renderer needs in order to draw exactly what the physics
 * used. The shaders in shaders/ read them as they are. The conventions are plimsoll.h's. */
#ifndef PLIMSOLL_DRAW_H
#define PLIMSOLL_DRAW_H

#include "plimsoll.h"

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define PLIMSOLL_MAX_ROWS (2 * PLIMSOLL_MAX_WAVES) /* a blend has old waves beside the new */
#define PLIMSOLL_BEACH_NODES 512
#define PLIMSOLL_GRID_SIDE 64
#define PLIMSOLL_MAX_CASCADES 12
#define PLIMSOLL_SHEET_SIDE 128
#define PLIMSOLL_FOAM_SIDE 256
#define PLIMSOLL_CURVE_POINTS 49

/* Sea */

/* One wave. It moves the water that rests at p by sway * cos t along its direction, and up by
 * amplitude * sin t, where t is (kx, kz) . p + phase turns. */
typedef struct plimsoll_wave_row {
  float kx, kz;    /* turns per metre */
  float phase;     /* turns, at the origin that was asked for */
  float amplitude; /* m */
  float sway;      /* m; negated for a wave that rides the swell */
  float lever;     /* times its sine, what it adds to the factor on those */
} plimsoll_wave_row;

/* Writes the waves, with their origin at (x, z), and returns how many. */
uint32_t plimsoll_draw_waves(const plimsoll_sea *sea, double time, double x, double z,
                             plimsoll_wave_row rows[PLIMSOLL_MAX_ROWS]);

/* A bound, in metres, on how far flat triangles on a grid of this cell size stray from the surface.
 */
double plimsoll_draw_grid_error(const plimsoll_sea *sea, double cell);

/* Rows of PLIMSOLL_BEACH_NODES nodes along x, with four floats a node. Straight lines join the
 * nodes, and go on past both ends. The first row holds the depth. Then each wave has one: turns to
 * add to its phase, its amplitude, and its sway along x and z. */
typedef struct plimsoll_beach_table {
  double start, step;  /* m */
  double revision;     /* changes with the table */
  const float *floats; /* [float_count] */
  uint32_t float_count;
} plimsoll_beach_table;

/* False where there is no beach. The table lasts until the sea changes. */
bool plimsoll_draw_beach(const plimsoll_sea *sea, plimsoll_beach_table *table);

/* The cascades of an FFT sea, which shaders/cascades.glsl describes. */
typedef struct plimsoll_grids {
  const float *cascades; /* [4 * cascade_count] */
  const float *texels;   /* [4 * texel_count] A square of PLIMSOLL_GRID_SIDE for each cascade. */
  uint32_t cascade_count, texel_count;
} plimsoll_grids;

/* With their origin at (x, z). False where there are none. They last until the next call. */
bool plimsoll_draw_grids(plimsoll_sea *sea, double time, double x, double z, plimsoll_grids *grids);

/* What the wind does to the picture. */
typedef struct plimsoll_weather {
  double wind;      /* m/s, that is given or that would raise this spectrum; 0 for other seas */
  double direction; /* rad, that the highest waves run in */
  double shortest;  /* m, the length of the shortest wave that the sea has itself */
  double whitecaps; /* the share of the sea that foam covers */
} plimsoll_weather;

plimsoll_weather plimsoll_draw_weather(const plimsoll_sea *sea);

/* Where a spectral sea's crests have lately broken, on a square of PLIMSOLL_FOAM_SIDE texels that
 * wraps. It is laid out by where the water rests, with texel 0 at the current's origin. */
typedef struct plimsoll_whitecaps {
  double cell;     /* m, a texel's side */
  double between;  /* how far the time is from the earlier of two moments to the later */
  double revision; /* changes with the texels */
  /* [4 * texel_count] The share of foam at each moment, and then how hard it breaks at each. */
  const uint8_t *texels;
  /* [4 * crest_count] Points that are breaking now, from (x, 0, z), and how hard, up to 1. */
  const float *crests;
  const float *seeds; /* [crest_count] A number for each, which stays with its water. */
  uint32_t texel_count, crest_count;
} plimsoll_whitecaps;

/* The square is centred on (x, z). False where the sea has none, or memory runs out. It never
 * changes the physics, and lasts until the next call. */
bool plimsoll_draw_whitecaps(plimsoll_sea *sea, double time, double x, double z,
                             plimsoll_whitecaps *drawn);

/* The waves of one body, which shaders/wakes.glsl describes. They are laid out by where the water
 * rests, on a square of PLIMSOLL_SHEET_SIDE texels that wraps, and are flat half of that from the
 * middle. */
typedef struct plimsoll_wake {
  double origin[2];     /* m, x and z of the first texel */
  double middle[2];     /* m */
  double cell;          /* m, a texel's side */
  double reach;         /* m, of the highest wave */
  double bend;          /* 1/m, the surface's greatest curvature */
  const float *heights; /* [texel_count] In cells: the coefficients of a cubic B-spline. */
  const float
      *shades; /* [4 * texel_count] The slopes by x and z, foam, and the curvature in cells. */
  uint32_t texel_count;
} plimsoll_wake;

/* `index` is under PLIMSOLL_MAX_WAKES. False where that one is flat. It lasts until the next call.
 */
bool plimsoll_draw_wake(plimsoll_sea *sea, uint32_t index, double time, plimsoll_wake *drawn);

/* The height without the wakes. A body is set down on this, since it does not feel its own. */
double plimsoll_draw_bare_height(const plimsoll_sea *sea, double time, double x, double z);

/* Bodies */

typedef struct plimsoll_pose {
  double position[3];
  double rotation[4]; /* not normalised */
  double velocity[3];
  plimsoll_tier tier;
  bool flooded;
} plimsoll_pose;

/* Writes `count` bodies as they were `lag` ticks ago, from 0 to 1, for smooth motion at any frame
 * rate. */
plimsoll_status plimsoll_draw_poses(plimsoll_world *world, double lag, const plimsoll_body_id *ids,
                                    uint32_t count, plimsoll_pose *poses);

typedef struct plimsoll_wet_point {
  float position[3]; /* from the centre of mass, in world axes */
  float head;        /* m, the pressure over density times gravity */
  float velocity[3]; /* of the water */
  float padding;
} plimsoll_wet_point;

typedef struct plimsoll_waterline {
  const plimsoll_wet_point *points; /* [count] The two ends of each piece. */
  uint32_t count;
} plimsoll_waterline;

/* The cut that the physics last made, which lasts until the next call on the world. `submersion`,
 * unless NULL, receives the number of wet corners of each triangle of the hull's envelope, or of
 * the hull where it has none. */
plimsoll_status plimsoll_draw_wetted(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_waterline *waterline, uint8_t *submersion);

typedef struct plimsoll_flood {
  double volume, capacity; /* m^3 */
  double level;            /* m above the centre of mass */
} plimsoll_flood;

/* The water in one of the hull's hollows. The index after the last hollow is the shell of a hull
 * that has openings. */
plimsoll_status plimsoll_draw_flood(plimsoll_world *world, plimsoll_body_id id, uint32_t index,
                                    plimsoll_flood *water);

typedef struct plimsoll_curve {
  double points[PLIMSOLL_CURVE_POINTS][3]; /* in the world, at equal steps along it */
} plimsoll_curve;

/* A line from its `from` to its `to`, as it hung `lag` ticks ago. */
plimsoll_status plimsoll_draw_line(plimsoll_world *world, plimsoll_line_id id, double lag,
                                   plimsoll_curve *curve);

/* Skins: meshes as they are drawn, which may be far finer than their hulls. */

typedef struct plimsoll_skin_vertex {
  float position[3]; /* from the solid's centroid */
  float uv[2];
  int8_t normal[4];
  uint8_t color[4]; /* sRGB; the last is 0 where there is none */
} plimsoll_skin_vertex;

typedef struct plimsoll_skin {
  const plimsoll_skin_vertex *vertices; /* `vertex_count` of them, ready for a GPU */
  const uint32_t *indices;              /* [3 * triangle_count] */
  uint32_t vertex_count, triangle_count;
} plimsoll_skin;

/* The skin lasts as long as the shape. */
plimsoll_status plimsoll_draw_shape(plimsoll_shape *shape, plimsoll_skin *drawn);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
