/* The waves that bodies make. Each wake is a periodic patch of linear waves that is kept in Fourier
 * space, where dispersion is exact and any step is stable. docs/wakes.md has the method.
 *
 * A patch is laid out in the water's rest positions, so it rides the sea's waves and goes with the
 * current. Inside this folder lengths are in cells, and gravity is 1. */
#ifndef PLIMSOLL_SEA_WAKE_WAKE_H
#define PLIMSOLL_SEA_WAKE_WAKE_H

#include "math/doubles.h"
#include "math/sheet.h"
#include "memory/ledger.h"
#include "sea/models/site.h"

enum {
  MAX_WAKES = PLIMSOLL_MAX_WAKES,
  /* Waves show in full this far from a patch's middle, and have faded to nothing at the edge. */
  WAKE_CLEAR = 41,
  WAKE_EDGE = 61,
  /* Outside a square of this half side they are absorbed, so that none comes round again. */
  WAKE_SPONGE = 46,
  /* The side of the square that a tick's source must fit. */
  SOURCE_SIDE = 64,
  /* A far patch's cell is so many of its main patch's. */
  FAR_RATIO = 3,
};

/* Every maker has a main patch. Under way it also has a companion, whose waves add to those. */
typedef enum wake_kind {
  WAKE_MAIN,
  WAKE_FINE, /* at a low speed: the waves that are too short for the main patch */
  WAKE_FAR,  /* at a high one: the waves and the foam beyond its edge */
  WAKE_KINDS,
} wake_kind;

KERNEL double wake_cell_ratio(wake_kind kind) {
  return kind == WAKE_FINE ? 0.5 : kind == WAKE_FAR ? FAR_RATIO : 1;
}

/* The square of the wavenumber at which waves are shut out, at 3.2 cells to a wavelength. The
 * spline would draw shorter ones with a moire. */
#define WAKE_SHORTEST 3.9f

/* A source under the surface makes each wave as if it had faded with depth as that wave does. So it
 * is kept for these wavenumbers, one in each lane, and the rest are interpolated. */
#define SOURCE_WAVENUMBERS ((f32x4){0.1f, 0.28f, 0.78f, 2.2f})

/* The volumes that a body has displaced in this step. */
typedef struct wake_source {
  f32x4 volumes[SOURCE_SIDE][SOURCE_SIDE];
  float impulses[SOURCE_SIDE][SOURCE_SIDE]; /* of its pressure on the surface, over the density */
  int corner[2];                            /* on the patch */
  int low[2], high[2];                      /* the bounds of those that are not zero */
  bool open;
} wake_source;

typedef struct wake {
  /* The height, plus i times the potential times the frequency. Both are the coefficients of a
   * cubic B-spline. */
  sheet waves;
  /* Those two, and each times the frequency, with the edges faded. The last is the upward speed. */
  f32x4 texels[SHEET_SIDE][SHEET_SIDE];
  f32x4 foam[SHEET_SIDE][SHEET_GROUPS];
  wake_source source;

  double cell;               /* m */
  double origin[2];          /* m, of cell 0, in the water that the current carries */
  float middle[2], maker[2]; /* from there; the middle trails behind the maker */
  float stepped[2];          /* where the maker was at the latest step */
  double depth;              /* m, under the maker */
  float velocity[2];         /* the maker's through the water, smoothed */

  wake_kind kind;
  const struct wake *main; /* a companion's, while that is live */
  float feed;              /* the share of the maker's source that it takes */
  int stride, waited;      /* the ticks in its step, and those since the last */

  bool live;         /* otherwise it is flat, and costs nothing */
  float strength;    /* 1, until it is faded out */
  float lull;        /* how long no wave has been worth keeping */
  float idle;        /* a rate of the source that has been found to make none */
  float peak;        /* the greatest amplitude */
  float k, flatness; /* the energy's mean wavenumber, and its tanh(k depth) */
} wake;

typedef struct wakes {
  wake patches[MAX_WAKES];
  const sea_site *site;
  double time; /* of the latest tick */
  /* For each mode: where it lies among the source's wavenumbers, and how much of it is let in. */
  f32x4 rungs[SHEET_SIDE][SHEET_GROUPS], admitted[SHEET_SIDE][SHEET_GROUPS];
  /* From here on it is working space. */
  sheet modes, layer, spare;
  struct {
    float heights[SHEET_SIDE][SHEET_SIDE], foam[SHEET_SIDE][SHEET_SIDE];
    f32x4 shades[SHEET_SIDE][SHEET_SIDE];
  } picture;
} wakes;

/* The site must outlast them. NULL when memory runs out. */
wakes *wakes_create(ledger *blocks, const sea_site *site);

/* Sources. `rest` is where the water round the maker rests. */

/* Gives a flat patch to a maker. A companion is told that maker's main patch. */
void wake_assign(wake *w, wake_kind kind, const wake *main);
/* From 0 to 1: how much a main patch, which may be NULL, needs a companion of this kind. */
float wake_need(const wake *main, wake_kind kind, const sea_site *site);
/* The factor on its maker's source in this tick. */
float wake_intake(const wake *w);
/* Readies a patch for a maker's source, and returns where on the source the maker is. It is false
 * when the maker has left the patch behind. A flat patch takes this `cell`, and goes to it. */
bool wake_open(wake *w, const sea_site *site, double time, dvec3 rest, double cell, float at[2]);
/* Adds a volume of water, pushed aside at a point of the source and at a depth. */
void wake_displace(wake *w, float x, float z, float depth, float volume);
/* Adds the impulse of a pressure on the surface. */
void wake_press(wake *w, float x, float z, float impulse);
/* Adds the foam that would cover this area. */
void wake_add_foam(wake *w, float x, float z, float area);

/* A step's size and the water, in the patch's units. */
typedef struct wake_stride {
  float h, depth, viscosity;
  float speed; /* of the middle */
} wake_stride;

/* Spreads a patch's waves, with its source. It leaves them in `w->waves`, and in `all->modes` the
 * same times the frequency. */
void wake_propagate(wakes *all, wake *w, const wake_stride *by);
/* Makes one of its fields obey a tank's walls. */
void wake_reflect(wake *w, const sea_site *site, sheet field, float h);
/* From 0 to 1, as its maker goes at a planing speed. */
float wake_skimming(const wake *w);
/* Suits a companion to its maker's speed, after each tick. */
void wake_keep_company(wake *w, const sea_site *site, double seconds);
/* Gives a far patch the foam of its main one, where that is clear. */
void wake_take_foam(wake *w);
/* Moves every patch on by `seconds`, to `time`. `viscosity` is kinematic. */
void wakes_step(wakes *all, double time, double seconds, double viscosity);

/* Reading */

/* The share of each patch that is felt. */
typedef struct wake_view {
  float shares[MAX_WAKES];
  float reach; /* m, that together they may raise or lower the water; 0 if there are none */
} wake_view;

/* Every patch, in full. `all` may be NULL. */
wake_view wakes_whole(const wakes *all);
/* How far a world point is, in metres, beyond the circle that a patch's waves rest in. */
double wake_distance(const wake *w, const sea_site *site, double time, dvec3 point);

typedef struct wake_water {
  f32x4 level; /* to add to the head; at the surface and over it, the height */
  f32x4 slope_x, slope_z;
  vec3x4 velocity, acceleration;
  f32x4 foam; /* only where the points' y is INFINITY, which asks for the surface */
} wake_water;

/* At four rest points. Their x and z are offsets from an origin in each lane. */
wake_water wakes_at(const wakes *all, const wake_view *view, double time, const double x[LANES],
                    const double z[LANES], vec3x4 rest);

/* The turn that carries a patch's mean wave from its latest step to a time before its next. */
typedef struct wake_turn {
  float cosine, sine, omega;
} wake_turn;

wake_turn wake_turn_to(const wakes *all, const wake *w, double time);
/* As plimsoll_draw_wake. */
bool wake_draw(wakes *all, uint32_t index, double time, plimsoll_wake *drawn);

/* From 1 in a patch's clear middle, to 0 at its edge. The offsets are from the middle. */
KERNEL f32x4 wake_fade(f32x4 x, float z) {
  const f32x4 inside = (WAKE_EDGE * WAKE_EDGE - z * z) - x * x;
  const f32x4 t =
      min4(splat(1),
           max4(splat(0), inside * (1.0f / (WAKE_EDGE * WAKE_EDGE - WAKE_CLEAR * WAKE_CLEAR))));
  return t * t * (3 - 2 * t);
}

/* A far patch shows only as its main one fades out. This is where that lies on it. */
typedef struct wake_cover {
  float middle[2], strength;
} wake_cover;

wake_cover wake_cover_of(const wake *w);

/* The share that shows, at these offsets from the cover's middle. */
KERNEL f32x4 wake_uncovered(const wake_cover *cover, f32x4 x, float z) {
  return 1 - cover->strength * wake_fade((float)FAR_RATIO * x, FAR_RATIO * z);
}

KERNEL float wake_speed_squared(const wake *w) {
  return w->velocity[0] * w->velocity[0] + w->velocity[1] * w->velocity[1];
}

/* The offsets from the middle of four cells along an axis, the short way round. */
KERNEL f32x4 wake_offsets(f32x4 cells, float middle) {
  const f32x4 turns = (cells - middle) * (1.0f / SHEET_SIDE);
  return (turns - ((turns + ROUNDER) - ROUNDER)) * (float)SHEET_SIDE;
}

#endif
