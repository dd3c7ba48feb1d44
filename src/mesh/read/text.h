/* A cursor over the text of a mesh file. */
#ifndef PLIMSOLL_MESH_READ_TEXT_H
#define PLIMSOLL_MESH_READ_TEXT_H

#include <stdbool.h>

#include "mesh/job.h"

typedef struct text {
  job *job;
  const uint8_t *start, *at, *end;
  uint32_t line;
  uint8_t *copy;
} text;

/* Reads UTF-16 from a copy in UTF-8, which text_close frees. */
text text_open(job *j, const uint8_t *bytes, size_t size);
void text_close(text *t);

/* The next byte, with a line feed standing for the end of the file. */
static inline uint8_t text_peek(const text *t) { return t->at < t->end ? *t->at : '\n'; }
static inline bool is_digit(uint8_t c) { return (uint8_t)(c - '0') < 10; }
static inline bool is_line_end(uint8_t c) { return c == '\n' || c == '\r'; }

/* Skips blanks, and a backslash that joins two lines. Returns whether the statement goes on. */
bool text_skip_blanks(text *t);
/* Moves to the start of the next line. */
void text_next_line(text *t);
/* Whether the next word is `word`, which is in lower case, in any case. If so it is skipped. */
bool text_take(text *t, const char *word);

bool text_at_word_end(const text *t);
void text_skip_word(text *t);

/* Reads up to `most` numbers that end the statement, with a point or a comma as the decimal mark.
 * Returns how many there were, or -1 at a word that is not a finite number. After the first three,
 * which are a point's, NaN and infinity are read as NaN. */
int text_try_numbers(text *t, double *out, int most);
/* The same, but such a word fails the job. */
int text_numbers(text *t, double *out, int most);
/* Reads one word as a number, and NaN or infinity as NaN. At any other word it stays put. */
bool text_number(text *t, double *out);

/* Fails the job at this line, quoting the next word. */
_Noreturn void text_fail(const text *t, fault kind, double value);
/* Whether nothing but blank space follows. */
bool text_is_finished(const text *t);

#endif
