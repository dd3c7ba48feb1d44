/* The user's own mesh, ready to draw. */
#ifndef PLIMSOLL_MESH_SKIN_H
#define PLIMSOLL_MESH_SKIN_H

#include "mesh/model.h"

typedef struct skin {
  LIST(plimsoll_skin_vertex) vertices;
  triangle_list triangles; /* the model's, in their order */
} skin;

/* The cosine of 38 degrees: a 10-sided cylinder is round, and a 45 degree chamfer is not. */
#define GENTLE_EDGE 0.788f

/* Normals are smooth across edges whose cosine is over `gentle`, and split at the rest. */
skin make_skin(job *j, const model *m, dvec3 origin, float gentle);

static inline plimsoll_skin skin_view(const skin *s) {
  return (plimsoll_skin){s->vertices.at, (const uint32_t *)s->triangles.at, s->vertices.count,
                         s->triangles.count};
}

#endif
