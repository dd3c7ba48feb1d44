// build: warm
/* Solves several lines at once. One at a time, a heavy body that hangs from a light one would need
 * as many sweeps as the ratio of their masses. */
#include "world/constraints/line/line.h"

/* Lines that hold the same thing twice over share the load, as if each gave this much. */
#define SHARING 1e-10

static double work(load impulse, const dvec3 motion[2]) {
  return ddot(impulse.force, motion[0]) + ddot(impulse.torque, motion[1]);
}

/* The speed at which a unit impulse in one line shortens another. */
static double coupling(const line_row *a, const line_row *b) {
  double sum = 0;
  for (int n = 0; n < 4; n++) {
    const line_end *p = &a->ends[n / 2], *q = &b->ends[n % 2];
    if (!p->on || p->on != q->on) continue;
    dvec3 motion[2] = {0};
    member_respond(p->on, p->unit, motion);
    sum += work(q->unit, motion);
  }
  return sum;
}

double row_mobility(const line_row *row) { return coupling(row, row); }

double row_parting(const line_row *row) {
  double sum = 0;
  for (const line_end *end = row->ends; end < row->ends + 2; end++)
    sum -= end->on ? work(end->unit, end->on->motion) : 0;
  return sum;
}

void row_give(line_row *row) {
  for (line_end *end = row->ends; end < row->ends + 2; end++) {
    if (!end->on) continue;
    const load whole = load_add(end->steady, end->unit, row->impulse);
    member_respond(end->on, load_add(whole, end->given, -1), end->on->motion);
    end->given = whole;
  }
}

typedef struct block {
  int count;
  line *lines[MOST_ROWS];
  double matrix[MOST_ROWS][MOST_ROWS]; /* the lower triangle, without the lines' own give */
  double change[MOST_ROWS];            /* of each impulse */
  bool slack[MOST_ROWS];               /* its impulse goes to its least */
} block;

/* Finds the changes of the lines that are not slack, by L D L^T. */
static void solve_taut(block *it) {
  double factor[MOST_ROWS][MOST_ROWS], inverse[MOST_ROWS], y[MOST_ROWS];
  for (int i = 0; i < it->count; i++) {
    const line_row *row = &it->lines[i]->row;
    inverse[i] = y[i] = 0;
    if (it->slack[i]) continue;
    y[i] = row->parting - row->rate - row->give * row->impulse;
    for (int j = 0; j < it->count; j++)
      y[i] -= it->slack[j] ? (j < i ? it->matrix[i][j] : it->matrix[j][i]) * it->change[j] : 0;
    double pivot = it->matrix[i][i] * (1 + SHARING) + row->give, scaled[MOST_ROWS];
    for (int j = 0; j < i; j++) {
      scaled[j] = it->slack[j] ? 0 : it->matrix[i][j];
      for (int k = 0; k < j && !it->slack[j]; k++) scaled[j] -= scaled[k] * factor[j][k];
      factor[i][j] = scaled[j] * inverse[j];
      pivot -= scaled[j] * factor[i][j];
      y[i] -= factor[i][j] * y[j];
    }
    inverse[i] = 1 / greater(pivot, SHARING * it->matrix[i][i]);
  }
  for (int i = it->count; i-- > 0;) {
    if (it->slack[i]) continue;
    it->change[i] = y[i] * inverse[i];
    for (int j = i + 1; j < it->count; j++)
      it->change[i] -= it->slack[j] ? 0 : factor[j][i] * it->change[j];
  }
}

/* Slackens the rope that would push hardest. False if none would. */
static bool slacken(block *it) {
  int worst = -1;
  double lowest = 0;
  for (int i = 0; i < it->count; i++) {
    const line_row *row = &it->lines[i]->row;
    const double spare = row->impulse + it->change[i] - row->least;
    if (!it->slack[i] && spare < lowest) lowest = spare, worst = i;
  }
  if (worst < 0) return false;
  it->slack[worst] = true;
  it->change[worst] = it->lines[worst]->row.least - it->lines[worst]->row.impulse;
  return true;
}

/* Whether locks leave its ends next to no way to move along it. */
static bool is_locked(const line_row *row, double mobility) {
  double free = 0;
  for (const line_end *end = row->ends; end < row->ends + 2; end++) {
    for (int i = 0; end->on && i < 3; i++) free += end->on->mobility[i][i];
  }
  return mobility + row->give <= 1e-12 * free;
}

line *rows_solve(line *first, double *change) {
  block it;
  for (it.count = 0; first && it.count < MOST_ROWS; first = first->next) {
    const int i = it.count++;
    const line_row *row = &(it.lines[i] = first)->row;
    for (int j = 0; j <= i; j++) it.matrix[i][j] = coupling(row, &it.lines[j]->row);
    const bool idle = isinf(row->give) || is_locked(row, it.matrix[i][i]);
    it.slack[i] = idle || (row->impulse == row->least &&
                           row->parting <= row->rate + row->give * row->impulse);
    it.change[i] = idle ? -row->impulse : 0;
  }
  do solve_taut(&it);
  while (slacken(&it));
  for (int i = 0; i < it.count; i++) {
    line_row *row = &it.lines[i]->row;
    row->impulse = greater(row->least, row->impulse + it.change[i]);
    row_give(row);
    *change = greater(*change, fabs(it.change[i]) * it.matrix[i][i] / line_size(it.lines[i]));
  }
  return first;
}
