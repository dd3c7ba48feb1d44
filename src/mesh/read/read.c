#include "mesh/read/read.h"

#include <inttypes.h>
#include <stdio.h>

#include "mesh/read/formats.h"

plimsoll_format read_file(job *j, const uint8_t *bytes, size_t size, model *out) {
  plimsoll_format format = PLIMSOLL_FORMAT_STL;
  /* The data of a binary PLY file looks like that of an STL file, whose header may be any text. */
  bool marked_ply = size > 3 && memcmp(bytes, "ply", 3) == 0 && is_line_end(bytes[3]);
  if (marked_ply ? has_size_of_stl(bytes, size) : is_binary_stl(bytes, size)) {
    read_binary_stl(j, bytes, size, &out->mesh);
  } else {
    text t = text_open(j, bytes, size);
    while (t.at < t.end && !text_skip_blanks(&t)) text_next_line(&t);
    text first = t;
    if (text_take(&first, "solid") || text_take(&first, "facet")) {
      read_ascii_stl(&t, &out->mesh);
    } else if (text_take(&first, "ply")) {
      read_ply(t, out);
      format = PLIMSOLL_FORMAT_PLY;
    } else if (t.at < t.end) {
      read_obj(t, out);
      format = PLIMSOLL_FORMAT_OBJ;
    }
    text_close(&t);
  }
  if (out->mesh.triangles.count == 0) job_fail(j, (problem){.kind = FAULT_EMPTY});
  return format;
}

static void check_surface(job *j, plimsoll_surface s) {
  if (s.triangle_count == 0)
    job_fail(j, (problem){.kind = s.vertex_count ? FAULT_NO_FACES : FAULT_EMPTY,
                          .value = s.vertex_count});
  if (s.triangle_count > PLIMSOLL_MAX_TRIANGLES)
    job_fail(j, (problem){.kind = FAULT_TRIANGLES, .value = PLIMSOLL_MAX_TRIANGLES});
  if (s.vertex_count > PLIMSOLL_MAX_VERTICES)
    job_fail(j, (problem){.kind = FAULT_VERTICES, .value = PLIMSOLL_MAX_VERTICES});
  if (!s.positions || !s.indices) job_fail(j, (problem){.kind = FAULT_ARGUMENT});
  for (size_t v = 0; v < s.vertex_count; v++) {
    if (!all_finite(&s.positions[3 * v], 3))
      job_fail(j, (problem){.kind = FAULT_VERTEX, .value = (double)v});
  }
  for (size_t c = 0; c < 3 * (size_t)s.triangle_count; c++) {
    if (s.indices[c] < s.vertex_count) continue;
    problem p = {.kind = FAULT_INDEX_RANGE, .value = s.vertex_count};
    snprintf(p.text, sizeof p.text, "%" PRIu32, s.indices[c]);
    job_fail(j, p);
  }
}

static bool suits(const float *values, uint32_t count, plimsoll_surface s) {
  return count == 0 || (values && count == s.vertex_count);
}

void read_arrays(job *j, const plimsoll_model *source, model *out) {
  plimsoll_surface s = source->surface;
  check_surface(j, s);
  if (!suits(source->colors, source->color_count, s) ||
      !suits(source->texcoords, source->texcoord_count, s))
    job_fail(j, (problem){.kind = FAULT_ARGUMENT});
  out->mesh = mesh_from(j, s);
  COPY_LIST(j, out->colors, source->colors, source->color_count);
  COPY_LIST(j, out->texcoords, source->texcoords, source->texcoord_count);
  COPY_LIST(j, out->textured, s.indices, source->texcoord_count ? s.triangle_count : 0);
}
