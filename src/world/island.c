/* The tick of bodies that may touch: they take their substeps together. */
#include "world/contacts.h"

/* Enough for a centimetre at 50 m/s to move a quarter of its radius at a time. */
#define FINEST_STEP (TICK / 1024)

void island_tick(member *leader, const surroundings *around, double time) {
  int substeps = 1;
  for (member *m = leader; m; m = m->next) {
    int needed = body_substeps(m->body, around);
    if (needed > substeps) substeps = needed;
  }
  double longest = TICK / substeps;
  for (double left = TICK; left > 0;) {
    double h = longest;
    for (contact_pair *pair = leader->pairs; pair; pair = pair->next) {
      if (left < TICK) pair_update(pair, around, lesser(longest, left));
      h = lesser(h, pair_safe_step(pair));
    }
    h = left / greater(1, ceil(left / greater(h, FINEST_STEP) - 1e-6));
    left -= h;
    for (member *m = leader; m; m = m->next) body_kick(m->body, around, h / 2);
    island_solve_before_drift(leader, h);
    for (member *m = leader; m; m = m->next) {
      body_drift(m->body, around, time + (TICK - left), h);
      body_kick(m->body, around, h / 2);
    }
    island_solve_after_drift(leader, h);
  }
}
