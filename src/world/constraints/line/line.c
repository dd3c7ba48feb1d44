// build: warm
/* Lines as one of a tick's constraints. */
#include "world/constraints/constraints.h"

enum { MOST_TRIALS = 8, TRIAL_SWEEPS = 3 };

/* Room is made as each line is. */
static bool reserve(constraints *all, uint32_t slots) {
  (void)all, (void)slots;
  return true;
}

static void release(constraints *all) { free(all->line.lines); }

static void join(constraints *all, islands *bodies, const surroundings *around) {
  (void)around;
  for (uint32_t i = 0; i < all->line.count; i++) {
    line *l = &all->line.lines[i];
    if (!l->alive) continue;
    line_end *ends = l->row.ends;
    for (int end = 0; end < 2; end++)
      ends[end].on = end_of(&l->def, end)->body ? &bodies->members[l->slots[end]] : NULL;
    if (ends[0].on && ends[1].on) islands_join(ends[0].on, ends[1].on);
  }
}

static void assign(constraints *all) {
  for (uint32_t i = all->line.count; i-- > 0;) {
    line *l = &all->line.lines[i];
    if (!l->alive) continue;
    member *leader = l->row.ends[!l->row.ends[0].on].on->leader;
    l->next = leader->lines;
    leader->lines = l;
    leader->constrained = true;
  }
}

/* The pull can leap within a substep, as when a rope snaps taut. So the substep is tried, and
 * shortened until it suits the pull that it would have. */
static double safe_step(member *leader, const surroundings *around, double longest, double left) {
  double h = lesser(longest, left);
  EACH_LINE(leader, l) {
    if (left == TICK) l->mean_pull = 0;
    h = l->known ? lesser(h, span_safe_step(l, l->latest.pull, longest)) : h;
  }
  for (int trial = 0; trial < MOST_TRIALS; trial++) {
    lines_foresee(leader, &(substep){around, greater(h, FINEST_STEP), false}, TRIAL_SWEEPS);
    double safe = INFINITY;
    EACH_LINE(leader, l) {
      const double stretch = l->known ? l->latest.stretch : l->row.force.stretch;
      l->latest = l->row.force;
      l->latest.stretch = stretch;
      l->known = true;
      safe = lesser(safe, span_safe_step(l, l->latest.pull, longest));
    }
    const bool suits = safe > 0.8 * h || h <= FINEST_STEP;
    h = suits ? lesser(h, safe) : greater(safe * safe / h, h / 8);
    if (suits) break;
  }
  return h < lesser(longest, left) ? h : longest;
}

const constraint_kind line_constraint = {.reserve = reserve,
                                         .release = release,
                                         .join = join,
                                         .assign = assign,
                                         .safe_step = safe_step,
                                         .prepare = lines_prepare,
                                         .warm_start = lines_warm_start,
                                         .relax = lines_relax,
                                         .finish = lines_finish};
