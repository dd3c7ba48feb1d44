#include "mesh/read/ply_header.h"

#include "mesh/read/formats.h"

static const struct {
  const char *names[2];
  ply_type type;
} TYPES[] = {{{"char", "int8"}, {1, true, false}},    {{"uchar", "uint8"}, {1, false, false}},
             {{"short", "int16"}, {2, true, false}},  {{"ushort", "uint16"}, {2, false, false}},
             {{"int", "int32"}, {4, true, false}},    {{"uint", "uint32"}, {4, false, false}},
             {{"int64", "int64"}, {8, true, false}},  {{"uint64", "uint64"}, {8, false, false}},
             {{"float", "float32"}, {4, true, true}}, {{"double", "float64"}, {8, true, true}}};

static const struct {
  const char *names[3];
  ply_role role;
} ROLES[] = {{{"x"}, PLY_X},
             {{"y"}, PLY_Y},
             {{"z"}, PLY_Z},
             {{"red", "diffuse_red", "r"}, PLY_RED},
             {{"green", "diffuse_green", "g"}, PLY_GREEN},
             {{"blue", "diffuse_blue", "b"}, PLY_BLUE},
             {{"s", "u", "texture_u"}, PLY_U},
             {{"t", "v", "texture_v"}, PLY_V},
             {{"texnumber"}, PLY_TEXTURE},
             {{"vertex_indices", "vertex_index"}, PLY_CORNERS},
             {{"texcoord"}, PLY_CORNER_UVS}};

static _Noreturn void refuse_word(text *t) {
  text_fail(t, text_is_finished(t) ? FAULT_CUT_SHORT : FAULT_PLY_WORD, 0);
}

static bool take(text *t, const char *word) {
  return word && text_skip_blanks(t) && text_take(t, word);
}

static ply_type read_type(text *t) {
  for (size_t i = 0; i < sizeof TYPES / sizeof *TYPES; i++) {
    if (take(t, TYPES[i].names[0]) || take(t, TYPES[i].names[1])) return TYPES[i].type;
  }
  refuse_word(t);
}

static ply_role read_role(text *t, bool is_list) {
  for (size_t i = 0; i < sizeof ROLES / sizeof *ROLES; i++) {
    if (is_list != (ROLES[i].role > PLY_SCALARS)) continue;
    for (int k = 0; k < 3; k++) {
      if (take(t, ROLES[i].names[k])) return ROLES[i].role;
    }
  }
  return PLY_UNUSED;
}

static void read_property(text *t, ply_element *e) {
  ply_property p = {0};
  if (take(t, "list")) p.length = read_type(t);
  p.type = read_type(t);
  p.role = read_role(t, p.length.size > 0);
  if (e->roles >> p.role & 1) p.role = PLY_UNUSED;
  e->roles |= 1u << p.role;
  APPEND(t->job, e->properties) = p;
}

static ply_element read_element(text *t) {
  ply_kind kind = take(t, "vertex")      ? PLY_VERTICES
                  : take(t, "face")      ? PLY_FACES
                  : take(t, "tristrips") ? PLY_STRIPS
                                         : PLY_OTHER;
  if (kind == PLY_OTHER && text_skip_blanks(t)) text_skip_word(t);
  text_skip_blanks(t);
  text start = *t;
  double count;
  if (!text_number(t, &count) || !(count >= 0) || count != floor(count)) refuse_word(&start);
  return (ply_element){.kind = kind, .count = (uint32_t)lesser(count, UINT32_MAX)};
}

static ply_encoding read_encoding(text *t) {
  if (take(t, "ascii")) return PLY_TEXT;
  if (take(t, "binary_little_endian")) return PLY_LITTLE_ENDIAN;
  if (take(t, "binary_big_endian")) return PLY_BIG_ENDIAN;
  refuse_word(t);
}

static void check_counts(const text *t, ply_header *h) {
  double vertices = 0, faces = 0, least_bytes = 0;
  for (uint32_t i = 0; i < h->elements.count; i++) {
    const ply_element *e = &h->elements.at[i];
    bool is_face = e->kind == PLY_FACES || e->kind == PLY_STRIPS;
    const char *lacks = e->kind == PLY_VERTICES && !ply_has(e, PLY_X, PLY_Z) ? "x, y and z"
                        : is_face && !ply_has(e, PLY_CORNERS, PLY_CORNERS)   ? "vertex_indices"
                                                                             : NULL;
    if (lacks && e->count > 0) {
      problem p = {.kind = FAULT_PLY_LACKS};
      memcpy(p.text, lacks, strlen(lacks) + 1);
      job_fail(t->job, p);
    }
    if (e->kind == PLY_VERTICES) vertices += e->count;
    if (is_face) faces += e->count;
    for (uint32_t k = 0; k < e->properties.count; k++) {
      ply_property p = e->properties.at[k];
      double size = h->encoding == PLY_TEXT ? 1 : p.length.size ? p.length.size : p.type.size;
      least_bytes += size * e->count;
    }
  }
  if (faces > PLIMSOLL_MAX_TRIANGLES)
    job_fail(t->job, (problem){.kind = FAULT_TRIANGLES, .value = PLIMSOLL_MAX_TRIANGLES});
  if (vertices > PLIMSOLL_MAX_VERTICES)
    job_fail(t->job, (problem){.kind = FAULT_VERTICES, .value = PLIMSOLL_MAX_VERTICES});
  if (faces == 0)
    job_fail(t->job,
             (problem){.kind = vertices > 0 ? FAULT_POINT_CLOUD : FAULT_EMPTY, .value = vertices});
  if (least_bytes > (double)(t->end - t->at)) job_fail(t->job, (problem){.kind = FAULT_CUT_SHORT});
  h->vertices = (uint32_t)vertices;
}

ply_header read_ply_header(text *t, model *m) {
  ply_header h = {0};
  /* Other lines are skipped: scanners write remarks without "comment". */
  for (text_next_line(t); !take(t, "end_header"); text_next_line(t)) {
    if (t->at == t->end) text_fail(t, FAULT_PLY_UNENDED, 0);
    if (take(t, "format")) {
      h.encoding = read_encoding(t);
    } else if (take(t, "element")) {
      ply_element e = read_element(t);
      APPEND(t->job, h.elements) = e;
    } else if (h.elements.count > 0 && take(t, "property")) {
      read_property(t, &h.elements.at[h.elements.count - 1]);
    } else if (take(t, "comment") && take(t, "texturefile")) {
      material_run name = read_name(t, m);
      APPEND(t->job, h.textures) = name;
    }
  }
  text_next_line(t);
  check_counts(t, &h);
  return h;
}
