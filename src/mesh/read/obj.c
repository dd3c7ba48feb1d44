/* Wavefront OBJ. Statements that do not bear on shape or colour are skipped. */
#include "mesh/read/formats.h"
#include "mesh/weld.h"

/* A face of more than three corners. Its triangles are a fan until every point is known. */
typedef struct polygon {
  uint32_t first, corners;
  uint32_t hash; /* of its points, in any order */
  bool twinned;
} polygon;

typedef struct reader {
  text text;
  model *model;
  LIST(polygon) polygons;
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
  if (count >= 6) {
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
  model *m = r->model;
  triangle points = {0}, uvs = {0};
  uint32_t count = 0, first = m->mesh.triangles.count;
  while (text_skip_blanks(&r->text)) {
    if (count == MAX_CORNERS) text_fail(&r->text, FAULT_CORNERS, MAX_CORNERS);
    uint32_t slot = count < 2 ? count : 2;
    read_corner(r, &points.v[slot], &uvs.v[slot]);
    if (++count < 3) continue;
    if (m->mesh.triangles.count == PLIMSOLL_MAX_TRIANGLES)
      text_fail(&r->text, FAULT_TRIANGLES, PLIMSOLL_MAX_TRIANGLES);
    if (uvs.v[0] != NONE) {
      while (m->textured.count < m->mesh.triangles.count)
        APPEND(j, m->textured) = (triangle){{NONE, NONE, NONE}};
      APPEND(j, m->textured) = uvs;
    }
    APPEND(j, m->mesh.triangles) = points;
    points.v[1] = points.v[2];
    uvs.v[1] = uvs.v[2];
  }
  if (count < 3 && r->text.at == r->text.end) text_fail(&r->text, FAULT_CUT_SHORT, 0);
  if (count > 3) APPEND(j, r->polygons) = (polygon){.first = first, .corners = count};
}

static void read_material(reader *r) {
  text *t = &r->text;
  model *m = r->model;
  material_run run = {m->mesh.triangles.count, m->names.count, 0};
  text_skip_blanks(t);
  for (; !is_line_end(text_peek(t)) && run.length < 255; run.length++)
    APPEND(t->job, m->names) = (char)*t->at++;
  if (m->runs.count > 0 && m->runs.at[m->runs.count - 1].first == run.first) m->runs.count--;
  APPEND(t->job, m->runs) = run;
}

/* Replaces a fan by the triangles of corner numbers in `cuts`. */
static void recut(triangle *fan, uint32_t count, const triangle *cuts, const uint32_t *corners) {
  for (uint32_t t = 0; t + 2 < count; t++) {
    for (int i = 0; i < 3; i++) fan[t].v[i] = corners[cuts[t].v[i]];
  }
}

static void list_corners(const triangle *fan, uint32_t count, uint32_t *corners) {
  corners[0] = fan[0].v[0];
  corners[1] = fan[0].v[1];
  for (uint32_t i = 2; i < count; i++) corners[i] = fan[i - 2].v[2];
}

static bool fan_is_sound(const dvec3 *points, const triangle *fan, uint32_t count) {
  dvec3 normal = {0};
  for (uint32_t t = 0; t + 2 < count; t++) normal = dadd(normal, twice_area(points, fan[t]));
  for (uint32_t t = 0; t + 2 < count; t++) {
    if (ddot(normal, twice_area(points, fan[t])) <= 1e-9 * ddot(normal, normal)) return false;
  }
  return true;
}

/* A face that is written twice must be cut alike both times, for the repair to see that it is. */
static void mark_twins(reader *r, uint32_t *corners) {
  const mesh *m = &r->model->mesh;
  uint32_t size = 16;
  while (size < 2 * r->polygons.count) size *= 2;
  uint32_t *table = job_indices(r->text.job, size);
  for (uint32_t i = 0; i < r->polygons.count; i++) {
    polygon *p = &r->polygons.at[i];
    list_corners(&m->triangles.at[p->first], p->corners, corners);
    for (uint32_t c = 0; c < p->corners; c++) p->hash += hash_point(m->points.at[corners[c]]);
    uint32_t slot = p->hash & (size - 1);
    while (table[slot] != NONE && r->polygons.at[table[slot]].hash != p->hash)
      slot = (slot + 1) & (size - 1);
    if (table[slot] != NONE) p->twinned = r->polygons.at[table[slot]].twinned = true;
    table[slot] = i;
  }
  job_free(r->text.job, table);
}

/* A sound fan is kept, since that is how other programs read a face that is not flat. */
static void triangulate_polygons(reader *r) {
  job *j = r->text.job;
  model *m = r->model;
  uint32_t most = 0;
  for (uint32_t i = 0; i < r->polygons.count; i++) {
    if (r->polygons.at[i].corners > most) most = r->polygons.at[i].corners;
  }
  uint32_t *corners = NEW(j, uint32_t, most);
  triangle *cuts = NEW(j, triangle, most);
  mark_twins(r, corners);
  for (uint32_t i = 0; i < r->polygons.count; i++) {
    polygon p = r->polygons.at[i];
    if (!p.twinned && fan_is_sound(m->mesh.points.at, &m->mesh.triangles.at[p.first], p.corners))
      continue;
    list_corners(&m->mesh.triangles.at[p.first], p.corners, corners);
    triangulate(j, m->mesh.points.at, corners, p.corners, cuts);
    recut(&m->mesh.triangles.at[p.first], p.corners, cuts, corners);
    if (p.first >= m->textured.count) continue;
    list_corners(&m->textured.at[p.first], p.corners, corners);
    recut(&m->textured.at[p.first], p.corners, cuts, corners);
  }
  job_free(j, corners);
  job_free(j, cuts);
  job_free(j, r->polygons.at);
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
      read_material(&r);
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
  triangulate_polygons(&r);
}
