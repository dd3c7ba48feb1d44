/* Ropes, springs, dampers and chains.
 *
 * A line gives each end half of a substep's impulse before the drift and half after it, along its
 * direction at the middle of the drift. Its work is then exactly the tension times the change of
 * length (Gonzalez, 1996), so it adds no energy at any stiffness or step. docs/model.md has the
 * rest. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_LINE_LINE_H
#define PLIMSOLL_WORLD_CONSTRAINTS_LINE_LINE_H

#include "world/constraints/line/catenary.h"
#include "world/constraints/sweep.h"

/* What a line does to its ends. */
typedef struct line_force {
  double pull;     /* N, that draws them together */
  double borne[2]; /* N of its weight */
  double stretch;  /* m, of a heavy rope */
} line_force;

/* An end's part in a solve. */
typedef struct line_end {
  member *on;   /* NULL where it is fixed */
  dvec3 arm;    /* from the centre of mass, before the drift */
  dvec3 wobble; /* what Euler's equations add to the spin by the middle of the drift */
  load unit;    /* the impulse on it, for a unit along the line */
  load given;   /* what it has had in this solve */
  load steady;  /* what it gets besides: weight, and after the drift the elastic impulse again */
} line_end;

/* One unknown of a solve: the impulse at which the line lengthens at `rate + give * impulse`. */
typedef struct line_row {
  line_end ends[2];
  dvec3 gap;      /* from the first end to the second, before the drift */
  double lag;     /* how far past the middle of the drift its direction is taken */
  double damping; /* N s/m, its own and what calms a swing that is too fast to follow */
  double elastic; /* what law_elastic gave before the drift */
  double impulse, least;
  double rate, give; /* an infinite give is a line that does nothing */
  double parting;    /* m/s at which it is lengthening */
  line_force force;
} line_row;

typedef struct line {
  plimsoll_line_def def;
  uint32_t generation;
  bool alive;
  uint32_t slots[2]; /* of the ends that are on bodies */

  bool known;        /* these two are from the last tick, and nothing has been moved since */
  line_force latest; /* in its last substep */
  double mean_pull;

  struct line *next; /* in its island */
  line_row row;
} line;

typedef struct line_state {
  line *lines;
  uint32_t count, capacity; /* of places, some of which may be free */
} line_state;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EACH_LINE(leader, l) for (line *l = (leader)->lines; l; l = l->next)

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
line_span span_between(const plimsoll_line_def *def, const body *from, const body *to);
/* For a line in an island. */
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

enum { MOST_ROWS = 32 };
/* rows.c: solves together as many as `MOST_ROWS` lines from `first` on, and returns the next. It
 * gives the greatest change of a line's speed, as a share of its size a second. */
line *rows_solve(line *first, double *change);
/* The speed at which a unit impulse shortens the line. */
double row_mobility(const line_row *row);
/* The speed at which it lengthens, by its ends' `unit` impulses. */
double row_parting(const line_row *row);
/* Brings what the ends have been given up to date with the row. */
void row_give(line_row *row);

/* solve.c */
void lines_prepare(member *leader, const substep *step);
void lines_warm_start(member *leader, const substep *step);
void lines_relax(member *leader, const substep *step, effort *spent);
void lines_finish(member *leader, const substep *step);
/* Leaves in each row the force that a substep would have if nothing touched. It changes nothing
 * that lasts. */
void lines_foresee(member *leader, const substep *step, int most_sweeps);

/* The length that sets a line's tolerances. */
static inline double line_size(const line *l) {
  return dnorm(l->row.gap) + dnorm(l->row.ends[0].arm) + dnorm(l->row.ends[1].arm) + 1e-9;
}

#endif
