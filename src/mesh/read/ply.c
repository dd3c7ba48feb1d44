/* The Stanford polygon format (Turk, 1994), as text and in both byte orders. */
#include <stdio.h>

#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/ply_header.h"

typedef LIST(double) number_list;

typedef struct reader {
  text text;
  ply_header header;
  model *model;
  polygon_list polygons;
  /* The record that was last read. */
  double values[PLY_SCALARS];
  number_list corners, uvs;
  LIST(color) face_colors; /* for each triangle; may stop short */
  double texture;          /* the number of the one in use */
  float brightest;
  bool short_colors; /* they are 16 bits wide, and may run to 65,535 */
} reader;

static _Noreturn void fail(const reader *r, problem p) {
  p.line = r->header.encoding == PLY_TEXT ? r->text.line : 0;
  job_fail(r->text.job, p);
}

static double read_word(text *t) {
  double value;
  if (!text_skip_blanks(t)) text_fail(t, text_is_finished(t) ? FAULT_CUT_SHORT : FAULT_PLY_LINE, 0);
  if (!text_number(t, &value)) text_fail(t, FAULT_NUMBER, 0);
  return value;
}

static double read_value(reader *r, ply_type type) {
  text *t = &r->text;
  if (r->header.encoding == PLY_TEXT) return read_word(t);
  if (t->end - t->at < type.size) fail(r, (problem){.kind = FAULT_CUT_SHORT});
  uint64_t bits = 0;
  for (int i = 0; i < type.size; i++)
    bits = bits << 8 | t->at[r->header.encoding == PLY_BIG_ENDIAN ? i : type.size - 1 - i];
  t->at += type.size;
  union {
    uint32_t bits;
    float value;
  } narrow = {(uint32_t)bits};
  union {
    uint64_t bits;
    double value;
  } wide = {bits};
  if (type.is_float) return type.size == 4 ? narrow.value : wide.value;
  uint64_t sign = type.is_signed && type.size > 0 ? (uint64_t)1 << (8 * type.size - 1) : 0;
  return bits & sign ? -(double)(2 * sign - bits) : (double)bits;
}

static void read_list(reader *r, ply_property p, ply_kind kind) {
  double length = read_value(r, p.length);
  if (!(length >= 0) || length != floor(length)) fail(r, (problem){.kind = FAULT_PLY_LENGTH});
  if (length > (double)(r->text.end - r->text.at)) fail(r, (problem){.kind = FAULT_CUT_SHORT});
  double most = kind == PLY_STRIPS ? 4.0 * PLIMSOLL_MAX_TRIANGLES : MAX_CORNERS;
  fault passed = kind == PLY_STRIPS ? FAULT_TRIANGLES : FAULT_CORNERS;
  if (p.role == PLY_CORNERS && length > most)
    fail(r, (problem){.kind = passed, .value = face_limit(passed)});
  number_list *kept = p.role == PLY_CORNERS                            ? &r->corners
                      : p.role == PLY_CORNER_UVS && length <= 2 * most ? &r->uvs
                                                                       : NULL;
  for (size_t i = 0; i < (size_t)length; i++) {
    double value = read_value(r, p.type);
    if (kept) APPEND(r->text.job, *kept) = value;
  }
}

static void skip_empty_lines(text *t) {
  while (t->at < t->end && !text_skip_blanks(t)) text_next_line(t);
}

static void read_record(reader *r, const ply_element *e) {
  if (r->header.encoding == PLY_TEXT) skip_empty_lines(&r->text);
  r->corners.count = r->uvs.count = 0;
  for (uint32_t i = 0; i < e->properties.count; i++) {
    ply_property p = e->properties.at[i];
    if (p.length.size > 0)
      read_list(r, p, e->kind);
    else
      r->values[p.role] = read_value(r, p.type);
    r->short_colors |= p.role == PLY_RED && p.type.size == 2;
    /* Whole numbers run to 255 at least, even in a black model. */
    if (p.role == PLY_RED && !p.type.is_float) r->brightest = fmaxf(r->brightest, 255);
  }
}

static color color_read(reader *r) {
  if (!all_finite(&r->values[PLY_RED], 3)) return (color){{-1}};
  color c;
  for (int i = 0; i < 3; i++) {
    c.rgb[i] = (float)clamp(r->values[PLY_RED + i], 0, 65535);
    r->brightest = fmaxf(r->brightest, c.rgb[i]);
  }
  return c;
}

static texcoord texcoord_from(const double uv[2]) {
  if (!all_finite(uv, 2)) return (texcoord){{0}};
  return (texcoord){{(float)clamp(uv[0], -1e6, 1e6), (float)(1 - clamp(uv[1], -1e6, 1e6))}};
}

static void add_vertex(reader *r, const ply_element *e) {
  job *j = r->text.job;
  model *m = r->model;
  uint32_t index = m->mesh.points.count;
  /* A depth scanner writes NaN where it saw nothing, so only a vertex in use has to be finite. */
  APPEND(j, m->mesh.points) = dload(r->values);
  if (ply_has(e, PLY_RED, PLY_BLUE) && m->colors.count == index)
    APPEND(j, m->colors) = color_read(r);
  if (ply_has(e, PLY_U, PLY_V) && m->texcoords.count == index)
    APPEND(j, m->texcoords) = texcoord_from(&r->values[PLY_U]);
}

static void add_corner(reader *r, face *f, uint32_t corner) {
  job *j = r->text.job;
  model *m = r->model;
  double index = r->corners.at[corner];
  if (!(index >= 0 && index < r->header.vertices) || index != floor(index)) {
    problem p = {.kind = FAULT_INDEX_RANGE, .value = r->header.vertices};
    snprintf(p.text, sizeof p.text, "%.10g", index);
    fail(r, p);
  }
  uint32_t uv = index < m->texcoords.count ? (uint32_t)index : NONE;
  if (r->uvs.count == 2 * r->corners.count) {
    uv = m->texcoords.count;
    APPEND(j, m->texcoords) = texcoord_from(&r->uvs.at[2 * (size_t)corner]);
  }
  fault passed = face_add_corner(j, m, f, (uint32_t)index, uv);
  if (passed) fail(r, (problem){.kind = passed, .value = face_limit(passed)});
}

static void use_texture(reader *r, double number) {
  if (number == r->texture || !(number >= 0 && number < r->header.textures.count)) return;
  start_run(r->text.job, r->model, r->header.textures.at[(uint32_t)number]);
  r->texture = number;
}

static void add_face(reader *r, const ply_element *e) {
  job *j = r->text.job;
  const triangle_list *triangles = &r->model->mesh.triangles;
  if (ply_has(e, PLY_TEXTURE, PLY_TEXTURE)) use_texture(r, r->values[PLY_TEXTURE]);
  uint32_t first = triangles->count;
  face f = {0};
  for (uint32_t i = 0; i < r->corners.count; i++) add_corner(r, &f, i);
  face_end(j, r->model, &f, &r->polygons);
  if (!ply_has(e, PLY_RED, PLY_BLUE)) return;
  while (r->face_colors.count < first) APPEND(j, r->face_colors) = (color){{-1}};
  while (r->face_colors.count < triangles->count) APPEND(j, r->face_colors) = color_read(r);
}

/* An index of -1 starts a new strip. */
static void add_strips(reader *r) {
  for (uint32_t i = 0, length = 0; i < r->corners.count; i++) {
    length = r->corners.at[i] == -1 ? 0 : length + 1;
    if (length < 3) continue;
    face f = {0};
    add_corner(r, &f, i - 1 - length % 2);
    add_corner(r, &f, i - 2 + length % 2);
    add_corner(r, &f, i);
  }
}

static void read_element(reader *r, const ply_element *e) {
  text *t = &r->text;
  bool is_text = r->header.encoding == PLY_TEXT;
  for (uint32_t i = 0; i < e->count && e->properties.count > 0; i++) {
    if (e->kind == PLY_OTHER && is_text) {
      /* It may hold words, such as the name of a material. */
      skip_empty_lines(t);
      if (t->at == t->end) return;
    } else {
      read_record(r, e);
    }
    if (e->kind == PLY_VERTICES) add_vertex(r, e);
    if (e->kind == PLY_FACES) add_face(r, e);
    if (e->kind == PLY_STRIPS) add_strips(r);
    if (is_text)
      text_next_line(t);
    else if (i % 65536 == 65535)
      job_progress(t->job, (double)(t->at - t->start) / (double)(t->end - t->start));
  }
}

/* Refuses a point that is in use and not finite, and moves the others onto one that is. */
static void check_points(job *j, mesh *m) {
  for (size_t c = 0; c < 3 * (size_t)m->triangles.count; c++) {
    uint32_t v = m->triangles.at[c / 3].v[c % 3];
    if (!all_finite(m->points.at[v].raw, 3))
      job_fail(j, (problem){.kind = FAULT_VERTEX, .value = v});
  }
  for (uint32_t v = 0; v < m->points.count; v++) {
    if (!all_finite(m->points.at[v].raw, 3))
      m->points.at[v] = m->points.at[m->triangles.at[0].v[0]];
  }
}

/* A model has a colour for each point, so a point that two colours share is repeated. */
static void paint_faces(reader *r) {
  job *j = r->text.job;
  model *m = r->model;
  while (m->colors.count < m->mesh.points.count) APPEND(j, m->colors) = (color){{-1}};
  for (size_t c = 0; c < 3 * (size_t)r->face_colors.count; c++) {
    uint32_t *v = &m->mesh.triangles.at[c / 3].v[c % 3];
    color own = r->face_colors.at[c / 3], taken = m->colors.at[*v];
    bool differs = false;
    for (int i = 0; i < 3; i++) differs |= own.rgb[i] != taken.rgb[i];
    if (taken.rgb[0] < 0) {
      m->colors.at[*v] = own;
    } else if (differs) {
      dvec3 point = m->mesh.points.at[*v];
      *v = m->mesh.points.count;
      APPEND(j, m->mesh.points) = point;
      APPEND(j, m->colors) = own;
    }
  }
}

void read_ply(text source, model *out) {
  job *j = source.job;
  reader r = {.text = source, .model = out, .texture = -1};
  r.header = read_ply_header(&r.text, out);
  use_texture(&r, 0);
  for (uint32_t i = 0; i < r.header.elements.count; i++) read_element(&r, &r.header.elements.at[i]);
  if (r.header.encoding == PLY_TEXT) {
    skip_empty_lines(&r.text);
    double number;
    if (r.text.at < r.text.end && text_number(&r.text, &number))
      fail(&r, (problem){.kind = FAULT_PLY_SURPLUS});
  }
  if (out->mesh.triangles.count == 0) return;
  check_points(j, &out->mesh);
  triangulate_polygons(j, out, &r.polygons);
  /* Where a file has both, the colours of the vertices are the finer. */
  if (out->colors.count == 0 && r.face_colors.count > 0) paint_faces(&r);
  float full = r.short_colors && r.brightest > 255 ? 65535 : r.brightest > 2 ? 255 : 1;
  for (uint32_t i = 0; i < out->colors.count; i++) {
    for (int c = 0; c < 3; c++) out->colors.at[i].rgb[c] /= full;
  }
  job_free(j, r.face_colors.at);
  job_free(j, r.corners.at);
}
