/* Each cell is asked to drain its volume to some others, through portals that pass no more than
 * their area times a length. What cannot drain is behind a minimum cut of that flow, and the cut is
 * its holes.
 *
 * A volume V behind an area A takes about V / (A L) of the hull's own swings to fill. */
#ifndef PLIMSOLL_MESH_HOLLOWS_DRAINAGE_H
#define PLIMSOLL_MESH_HOLLOWS_DRAINAGE_H

#include "mesh/partition/partition.h"

typedef struct network {
  const partition *p;
  bool *sinks;        /* the cells that take any amount */
  double *excess;     /* of each cell */
  double *room;       /* of each side of each portal, for flow out of that side */
  uint32_t *distance; /* from a sink, over portals with room; NONE where there is no way */
  uint32_t *order;
} network;

/* With no sinks, no excess and no room. */
network network_of(const partition *p);
void network_free(network *n);

/* Uses up the excess and the room. Afterwards `distance` is NONE for the cells behind the cut. */
void drain(network *n);

static inline bool is_cut(const network *n, const portal *way) {
  return (n->distance[way->cells[BACK]] == NONE) != (n->distance[way->cells[FRONT]] == NONE);
}

/* The area of a portal under a level. */
double area_under(const partition *p, const portal *way, plane level, convex_store *scratch);

/* What that area adds to the volume under the level of the cell at its BACK, and takes from that
 * at its FRONT. It is a pyramid from a point of the level. */
static inline double pyramid_under(const portal *way, plane level, double area) {
  return -area * height_over(way->plane, dscale(level.normal, level.offset)) / 3;
}

#endif
