/* The parts of a closed surface that face into a pocket, such as the inside of a bowl. */
#ifndef PLIMSOLL_MESH_HOLLOWS_POCKETS_H
#define PLIMSOLL_MESH_HOLLOWS_POCKETS_H

#include "mesh/mesh.h"

/* For each triangle, the number of its pocket or NONE, taking `axis` as up. A pocket is connected,
 * and reaches to the crest of its rim. Tunnels and sealed cavities are pockets too. */
uint32_t *find_pockets(job *j, const mesh *m, int axis);

#endif
