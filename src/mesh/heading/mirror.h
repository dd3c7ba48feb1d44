/* Most models are made by mirroring one side. Their vertices then give the plane exactly, where
 * their surface does not, since both sides' quadrilaterals are often split the same way round. */
#ifndef PLIMSOLL_MESH_HEADING_MIRROR_H
#define PLIMSOLL_MESH_HEADING_MIRROR_H

#include "mesh/mesh.h"

/* An upright plane, and how far the hull reaches along it from `middle`. */
typedef struct mirror {
  dvec3 middle, heading;
  double reach;
} mirror;

/* Whether pairs of vertices agree on a plane near this one. If so, `tangent` receives that of its
 * angle to starboard. */
bool match_vertices(const mesh *m, const mirror *near, double *tangent);

#endif
