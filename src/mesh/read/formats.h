/* The reader of each format. */
#ifndef PLIMSOLL_MESH_READ_FORMATS_H
#define PLIMSOLL_MESH_READ_FORMATS_H

#include "mesh/model.h"
#include "mesh/read/text.h"

void read_obj(text source, model *out);
/* `source` is at the word "ply". */
void read_ply(text source, model *out);
/* Whether it is exactly as long as the count in a binary header would make it. */
bool has_size_of_stl(const uint8_t *bytes, size_t size);
bool is_binary_stl(const uint8_t *bytes, size_t size);
void read_binary_stl(job *j, const uint8_t *bytes, size_t size, mesh *m);
void read_ascii_stl(text *t, mesh *m);

/* Keeps the rest of the line as a material's name. */
static inline material_run read_name(text *t, model *m) {
  material_run run = {.name = m->names.count};
  text_skip_blanks(t);
  for (; !is_line_end(text_peek(t)) && run.length < 255; run.length++)
    APPEND(t->job, m->names) = (char)*t->at++;
  return run;
}

/* Gives the material to the triangles that follow. */
static inline void start_run(job *j, model *m, material_run run) {
  run.first = m->mesh.triangles.count;
  if (m->runs.count > 0 && m->runs.at[m->runs.count - 1].first == run.first) m->runs.count--;
  APPEND(j, m->runs) = run;
}

#endif
