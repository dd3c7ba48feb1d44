/* From a file's triangles to the closed surface of a solid. docs/meshes.md gives the rules. */
#ifndef PLIMSOLL_MESH_REPAIR_REPAIR_H
#define PLIMSOLL_MESH_REPAIR_REPAIR_H

#include "mesh/mesh.h"

/* What was done. All are doubles, in the order of REPAIRS in web/sim/import/repairs.js. */
typedef struct repairs {
  double welded, stitched, degenerate, doubled, flipped;
  double holes, rims; /* a rim is a large opening, such as a missing deck */
  double sheets, cavities, hidden;
  double overlapping; /* parts */
  double rebuilt;     /* pieces */
  double estimated;   /* 1 when the volume rests on a guess or on a grid */
} repairs;

/* Makes `m` closed and wound outwards, or fails the job. `patches` receives the caps. */
repairs repair(job *j, mesh *m, mesh *patches);

#endif
