/* The reader of each format. */
#ifndef PLIMSOLL_MESH_READ_FORMATS_H
#define PLIMSOLL_MESH_READ_FORMATS_H

#include "mesh/model.h"
#include "mesh/read/text.h"

void read_obj(text source, model *out);
bool is_binary_stl(const uint8_t *bytes, size_t size);
void read_binary_stl(job *j, const uint8_t *bytes, size_t size, mesh *m);
void read_ascii_stl(text *t, mesh *m);

#endif
