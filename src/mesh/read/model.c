#include "mesh/read/model.h"

file_format read_model(job *j, uint8_t *bytes, size_t size, model *out) {
  file_format format = FORMAT_STL;
  if (is_binary_stl(bytes, size)) {
    read_binary_stl(j, bytes, size, &out->mesh);
  } else {
    text t = text_open(j, bytes, size);
    while (t.at < t.end && !text_skip_blanks(&t)) text_next_line(&t);
    text first = t;
    if (text_take(&first, "solid") || text_take(&first, "facet")) {
      read_ascii_stl(&t, &out->mesh);
    } else if (t.at < t.end) {
      read_obj(t, out);
      format = FORMAT_OBJ;
    }
  }
  if (out->mesh.triangles.count == 0) job_fail(j, (problem){.kind = "empty"});
  return format;
}

void place_model(job *j, model *m, double factor, bool z_up, double length) {
  dvec3 low, high;
  mesh_bounds(view_of(&m->mesh), &low, &high);
  dvec3 sides = dsub(high, low);
  double longest = greater(sides.x, greater(sides.y, sides.z));
  if (longest == 0) job_fail(j, (problem){.kind = "flat"});
  if (length > 0) factor = length / longest;
  double size = longest * factor;
  if (!(size > 1e-6 && size < 1e7)) job_fail(j, (problem){.kind = "size", .value = size});
  if (!(dnorm(low) < 1e11 * longest)) job_fail(j, (problem){.kind = "remote"});
  for (uint32_t v = 0; v < m->mesh.points.count; v++) {
    dvec3 p = dscale(m->mesh.points.at[v], factor);
    m->mesh.points.at[v] = z_up ? dvec(p.x, p.z, 0 - p.y) : p;
  }
}
