/* Ropes, springs, dampers and chains.
 *
 * A line gives each end half of a substep's impulse before the drift and half after it, along its
 * direction at the middle of the drift. Its work is then exactly the tension times the change of
 * length (Gonzalez, 1996), so it adds no energy at any stiffness or step. docs/model.md has the
 * rest. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_LINE_LINE_H
#define PLIMSOLL_WORLD_CONSTRAINTS_LINE_LINE_H

#include "world/constraints/line/catenary.h"
#include "world/solver/constraint.h"

/* What a line does to its ends. */
typedef struct line_force {
  double pull;     /* N, that draws them together */
  double borne[2]; /* N of its weight */
  double stretch;  /* m, of a heavy rope */
} line_force;

/* What a line keeps through the two solves of a substep, besides its row. */
typedef struct line_step {
  dvec3 arms[2];    /* from each end's centre of mass, before the drift */
  dvec3 wobbles[2]; /* what Euler's equations add to its spin by the middle of the drift */
  dvec3 gap;        /* from the first end to the second, before the drift */
  double lag;       /* how far past the middle of the drift its direction is taken */
  double damping;   /* N s/m, its own and what calms a swing that is too fast to follow */
  double elastic;   /* what law_elastic gave before the drift */
  line_force force;
} line_step;

typedef struct line {
  /* Its impulse draws the ends together, and its separation velocity is the rate at which the line
   * lengthens. It comes first, so that a row is also its line. */
  row row;
  line_step step;

  plimsoll_line_def def;
  uint32_t generation;
  bool alive;
  body *bodies[2];   /* NULL for an end that is fixed */
  uint32_t slots[2]; /* of those */

  bool known;        /* these two are from the last tick, and nothing has been moved since */
  line_force latest; /* in its last substep */
  double mean_pull;
} line;

typedef struct lines_state {
  line *at;
  uint32_t count, capacity; /* of places, some of which may be free */
} lines_state;

extern const row_kind line_row_kind;

/* The first line among a row and those after it, or NULL. */
static inline line *line_from(row *r) {
  while (r && r->kind != &line_row_kind) r = r->next;
  return (line *)r;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EACH_LINE(root, l) for (line *l = line_from((root)->rows); l; l = line_from(l->row.next))

/* Counts a line in or out at each of its bodies. */
void line_tie(const line *l, bool tied);
/* Leaves in each line's `step.force` what it would pull with in a substep if nothing touched. It
 * changes nothing that lasts. */
void lines_foresee(member *root, const substep *step, int most_sweeps);

static inline const plimsoll_line_end *end_of(const plimsoll_line_def *def, int end) {
  return end ? &def->to : &def->from;
}

static inline bool is_rope(const line *l) { return l->def.kind == PLIMSOLL_LINE_ROPE; }
static inline bool hangs(const line *l) { return is_rope(l) && l->def.weight > 0; }

/* Where a line's ends are, and how they move. */
typedef struct line_span {
  const body *bodies[2]; /* NULL for an end that is fixed */
  dvec3 arms[2], places[2];
  dvec3 gap, velocity; /* of the second from the first */
  double length;
} line_span;

/* span.c: the geometry, and the frequencies that follow from it. */
line_span span_of_line(const line *l);
/* The height of the bed under the lower end. */
double span_bed(const dvec3 places[2], const plimsoll_sea *sea);
/* Bounds on the frequencies at which its ends swing across it under a pull, and bounce along it. */
double span_swing(const line_span *span, double pull);
double span_bounce(const line_span *span, double stiffness);
/* Whether substeps follow a line's bouncing. That of a stiffer one is damped out. */
bool span_is_followed(const line_span *span, double stiffness);
double span_safe_step(const line *l, double pull, double longest);

/* law.c: how each kind of line answers a change of length. Each sets the row's law. */
void law_before_drift(line *l, const substep *step, const dvec3 moved[2]);
void law_after_drift(line *l, const substep *step);
/* Its impulse less that of its own damping, once the solve before the drift is over. */
double law_elastic(const line *l, double h);
/* How far a line that does not stretch is beyond its length, past what rounding explains. */
double law_excess(const line *l, double length);

#endif
