/* From a file's triangles to the closed surface of a solid. */
#ifndef PLIMSOLL_MESH_REPAIR_H
#define PLIMSOLL_MESH_REPAIR_H

#include "mesh/mesh.h"

/* Makes `m` closed and wound outwards, or fails the job. */
void repair(job *j, mesh *m);

#endif
