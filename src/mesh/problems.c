#include "mesh/problems.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct {
  plimsoll_problem_code code;
  const char *name, *message;
} TABLE[] = {
#define ROW(name, code, message) {PLIMSOLL_PROBLEM_##code, #name, message},
    FAULTS(ROW)};

/* With a comma between thousands. */
static void write_count(char *out, uint32_t count) {
  char digits[16];
  int length = snprintf(digits, sizeof digits, "%" PRIu32, count);
  for (int i = 0; i < length; i++) {
    if (i > 0 && (length - i) % 3 == 0) *out++ = ',';
    *out++ = digits[i];
  }
  *out = 0;
}

static void append(plimsoll_problem *out, const char *text, size_t length) {
  size_t used = strlen(out->message);
  snprintf(out->message + used, sizeof out->message - used, "%.*s", (int)length, text);
}

plimsoll_fault problem_parts(const problem *p) {
  plimsoll_fault out = {.value = p->value};
  snprintf(out.name, sizeof out.name, "%s", TABLE[p->kind].name);
  /* Of a corner such as 9/2/4, only the vertex's index is at fault. */
  const size_t quoted = strcspn(p->text, p->kind == FAULT_INDEX_RANGE ? "/" : "");
  snprintf(out.text, sizeof out.text, "%.*s", (int)quoted, p->text);
  return out;
}

plimsoll_problem problem_describe(const problem *p) {
  plimsoll_problem out = {.code = TABLE[p->kind].code, .line = p->line};
  if (p->line) snprintf(out.message, sizeof out.message, "Line %" PRIu32 ": ", p->line);
  for (const char *rest = TABLE[p->kind].message;; rest += 2) {
    size_t plain = strcspn(rest, "$");
    append(&out, rest, plain);
    rest += plain;
    if (!*rest) return out;
    char value[sizeof p->text];
    if (rest[1] == 'c')
      write_count(value, (uint32_t)p->value);
    else if (rest[1] == 'n')
      snprintf(value, sizeof value, "%.3g", p->value);
    else
      memcpy(value, problem_parts(p).text, sizeof value);
    append(&out, value, strlen(value));
  }
}
