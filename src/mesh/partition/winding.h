/* How many times closed shells wind round a point, by a ray straight up from it. */
#ifndef PLIMSOLL_MESH_PARTITION_WINDING_H
#define PLIMSOLL_MESH_PARTITION_WINDING_H

#include "mesh/mesh.h"

/* The triangles over each square of a level grid. */
typedef struct winding_grid {
  const mesh *mesh;
  dvec3 low, high;
  groups over;
  uint32_t *triangles; /* of the entries that `over` lists */
} winding_grid;

winding_grid winding_grid_of(job *j, const mesh *m);
void winding_grid_free(job *j, winding_grid *g);
int winding_at(const winding_grid *g, dvec3 point);

#endif
