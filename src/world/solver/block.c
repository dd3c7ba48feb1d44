// build: warm
/* Solves several rows at once, by an active-set method. One at a time, a heavy body that hangs from
 * a light one would need as many sweeps as the ratio of their masses. */
#include "world/solver/row.h"

/* Rows that hold the same thing twice over share the load, as if each had this share of its
 * mobility as compliance. */
#define SHARING 1e-10

typedef struct block {
  int count;
  row *rows[BLOCK_ROWS];
  double matrix[BLOCK_ROWS][BLOCK_ROWS]; /* J M^-1 J^T; the lower triangle */
  double change[BLOCK_ROWS];             /* of each impulse */
  bool clamped[BLOCK_ROWS];              /* its change is settled, as by a bound */
} block;

/* What is left of a row's equation, once the rows that are clamped have changed. */
static double residual_of(const block *it, int i) {
  const row *r = it->rows[i];
  double residual = r->separation_velocity - r->bias - r->compliance * r->impulse;
  for (int j = 0; j < it->count; j++) {
    if (it->clamped[j]) residual -= (j < i ? it->matrix[i][j] : it->matrix[j][i]) * it->change[j];
  }
  return residual;
}

/* Finds the changes of the rows that are not clamped. */
static void solve_free(block *it) {
  double a[BLOCK_ROWS][BLOCK_ROWS], x[BLOCK_ROWS];
  int chosen[BLOCK_ROWS], count = 0;
  for (int i = 0; i < it->count; i++) {
    if (it->clamped[i]) continue;
    for (int n = 0; n < count; n++) a[count][n] = it->matrix[i][chosen[n]];
    a[count][count] = it->matrix[i][i] * (1 + SHARING) + it->rows[i]->compliance;
    x[count] = residual_of(it, i);
    chosen[count++] = i;
  }
  ldl_solve(count, a, SHARING, x);
  for (int n = 0; n < count; n++) it->change[chosen[n]] = x[n];
}

/* Clamps the row that would go furthest past a bound. False if none would. */
static bool clamp_worst(block *it) {
  int worst = -1;
  double furthest = 0, bound = 0;
  for (int i = 0; i < it->count; i++) {
    const row *r = it->rows[i];
    const double wanted = r->impulse + it->change[i], allowed = clamp(wanted, r->lower, r->upper);
    if (!it->clamped[i] && fabs(wanted - allowed) > furthest)
      furthest = fabs(wanted - allowed), bound = allowed, worst = i;
  }
  if (worst < 0) return false;
  it->clamped[worst] = true;
  it->change[worst] = bound - it->rows[worst]->impulse;
  return true;
}

/* Whether locks leave its ends next to no way to move along it. */
static bool is_locked(const row *r, double mobility) {
  double free = 0;
  for (const row_end *end = r->ends; end < r->ends + 2; end++) {
    for (int i = 0; end->on && i < 3; i++) free += end->on->mobility[i][i];
  }
  return mobility + r->compliance <= 1e-12 * free;
}

/* Whether it is at a bound, and its equation would take it past. */
static bool stays_at_bound(const row *r) {
  const double balance = r->bias + r->compliance * r->impulse;
  return (r->impulse == r->lower && r->separation_velocity <= balance) ||
         (r->impulse == r->upper && r->separation_velocity >= balance);
}

row *block_solve(row *first, double *change) {
  block it;
  for (it.count = 0; first && it.count < BLOCK_ROWS; first = first->next) {
    const int i = it.count++;
    const row *r = it.rows[i] = first;
    for (int j = 0; j <= i; j++) it.matrix[i][j] = row_coupling(r, it.rows[j]);
    const bool idle = isinf(r->compliance) || is_locked(r, it.matrix[i][i]);
    it.clamped[i] = idle || stays_at_bound(r);
    it.change[i] = idle ? -r->impulse : 0;
  }
  do solve_free(&it);
  while (clamp_worst(&it));
  for (int i = 0; i < it.count; i++) {
    row *r = it.rows[i];
    r->impulse = clamp(r->impulse + it.change[i], r->lower, r->upper);
    row_apply(r);
    *change = greater(*change, fabs(it.change[i]) * it.matrix[i][i] / r->size);
  }
  return first;
}
