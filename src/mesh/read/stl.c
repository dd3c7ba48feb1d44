/* STL, binary and ASCII. Its normals are ignored, as they often disagree with the winding. */
#include "mesh/read/formats.h"

enum { HEADER = 84, RECORD = 50 };

static uint32_t declared_count(const uint8_t *bytes) {
  uint32_t count;
  memcpy(&count, bytes + HEADER - 4, sizeof count);
  return count;
}

static void add_corner(job *j, mesh *m, dvec3 p) {
  APPEND(j, m->points) = p;
  uint32_t n = m->points.count;
  if (n % 3 == 0) APPEND(j, m->triangles) = (triangle){{n - 3, n - 2, n - 1}};
}

static void read_facet(const uint8_t *bytes, size_t t, float corners[3][3]) {
  memcpy(corners, bytes + HEADER + RECORD * t + sizeof corners[0], 3 * sizeof corners[0]);
}

/* Its greatest coordinate, which is infinite if any is not a number. */
static double reach_of(const uint8_t *bytes, size_t t) {
  float v[3][3];
  read_facet(bytes, t, v);
  double reach = 0;
  for (int i = 0; i < 9; i++) {
    double size = fabsf(v[i / 3][i % 3]);
    reach = isnan(size) ? INFINITY : greater(reach, size);
  }
  return reach;
}

static bool is_text(const uint8_t *record) {
  for (int i = 0; i < RECORD; i++)
    if (record[i] < '\t' || record[i] > '~') return false;
  return true;
}

/* A count may be too low, as when solids were appended, but a file may also end in padding or a
   note. So further records are facets while they could be, up to the last that is not one point. */
static size_t true_count(const uint8_t *bytes, size_t count, size_t present) {
  /* Other bytes, read as floats, spread over 76 powers of ten. */
  const double farthest = 1e4;
  double reach = 0;
  for (size_t t = 0; t < count; t++) reach = greater(reach, reach_of(bytes, t));
  for (size_t t = count; t < present; t++) {
    const uint8_t *record = bytes + HEADER + RECORD * t;
    double own = reach_of(bytes, t);
    if (isinf(own) || (reach > 0 && own > farthest * reach) || is_text(record)) break;
    const size_t point = 3 * sizeof(float);
    if (memcmp(record + point, record + 2 * point, 2 * point) != 0) count = t + 1;
  }
  return count;
}

void read_binary_stl(job *j, const uint8_t *bytes, size_t size, mesh *m) {
  size_t present = (size - HEADER) / RECORD, count = declared_count(bytes);
  /* Some programs never go back to fill in the count. */
  if (count == 0 && (size - HEADER) % RECORD == 0) count = present;
  if (count > 0 && count < present) count = true_count(bytes, count, present);
  if (count > present) job_fail(j, (problem){.kind = FAULT_STL_COUNT, .value = (double)count});
  if (count > PLIMSOLL_MAX_TRIANGLES)
    job_fail(j, (problem){.kind = FAULT_TRIANGLES, .value = PLIMSOLL_MAX_TRIANGLES});
  m->points.at = job_resize(j, NULL, m->points.capacity = 3 * (uint32_t)count, sizeof(dvec3));
  for (size_t t = 0; t < count; t++) {
    float v[3][3];
    read_facet(bytes, t, v);
    for (int i = 0; i < 3; i++) {
      dvec3 p = dvec(v[i][0], v[i][1], v[i][2]);
      if (!all_finite(p.raw, 3))
        job_fail(j, (problem){.kind = FAULT_STL_NUMBER, .value = (double)t + 1});
      add_corner(j, m, p);
    }
    if (t % 65536 == 0) job_progress(j, (double)t / (double)count);
  }
}

static bool is_one_line(const text *t) {
  text rest = *t;
  text_next_line(&rest);
  return text_is_finished(&rest);
}

void read_ascii_stl(text *t, mesh *m) {
  bool finished = false, one_line = is_one_line(t);
  while (t->at < t->end) {
    if (!text_skip_blanks(t)) {
      text_next_line(t);
    } else if (text_take(t, "vertex")) {
      /* Some files put a whole facet on a line, so the numbers end where the next word starts. */
      text numbers = *t;
      for (int i = 0; i < 3 && text_skip_blanks(t); i++) text_skip_word(t);
      numbers.end = t->at;
      double v[3];
      int count = text_try_numbers(&numbers, v, 3);
      numbers.end = t->end;
      if (count < 3)
        text_fail(&numbers,
                  text_is_finished(t) ? FAULT_CUT_SHORT
                  : count < 0         ? FAULT_NUMBER
                                      : FAULT_SHORT_VERTEX,
                  count);
      if (m->triangles.count == PLIMSOLL_MAX_TRIANGLES)
        text_fail(t, FAULT_TRIANGLES, PLIMSOLL_MAX_TRIANGLES);
      add_corner(t->job, m, dload(v));
      finished = false;
    } else if (text_take(t, "endloop")) {
      if (m->points.count % 3 != 0) text_fail(t, FAULT_STL_FACET, 0);
    } else {
      /* Files that lack "endsolid" are common enough, so one may end after a whole facet. */
      bool named = text_take(t, "solid") || text_take(t, "endsolid");
      if (named || text_take(t, "endfacet")) {
        finished = true;
      } else {
        finished &= !text_take(t, "facet");
        if (!text_at_word_end(t) || text_peek(t) == '\\') text_skip_word(t);
      }
      /* A solid's name may be any words, unless the file is all one line. */
      if (named && !one_line) text_next_line(t);
    }
  }
  if (!finished || m->points.count % 3 != 0) text_fail(t, FAULT_CUT_SHORT, 0);
}

/* Text has no bytes this low, except for its blanks and the zeroes of UTF-16. */
static bool looks_binary(const uint8_t *bytes, size_t size) {
  size_t odd = 0, zeroes[2] = {0, 0}, end = size < 2048 ? size : 2048;
  /* Text may be padded with zeroes, which then says nothing. */
  while (end > HEADER && bytes[end - 1] == 0) end--;
  for (size_t i = HEADER - 4; i < end; i++) {
    odd += bytes[i] > 0 && bytes[i] < '\t';
    zeroes[i % 2] += bytes[i] == 0;
  }
  bool marked = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] == 0xFE && bytes[1] == 0xFF);
  return !marked && (odd > 2 || (zeroes[0] > 1 && zeroes[1] > 1));
}

bool has_size_of_stl(const uint8_t *bytes, size_t size) {
  return size >= HEADER && size == HEADER + (uint64_t)RECORD * declared_count(bytes);
}

bool is_binary_stl(const uint8_t *bytes, size_t size) {
  /* Its header may well begin with "solid". */
  return has_size_of_stl(bytes, size) || (size >= HEADER && looks_binary(bytes, size));
}
