/* Making a simplified surface displace what the full solid does. */
#ifndef PLIMSOLL_MESH_SIMPLIFY_FIT_H
#define PLIMSOLL_MESH_SIMPLIFY_FIT_H

#include "mesh/mesh.h"

enum { DRAFTS = 30 };

/* The volume below each of DRAFTS - 1 evenly spaced planes across each axis of the solid's bounds.
 */
typedef struct draft_table {
  double volumes[3][DRAFTS];
} draft_table;

draft_table measure_drafts(plimsoll_surface surface, const mass_properties *solid);

/* Quickly takes a fine mesh of this area towards that many triangles, by its shortest edges alone.
 * It stops short where the edges are long. */
void thin_mesh(job *j, mesh *m, double area, uint32_t triangles);

/* Moves the points of `hull`, a closed surface, until it has the solid's volume and centroid.
 * Returns its worst error at any draft as a share of the volume, or infinity if it has collapsed.
 */
double fit_hull(job *j, mesh *hull, const mass_properties *solid, const draft_table *drafts);

#endif
