/* The space round a solid, cut into convex cells by the planes of its triangles (Fuchs, Kedem and
 * Naylor, 1980), with the portals between them (Teller, 1992).
 *
 * No triangle passes through a cell, so each is wholly solid or wholly air. That is exact for walls
 * of any thickness, and asks nothing of how the parts touch or overlap. */
#ifndef PLIMSOLL_MESH_PARTITION_PARTITION_H
#define PLIMSOLL_MESH_PARTITION_PARTITION_H

#include "mesh/partition/convex.h"

/* A cell that has been cut is a branch of the tree, and no longer a cell. */
typedef struct cell {
  plane cut;
  uint32_t parent, parts[2]; /* the parts are NONE until it is cut */
  bool solid;
  bool outside;  /* it lies beyond a box round the whole solid */
  double volume; /* these three are as of the last partition_link */
  dvec3 center;
  uint32_t corners; /* how many points that is the mean of */
} cell;

/* Where two cells meet, unless both are solid. It runs anticlockwise seen from the front. */
typedef struct portal {
  convex shape;
  uint32_t cells[2]; /* at its BACK and FRONT */
  plane plane;
  double area;
  bool passable; /* it has air on both sides, and is wider than a line */
} portal;

typedef struct partition {
  job *job;
  double size;      /* the solid's diagonal */
  double tolerance; /* planes that are nearer than this are one */
  LIST(cell) cells;
  LIST(portal) portals;
  convex_store store; /* of the portals */
  groups around;      /* for each cell, its portals' numbers times 2, plus its side of them */
} partition;

/* Of closed shells near the origin, which may touch, overlap or cross themselves. It is linked. */
partition partition_of(job *j, const mesh *m);
void partition_free(partition *p);

/* Cuts a cell. Either part may be empty. The portals are stale until the next partition_link. */
void partition_cut(partition *p, uint32_t index, plane by);
void partition_link(partition *p);
uint32_t partition_locate(const partition *p, dvec3 point);
/* The share of the way from one point to another at which the solid is first met, or INFINITY. */
double partition_trace(const partition *p, dvec3 from, dvec3 to);

static inline bool is_air(const partition *p, uint32_t index) {
  return p->cells.at[index].parts[BACK] == NONE && !p->cells.at[index].solid;
}

/* The extent of a cell along a direction. */
range cell_range(const partition *p, uint32_t index, dvec3 direction);

#endif
