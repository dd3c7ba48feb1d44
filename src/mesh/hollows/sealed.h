/* The parts of a hull that no water can reach: sealed cavities, and whatever lies in them. The
 * repair knew them in the solid, but simplifying renumbers and may drop them. */
#ifndef PLIMSOLL_MESH_HOLLOWS_SEALED_H
#define PLIMSOLL_MESH_HOLLOWS_SEALED_H

#include "mesh/mesh.h"

/* For each triangle, 1 if it is in such a part. */
uint8_t *find_sealed(job *j, const mesh *m);

#endif
