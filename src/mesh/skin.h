/* The user's own mesh, ready to draw. */
#ifndef PLIMSOLL_MESH_SKIN_H
#define PLIMSOLL_MESH_SKIN_H

#include "mesh/read/model.h"

/* web/render/bodies.js binds this layout. */
typedef struct skin_vertex {
  float position[3]; /* from the skin's origin */
  float uv[2];
  int8_t normal[4];
  uint8_t color[4]; /* sRGB; the last is 0 where there is none */
} skin_vertex;

typedef struct skin {
  LIST(skin_vertex) vertices;
  triangle_list triangles; /* the model's, in their order */
} skin;

/* Normals are smooth across gentle edges and split at creases. */
skin make_skin(job *j, const model *m, dvec3 origin);

#endif
