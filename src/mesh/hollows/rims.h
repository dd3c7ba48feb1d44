/* The points at which a tick asks whether water is over an opening's edge. */
#ifndef PLIMSOLL_MESH_HOLLOWS_RIMS_H
#define PLIMSOLL_MESH_HOLLOWS_RIMS_H

#include "mesh/hollows/stages.h"

/* A point of an edge, and the length of edge that it stands for. */
typedef struct edge_point {
  dvec3 point;
  double length;
  uint32_t beyond; /* as in plimsoll_rim */
} edge_point;

typedef LIST(edge_point) edge_points;

/* Into how many steps to cut a piece of an edge, of the given total length. */
uint32_t edge_steps(double length, double total);
/* Picks a few of the points, which keep the edge's length and its extremes. There must be one. */
plimsoll_rim rim_of(job *j, edge_points all, double area, bool large);

/* The rims of the caps that a repair added. */
rim_list rims_of_patches(job *j, const mesh *patches);

#endif
