/* The points at which a tick asks whether the sea is over an opening's edge. */
#ifndef PLIMSOLL_MESH_HOLLOWS_RIMS_H
#define PLIMSOLL_MESH_HOLLOWS_RIMS_H

#include "mesh/hollows/loops.h"

typedef LIST(plimsoll_rim) rim_list;

/* A loop of 24 to 64 points for each of the first few loops. */
rim_list make_rims(job *j, const dvec3 *points, const loop_list *loops);
/* The same, round the caps that a repair added. */
rim_list find_openings(job *j, const mesh *patches);

#endif
