/* Which way a craft faces. docs/meshes.md gives the rules.
 *
 * Both take a file's own triangles with Y up, which need be neither closed nor wound one way. They
 * look along evenly spaced lines, so it does not matter how finely any part is cut into triangles.
 */
#ifndef PLIMSOLL_MESH_HEADING_HEADING_H
#define PLIMSOLL_MESH_HEADING_HEADING_H

#include "mesh/mesh.h"

/* A level unit vector in the plane of symmetry. It is exactly +X or +Z where that is as good. */
dvec3 find_centreline(job *j, const mesh *m);

/* Whether a craft that lies along X has its bow towards -X. It is false where the ends are alike.
 */
bool faces_aft(job *j, const mesh *m);

#endif
