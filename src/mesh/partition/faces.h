/* From portals back to a surface of few triangles. */
#ifndef PLIMSOLL_MESH_PARTITION_FACES_H
#define PLIMSOLL_MESH_PARTITION_FACES_H

#include "mesh/partition/partition.h"

/* `sides` lists portals as `around` does, each by the side that is inside. Returns their polygons,
 * in `store`, wound outwards, with those in one plane joined wherever the result is convex. */
convex_list faces_of(const partition *p, const index_list *sides, convex_store *store);
/* Moved by `shift`. One face's corner may lie along another's edge, which pressure does not mind.
 */
mesh mesh_of_faces(const convex_store *store, convex_list faces, dvec3 shift);

#endif
