/* The spaces in a solid that the sea cannot reach, and the envelope that it meets instead. */
#ifndef PLIMSOLL_MESH_HOLLOWS_HOLLOWS_H
#define PLIMSOLL_MESH_HOLLOWS_HOLLOWS_H

#include "mesh/mesh.h"

/* The list and the envelope are empty for a solid that holds no air. */
typedef struct hollows {
  LIST(plimsoll_hollow) list; /* the largest first */
  mesh envelope;
} hollows;

/* `shells` are closed, and may touch or overlap. `exact` is the surface that they stand for, or
 * NULL if they are that. It adds to `done` whatever it closed or left out.
 */
hollows find_hollows(job *j, const mesh *shells, const mesh *exact, plimsoll_repairs *done);

/* A quick estimate of the most that a closed mesh would hold, whichever way up it is. */
double most_enclosed(job *j, const mesh *m);

#endif
