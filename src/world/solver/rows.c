// build: warm
/* The parts of a solve, for all of an island's rows. */
#include "world/solver/row.h"

/* A sweep that moves no row by this share of its size in a substep has settled. */
#define TOLERANCE 1e-9
/* Jacobians follow the motion for this many sweeps. After that the problem is left linear, which
 * always converges. */
enum { AIMED_SWEEPS = 24, VISITS_A_ROW = 20 };

void rows_prepare(member *root, const substep *step) {
  for (row *r = root->rows; r; r = r->next) {
    r->kind->prepare(r, step);
    r->ends[0].applied = r->ends[1].applied = (load){0};
    row_apply(r);
  }
}

void rows_relax(member *root, const substep *step, effort *spent) {
  const bool aiming = !step->drifted && spent->sweeps <= AIMED_SWEEPS;
  double change = 0;
  for (row *r = root->rows; r; r = r->next) {
    if (aiming && r->kind->aim) change = greater(change, r->kind->aim(r, step) / r->size);
    spent->visits += VISITS_A_ROW;
  }
  for (row *first = root->rows; first; first = block_solve(first, &change)) {
    int count = 0;
    for (row *r = first; r && count++ < BLOCK_ROWS; r = r->next) {
      if (aiming && r->kind->measure)
        spent->unsettled |= r->kind->measure(r, step);
      else
        r->separation_velocity = row_separation_velocity(r);
    }
  }
  spent->unsettled |= change * step->h > TOLERANCE;
}

void rows_finish(member *root, const substep *step) {
  for (row *r = root->rows; r; r = r->next) {
    for (const row_end *end = r->ends; end < r->ends + 2; end++) {
      if (end->on && r->impulse != 0 && !step->drifted) body_bear(end->on->body);
    }
    if (r->kind->finish) r->kind->finish(r, step);
  }
}
