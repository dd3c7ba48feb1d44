/* From a file's triangles to the closed surface of a solid. docs/meshes.md gives the rules. */
#ifndef PLIMSOLL_MESH_REPAIR_REPAIR_H
#define PLIMSOLL_MESH_REPAIR_REPAIR_H

#include "mesh/mesh.h"

/* Makes `m` closed and wound outwards, or fails the job. `patches` receives the caps. */
plimsoll_repairs repair(job *j, mesh *m, mesh *patches);

#endif
