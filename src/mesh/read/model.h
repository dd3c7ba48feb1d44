/* A file's triangles as they were written, with what is needed to draw them. */
#ifndef PLIMSOLL_MESH_READ_MODEL_H
#define PLIMSOLL_MESH_READ_MODEL_H

#include "mesh/mesh.h"
#include "mesh/read/text.h"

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

typedef enum file_format { FORMAT_OBJ, FORMAT_STL } file_format;

/* Reads a file by its content, in UTF-8, UTF-16 or any 8-bit encoding, and finds at least one
 * triangle or fails the job. It may overwrite the bytes. */
file_format read_model(job *j, uint8_t *bytes, size_t size, model *out);
/* Takes the model to mesh axes. A `length` of 0 leaves the size to `factor`. */
void place_model(job *j, model *m, double factor, bool z_up, double length);

void read_obj(text source, model *out);
bool is_binary_stl(const uint8_t *bytes, size_t size);
void read_binary_stl(job *j, const uint8_t *bytes, size_t size, mesh *m);
void read_ascii_stl(text *t, mesh *m);

#endif
