#include "mesh/read/text.h"

#include <math.h>

/* In place, as far as it fits. */
static size_t narrow_utf16(uint8_t *bytes, size_t size, bool big_endian) {
  size_t out = 0;
  for (size_t in = 0; in + 1 < size; in += 2) {
    unsigned unit = (unsigned)bytes[in + !big_endian] << 8 | bytes[in + big_endian];
    if (unit == 0xFEFF) continue;
    if (unit < 0x80) {
      bytes[out++] = (uint8_t)unit;
    } else if (unit < 0x800) {
      bytes[out++] = (uint8_t)(0xC0 | unit >> 6);
      bytes[out++] = (uint8_t)(0x80 | (unit & 0x3F));
    } else if (out < in) {
      bytes[out++] = (uint8_t)(0xE0 | unit >> 12);
      bytes[out++] = (uint8_t)(0x80 | (unit >> 6 & 0x3F));
      bytes[out++] = (uint8_t)(0x80 | (unit & 0x3F));
    }
  }
  return out;
}

text text_open(job *j, const uint8_t *bytes, size_t size) {
  uint8_t *copy = NULL;
  if (size >= 4) {
    bool little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1] && !bytes[3]);
    bool big = (bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1] && !bytes[2]);
    if (little || big) {
      bytes = copy = job_copy(j, bytes, size, 1);
      size = narrow_utf16(copy, size, big);
    }
  }
  return (text){j, bytes, bytes, bytes + size, 1, copy};
}

void text_close(text *t) { job_free(t->job, t->copy); }

static bool starts_with(const text *t, const char *bytes) {
  size_t length = strlen(bytes);
  return (size_t)(t->end - t->at) >= length && memcmp(t->at, bytes, length) == 0;
}

/* Steps over the rarer kinds of blank: no-break spaces, a byte order mark, a joined line. */
static bool skip_odd_blank(text *t) {
  if (*t->at == '\\') {
    const uint8_t *after = t->at + 1;
    while (after < t->end && (*after == ' ' || *after == '\t')) after++;
    if (after < t->end && !is_line_end(*after)) return false;
    text_next_line(t);
    return true;
  }
  size_t length = *t->at == 0xA0                   ? 1
                  : starts_with(t, "\xC2\xA0")     ? 2
                  : starts_with(t, "\xEF\xBB\xBF") ? 3
                                                   : 0;
  t->at += length;
  return length > 0;
}

bool text_skip_blanks(text *t) {
  for (;;) {
    uint8_t c = text_peek(t);
    if (is_line_end(c) || c == '#') return false;
    if (c <= ' ') {
      t->at++;
    } else if ((c != '\\' && c < 0x80) || !skip_odd_blank(t)) {
      return true;
    }
  }
}

void text_next_line(text *t) {
  while (!is_line_end(text_peek(t))) t->at++;
  if (t->at == t->end) return;
  /* Text that went through Windows twice ends its lines with CR CR LF. */
  t->at += *t->at == '\n' ? 1 : starts_with(t, "\r\n") ? 2 : starts_with(t, "\r\r\n") ? 3 : 1;
  if (++t->line % 65536 == 0)
    job_progress(t->job, (double)(t->at - t->start) / (double)(t->end - t->start));
}

bool text_at_word_end(const text *t) {
  uint8_t c = text_peek(t);
  return c <= ' ' || c == '#' || c == '\\' || c == 0xA0 ||
         (c == 0xC2 && starts_with(t, "\xC2\xA0"));
}

void text_skip_word(text *t) {
  do {
    t->at++;
  } while (!text_at_word_end(t));
}

bool text_take(text *t, const char *word) {
  const uint8_t *start = t->at;
  for (; *word && (text_peek(t) | (*word >= 'a' ? 0x20 : 0)) == (uint8_t)*word; word++) t->at++;
  if (!*word && text_at_word_end(t)) return true;
  t->at = start;
  return false;
}

static bool take_sign(text *t) {
  uint8_t c = text_peek(t);
  t->at += c == '-' || c == '+';
  return c == '-';
}

static double times_power_of_ten(double value, int exponent) {
  static const double POWERS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  for (; exponent > 22 && isfinite(value) && value != 0; exponent -= 22) value *= 1e22;
  for (; exponent < -22 && value != 0; exponent += 22) value /= 1e22;
  if (exponent > 22 || exponent < -22) return value;
  return exponent < 0 ? value / POWERS[-exponent] : value * POWERS[exponent];
}

/* At the "#" of 1.#INF, -1.#IND, 1.#QNAN or 1.#SNAN. */
static bool is_windows_non_number(const text *t) {
  return t->at[-1] == '.' &&
         (starts_with(t, "#IN") || starts_with(t, "#QNAN") || starts_with(t, "#SNAN"));
}

/* Steps over NaN or infinity, as any C library writes them. */
static bool take_non_number(text *t) {
  text word = *t;
  take_sign(&word);
  char start[4] = {0};
  for (int i = 0; i < 3 && word.at + i < word.end; i++) start[i] = (char)(word.at[i] | 0x20);
  if (strcmp(start, "nan") != 0 && strcmp(start, "inf") != 0 && strcmp(start, "1.#") != 0)
    return false;
  while (text_peek(t) > ' ') t->at++;
  return true;
}

/* A plain loop, which in wasm is many times faster than strtod. */
static bool read_number(text *t, bool comma_is_point, double *out) {
  const uint64_t FULL = 100000000000000000;
  bool negative = take_sign(t), any = false;
  uint64_t digits = 0;
  int exponent = 0;
  for (; is_digit(text_peek(t)); t->at++, any = true) {
    if (digits < FULL) {
      digits = 10 * digits + (*t->at - '0');
    } else {
      exponent++;
    }
  }
  bool comma = comma_is_point && text_peek(t) == ',' && t->at + 1 < t->end && is_digit(t->at[1]);
  if (comma || text_peek(t) == '.') {
    for (t->at++; is_digit(text_peek(t)); t->at++, any = true) {
      if (digits >= FULL) continue;
      digits = 10 * digits + (*t->at - '0');
      exponent--;
    }
  }
  if (text_peek(t) == '#' && any && is_windows_non_number(t)) return false;
  if (any && (text_peek(t) | 0x20) == 'e') {
    t->at++;
    bool below = take_sign(t);
    int power = 0;
    if (!is_digit(text_peek(t))) return false;
    for (; is_digit(text_peek(t)); t->at++)
      power = power < 10000 ? 10 * power + (*t->at - '0') : power;
    exponent += below ? -power : power;
  }
  double value = times_power_of_ten((double)(int64_t)digits, exponent);
  *out = negative ? 0 - value : value;
  return any && isfinite(value);
}

/* Returns -1, with the cursor at the word, when one is not a number. Where commas part the numbers
 * they must part them all, so that "1,234.5 2 3" is refused and not misread. */
static int read_list(text *t, bool commas, double *out, int most) {
  int count = 0;
  for (bool parted = true; text_skip_blanks(t); count++) {
    const uint8_t *start = t->at;
    double value;
    bool read = read_number(t, !commas, &value) && (parted || !commas);
    if (!read && count >= 3) {
      t->at = start;
      read = take_non_number(t);
      value = NAN;
    }
    bool ended = text_at_word_end(t);
    text after = *t;
    if (read && (commas || !ended)) text_skip_blanks(&after);
    parted = text_peek(&after) == (commas ? ',' : ';');
    if (!read || !(ended || parted)) {
      t->at = start;
      return -1;
    }
    if (parted) {
      *t = after;
      t->at++;
    }
    if (count < most) out[count] = value;
  }
  return count < most ? count : most;
}

int text_try_numbers(text *t, double *out, int most) {
  text again = *t;
  int count = read_list(t, false, out, most);
  if (count >= 0) return count;
  count = read_list(&again, true, out, most);
  if (again.at > t->at) *t = again;
  return count;
}

bool text_number(text *t, double *out) {
  const uint8_t *start = t->at;
  if (read_number(t, true, out) && text_at_word_end(t)) return true;
  t->at = start;
  *out = NAN;
  return take_non_number(t);
}

int text_numbers(text *t, double *out, int most) {
  int count = text_try_numbers(t, out, most);
  if (count >= 0) return count;
  text rest = *t;
  while (text_peek(&rest) > ' ') rest.at++;
  text_fail(t, rest.at == rest.end ? FAULT_CUT_SHORT : FAULT_NUMBER, 0);
}

bool text_is_finished(const text *t) {
  const uint8_t *at = t->at;
  while (at < t->end && *at <= ' ') at++;
  return at == t->end;
}

_Noreturn void text_fail(const text *t, fault kind, double value) {
  problem p = {.kind = kind, .line = t->line, .value = value};
  for (size_t i = 0; i + 1 < sizeof p.text && i < (size_t)(t->end - t->at) && t->at[i] > ' '; i++) {
    p.text[i] = (char)t->at[i];
  }
  job_fail(t->job, p);
}
