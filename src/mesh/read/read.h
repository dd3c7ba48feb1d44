/* Filling a model, from a file or from arrays. Each finds at least one triangle, or fails the job.
 */
#ifndef PLIMSOLL_MESH_READ_READ_H
#define PLIMSOLL_MESH_READ_READ_H

#include "mesh/model.h"

/* Knows a file by its content, in UTF-8, UTF-16 or any 8-bit encoding. */
plimsoll_format read_file(job *j, const uint8_t *bytes, size_t size, model *out);
void read_arrays(job *j, const plimsoll_model *source, model *out);

#endif
