/* Taking a file's triangles to mesh axes. */
#ifndef PLIMSOLL_MESH_IMPORT_PLACE_H
#define PLIMSOLL_MESH_IMPORT_PLACE_H

#include "mesh/mesh.h"

typedef struct placement {
  double scale; /* m, in one of the file's units */
  dvec3 bow;    /* in the file's axes */
} placement;

placement place_mesh(job *j, mesh *m, plimsoll_axes axes);

#endif
