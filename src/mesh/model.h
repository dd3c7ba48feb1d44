/* A file's triangles as they were written, with what is needed to draw them. */
#ifndef PLIMSOLL_MESH_MODEL_H
#define PLIMSOLL_MESH_MODEL_H

#include "mesh/mesh.h"

typedef struct color {
  float rgb[3]; /* sRGB, 0 to 1; the first is negative for a vertex with none */
} color;

typedef struct texcoord {
  float uv[2];
} texcoord;

/* From triangle `first` on, the material is the one named by these bytes of `names`. */
typedef struct material_run {
  uint32_t first, name, length;
} material_run;

typedef struct model {
  mesh mesh;
  LIST(color) colors; /* for each point; may stop short */
  LIST(texcoord) texcoords;
  triangle_list textured; /* each triangle's texcoords, or NONE; may stop short */
  LIST(material_run) runs;
  LIST(char) names;
} model;

#endif
