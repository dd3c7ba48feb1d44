/* Wavefront OBJ. Statements that do not bear on shape or colour are skipped. */
#include "mesh/read/faces.h"
#include "mesh/read/formats.h"

typedef struct reader {
  text text;
  model *model;
  polygon_list polygons;
  text furthest; /* at the highest index so far, which may name a point that comes later */
  uint32_t highest;
  uint32_t surface_line; /* of the first free-form statement */
  bool byte_colors;      /* they run to 255 */
} reader;

static void read_vertex(reader *r) {
  job *j = r->text.job;
  model *m = r->model;
  double values[8];
  int count = text_numbers(&r->text, values, 8);
  if (count < 3)
    text_fail(&r->text, text_is_finished(&r->text) ? FAULT_CUT_SHORT : FAULT_SHORT_VERTEX, count);
  if (m->mesh.points.count == PLIMSOLL_MAX_VERTICES)
    text_fail(&r->text, FAULT_VERTICES, PLIMSOLL_MAX_VERTICES);
  /* A colour that is not a number is no reason to refuse a shape. */
  if (count >= 6 && all_finite(&values[3], 3)) {
    while (m->colors.count < m->mesh.points.count) APPEND(j, m->colors) = (color){{-1}};
    color c;
    for (int i = 0; i < 3; i++) {
      c.rgb[i] = (float)clamp(values[3 + i], 0, 255);
      r->byte_colors |= c.rgb[i] > 2;
    }
    APPEND(j, m->colors) = c;
  }
  APPEND(j, m->mesh.points) = dload(values);
}

static void read_texcoord(reader *r) {
  /* A bad texture coordinate is no reason to refuse a shape. */
  double values[2] = {0, 0};
  text_try_numbers(&r->text, values, 2);
  texcoord t = {{(float)clamp(values[0], -1e6, 1e6), (float)(1 - clamp(values[1], -1e6, 1e6))}};
  APPEND(r->text.job, r->model->texcoords) = t;
}

/* Reads an index as written. It saturates far above any count. */
static bool read_index(text *t, int64_t *out) {
  bool negative = text_peek(t) == '-';
  t->at += negative || text_peek(t) == '+';
  if (!is_digit(text_peek(t))) return false;
  int64_t value = 0;
  for (; is_digit(text_peek(t)); t->at++)
    value = value < INT32_MAX / 10 ? 10 * value + (*t->at - '0') : INT32_MAX;
  *out = negative ? -value : value;
  return true;
}

/* Reads v, v/vt, v//vn or v/vt/vn. */
static void read_corner(reader *r, uint32_t *point, uint32_t *uv) {
  text *t = &r->text;
  const text start = *t;
  uint32_t known = r->model->mesh.points.count;
  int64_t index = 0, other = 0;
  bool read = read_index(t, &index);
  *uv = NONE;
  for (int slash = 0; slash < 2 && text_peek(t) == '/'; slash++) {
    t->at++;
    if (!read_index(t, &other) || slash > 0) continue;
    other += other < 0 ? (int64_t)r->model->texcoords.count : -1;
    if (other >= 0) *uv = (uint32_t)other;
  }
  if (text_peek(t) == ',' || text_peek(t) == ';') {
    t->at++;
  } else if (!text_at_word_end(t)) {
    read = false;
  }
  if (!read) text_fail(&start, t->at == t->end ? FAULT_CUT_SHORT : FAULT_CORNER, 0);
  if (index == 0) text_fail(&start, FAULT_INDEX_ZERO, 0);
  if (index < -(int64_t)known) text_fail(&start, FAULT_INDEX_RANGE, known);
  *point = (uint32_t)(index < 0 ? known + index : index - 1);
  if (*point >= r->highest) {
    r->highest = *point + 1;
    r->furthest = start;
  }
}

static void read_face(reader *r) {
  job *j = r->text.job;
  face f = {0};
  while (text_skip_blanks(&r->text)) {
    uint32_t point, uv;
    read_corner(r, &point, &uv);
    fault passed = face_add_corner(j, r->model, &f, point, uv);
    if (passed) text_fail(&r->text, passed, face_limit(passed));
  }
  if (f.corners < 3 && r->text.at == r->text.end) text_fail(&r->text, FAULT_CUT_SHORT, 0);
  face_end(j, r->model, &f, &r->polygons);
}

void read_obj(text source, model *out) {
  job *j = source.job;
  reader r = {.text = source, .model = out};
  text *t = &r.text;
  for (; t->at < t->end; text_next_line(t)) {
    if (!text_skip_blanks(t)) continue;
    if (text_take(t, "v")) {
      read_vertex(&r);
    } else if (text_take(t, "f") || text_take(t, "fo")) {
      read_face(&r);
    } else if (text_take(t, "vt")) {
      read_texcoord(&r);
    } else if (text_take(t, "usemtl")) {
      start_run(j, out, read_name(t, out));
    } else if (!r.surface_line && (text_take(t, "surf") || text_take(t, "cstype"))) {
      r.surface_line = t->line;
    }
  }
  uint32_t points = out->mesh.points.count;
  if (r.highest > points) text_fail(&r.furthest, FAULT_INDEX_RANGE, points);
  if (out->mesh.triangles.count == 0) {
    fault kind = r.surface_line ? FAULT_NURBS : points > 0 ? FAULT_NO_FACES : FAULT_NO_GEOMETRY;
    job_fail(j, (problem){.kind = kind, .line = r.surface_line, .value = points});
  }
  for (uint32_t i = 0; r.byte_colors && i < out->colors.count; i++) {
    for (int c = 0; c < 3; c++) out->colors.at[i].rgb[c] /= 255;
  }
  triangulate_polygons(j, out, &r.polygons);
}
