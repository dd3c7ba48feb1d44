/* A row of the solver: one scalar constraint on the motion V of one body or two. It finds the
 * impulse that satisfies
 *
 *   J V + bias + compliance * impulse = 0,    lower <= impulse <= upper,
 *
 * as nearly as those bounds allow. Each end gets J^T times the impulse. A rope is one row, and a
 * joint is one for each freedom that it takes away. */
#ifndef PLIMSOLL_WORLD_SOLVER_ROW_H
#define PLIMSOLL_WORLD_SOLVER_ROW_H

#include "world/solver/sweep.h"

typedef struct row row;

/* What a constraint does for each of its rows. Only `prepare` is required. */
typedef struct row_kind {
  /* Before each solve. It sets the ends' `jacobian`, and the row's law, `size` and first `impulse`.
   * A solve may be only a trial, so anything that is to last belongs in `finish`. */
  void (*prepare)(row *r, const substep *step);
  /* For a row that is not linear in the motion, during the first sweeps before a drift. The first
   * turns the Jacobian, calls row_apply, and returns the change of speed that this caused. The
   * second sets `separation_velocity` and the law, and returns whether it needs another sweep. */
  double (*aim)(row *r, const substep *step);
  bool (*measure)(row *r, const substep *step);
  /* Once the bodies have their new motions. */
  void (*finish)(row *r, const substep *step);
  bool excludes_contact; /* its two bodies pass through each other */
} row_kind;

typedef struct row_end {
  member *on;    /* NULL where it is fixed in the world */
  load jacobian; /* the impulse on it, for a unit of the row's */
  load known;    /* an impulse that it gets besides, such as the weight of a line */
  load applied;  /* all that it has had in this solve */
} row_end;

struct row {
  const row_kind *kind;
  row_end ends[2];

  /* Its law. An infinite compliance is a row that does nothing. */
  double bias, compliance;
  double lower, upper;
  /* The length, or the angle, of which its tolerance is a share. */
  double size;

  double impulse;
  double separation_velocity; /* -J V */
  row *next, *next_exclusion;
};

static inline member *row_root(const row *r) { return r->ends[!r->ends[0].on].on->root; }

/* J M^-1 J^T: the speed that a unit impulse in one row gives another, and gives itself. */
double row_coupling(const row *a, const row *b);
double row_mobility(const row *r);
/* -J V, from its ends' motions. */
double row_separation_velocity(const row *r);
/* Brings what its ends have had up to date with its impulse and its Jacobian. */
void row_apply(row *r);

enum { BLOCK_ROWS = LDL_MOST };
/* Solves together as many as BLOCK_ROWS rows from `first` on, and returns the next. It raises
 * `change` to the greatest change of a row's speed, as a share of its size a second. */
row *block_solve(row *first, double *change);

/* The parts of a solve, for all of an island's rows. */
void rows_prepare(member *root, const substep *step);
void rows_relax(member *root, const substep *step, effort *spent);
void rows_finish(member *root, const substep *step);

#endif
