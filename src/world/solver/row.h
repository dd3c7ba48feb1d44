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
  /* After each sweep before a drift: whether it bears more than a step this long can follow. */
  bool (*is_struck)(row *r, const substep *step);
  /* Once the bodies have their new motions. */
  void (*finish)(row *r, const substep *step);
  bool excludes_contact; /* its two bodies pass through each other */
} row_kind;

typedef struct row_end {
  member *on;    /* NULL where it is fixed in the world */
  load jacobian; /* the impulse on it, for a unit of the row's */
  load known;    /* an impulse that it gets besides, such as the weight of a line */
  load applied;  /* all that it has had in this solve */
  row *next;     /* in its member's `own_rows` */
} row_end;

enum { BAND = 32 };

/* A row's part of its block's matrix, J M^-1 J^T, and of the factors L D L^T. Each is listed back
 * from the diagonal. */
typedef struct band_row {
  row *previous; /* NULL at the start of a block */
  int width;     /* how many of the rows before it can be coupled to it */
  bool clamped;  /* its change is settled, as by a bound */
  double change, solved;
  double matrix[BAND], factors[BAND]; /* the first factor is the inverse of the pivot */
} band_row;

struct row {
  const row_kind *kind;
  row_end ends[2];

  /* Its law. An infinite compliance is a row that does nothing. */
  double bias, compliance;
  double lower, upper;
  /* The length, or the angle, of which its tolerance is a share. */
  double size;
  /* A row that holds two things rigidly gives a very little, in proportion to its `reach` in
   * metres, so that those that hold the same thing share its load. `lever` turns its units into
   * metres. */
  double reach, lever;
  /* Set by the `finish` before a drift. A rigid row that `holds` is out by this much, which its
   * impulse would lessen. That is undone by position alone, at `hauling` units a second at most. */
  bool holds;
  double excess, hauling;

  double impulse;
  double separation_velocity; /* -J V */
  row *next, *next_exclusion;
  band_row band;
};

static inline member *row_root(const row *r) { return r->ends[!r->ends[0].on].on->root; }

/* J M^-1 J^T: the speed that a unit impulse in it gives it. */
double row_mobility(const row *r);
/* -J V, from its ends' motions. */
double row_separation_velocity(const row *r);
/* Brings what its ends have had up to date with its impulse and its Jacobian. */
void row_apply(row *r);

/* Puts an island's rows in an order that keeps those of each body close, and cuts them into blocks
 * in which none is coupled to one that is BAND places away. A chain of any length is one block. */
void rows_order(member *root) __attribute__((nonnull));
/* The row after the block that starts at `first`. */
static inline row *block_end(row *first) {
  row *r = first->next;
  while (r && r->band.previous) r = r->next;
  return r;
}
/* Solves a block's rows together, for their `separation_velocity`. It returns the greatest change
 * of a row's speed, as a share of its size a second. */
double block_solve(row *first, double give);

/* How far a drift of `h` would turn a vector that is fixed in a member, which may be NULL. */
dvec3 member_turn(const member *m, dvec3 vector, double h);
/* The most impulse that a winch or a drive gives in a solve, for its speed in m/s. */
double row_stalling(const row *r, const substep *step, double speed);

/* The parts of a solve, for all of an island's rows. */
void rows_prepare(member *root, const substep *step);
void rows_relax(member *root, const substep *step, effort *spent) __attribute__((nonnull));
/* Whether the Jacobians still follow the motion. */
bool rows_are_aiming(const member *root, const substep *step, const effort *spent);
/* Solves them as they stand. */
void rows_project(member *root);
void rows_finish(member *root, const substep *step);
/* The same for a solve that only moves the bodies. The first returns the greatest speed at which a
 * row is to be hauled, and the second takes that of anything in the island. */
double rows_hauling(const member *root, double h);
void rows_prepare_placing(member *root, double h, double fastest);
void rows_place(member *root, double h, effort *spent);

#endif
