/* The stages of finding hollows, in the order in which hollows.c runs them. docs/meshes.md explains
 * the rule with a picture. */
#ifndef PLIMSOLL_MESH_HOLLOWS_STAGES_H
#define PLIMSOLL_MESH_HOLLOWS_STAGES_H

#include "mesh/partition/partition.h"

/* For each of the six directions +X, -X, +Y and so on, taken as up: the air that has solid below it
 * and on all four sides. Every pool is such air, so this rules most meshes out cheaply. */
typedef struct enclosure {
  double volume;
  double
      levels[6]; /* heights under which a rising share of it lies; the last is just over it all */
} enclosure;

enum { UP = 2, DOWN = 3, LEVELS = 6 };

static inline dvec3 direction_of(int index) { return dscale(daxis(index / 2), index % 2 ? -1 : 1); }

void survey_enclosures(job *j, const mesh *m, enclosure out[6]);

/* Closes the narrow gaps between the faces of parts that are meant to touch. Returns how many of
 * those gaps were wider than a file's rounding. */
uint32_t caulk(job *j, mesh *m);

/* Sets `plugged` for the portals of holes under a level that are too small to drain what lies
 * behind them quickly. */
void plug_leaks(const partition *p, plane level, bool *plugged);

/* How water stands in each cell, once the solid has been dipped and lifted out. */
typedef struct pools {
  dvec3 up;
  double *level;   /* INFINITY where it is sealed in */
  uint32_t *spout; /* the portal over which it would spill, which names its pool; NONE outside */
} pools;

pools find_pools(const partition *p, dvec3 up, const bool *plugged);
void pools_free(job *j, pools *found);

/* What a cell is, once the lids have cut the partition. Hollows are numbered from 1. */
enum { SEA = 0 };
#define SOLID NONE

/* Cuts the partition along the lids, and links it again. Returns, for each cell, SEA, SOLID or 1
 * for one that holds air. `seeds` has a bit for each direction whose pools count. */
uint32_t *cut_lids(partition *p, unsigned seeds, const bool *plugged);

/* Cuts the cells that hold air where they pass through a flat wall, and links the partition again.
 * Returns the labels, which it may move. */
uint32_t *cut_along_walls(partition *p, uint32_t *labels);

typedef struct compartments {
  uint32_t count;
  uint32_t dents;  /* spaces that were left to the sea, where together they matter */
  uint32_t lumped; /* compartments past the limit, which share the last number */
  bool
      bubbles; /* some sealed spaces are too small to be hollows, and so are only in the envelope */
} compartments;

/* Returns, for each portal, whether it is in a hole through a bulkhead or a deck. `spaces` has, for
 * each cell, the heights of the space that it is in, and is empty for those to be left alone. Each
 * side of a hole holds at least `least`. */
bool *find_holes(const partition *p, const range *spaces, double least);

/* Renumbers the cells that hold air by compartment, the largest first. */
compartments divide_hollows(const partition *p, uint32_t *labels, double solid_volume);

/* Returns disjoint sets of the faces that touch. */
uint32_t *join_touching(const partition *p, const convex_store *s, convex_list faces);

typedef LIST(plimsoll_rim) rim_list;

/* The rims of the openings in `faces`, which lie between a hollow and one neighbour. With an
 * `exact` surface, it leaves out the pinholes that that does not have. */
void add_rims(const partition *p, const uint32_t *labels, const convex_store *store,
              convex_list faces, uint32_t neighbour, dvec3 shift, const mesh *exact,
              rim_list *rims);

/* Whether simplifying, or uniting on a grid, made an opening in a thin skin that the `exact`
 * surface does not have. `lid` has points all over it. */
bool is_pinhole(const mesh *exact, const dvec3 *lid, uint32_t count, const plimsoll_rim *rim,
                double size);

#endif
