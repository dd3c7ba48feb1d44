// build: warm
#include "world/solver/solver.h"

enum { CONDITIONING_SWEEPS = 48, LAST_SWEEPS = 6 };

/* At speeds that outrun the finest step, a solve could otherwise feed on itself until it overflows.
 */
static dvec3 within(dvec3 v, double most) {
  return dvec(clamp(v.x, -most, most), clamp(v.y, -most, most), clamp(v.z, -most, most));
}

static void load_members(member *root, const substep *step) {
  for (member *m = root; m; m = m->next) {
    body_mobility(m->body, step->h / 2, m->mobility);
    m->inertia = m->body->state.mass;
    m->motion[0] = m->body->state.velocity;
    m->motion[1] = to_doubles(m->body->state.spin);
  }
}

static bool is_too_long(const member *root, const substep *step) {
  return root->rows && root->struck && step->h > FINEST_STEP * (1 + 1e-3);
}

/* Contacts come second in each sweep, and so have the last word but for joints. */
bool island_solve(member *root, const substep *step) {
  load_members(root, step);
  rows_prepare(root, step);
  contact_rows_prepare(root, step);
  const double most_inertia = island_most_inertia(root);
  for (effort spent = effort_for(root); keep_sweeping(&spent);) {
    if (most_inertia > 0 && spent.sweeps % CONDITIONING_SWEEPS == 1)
      island_condition(root, step, most_inertia, &spent);
    contact_rows_extrapolate(root, &spent);
    if (root->jointed && root->pairs && rows_are_aiming(root, step, &spent)) rows_project(root);
    rows_relax(root, step, &spent);
    if (is_too_long(root, step)) return false;
    contact_rows_relax(root, &spent);
  }
  for (effort spent = {.budget = LAST_SWEEPS};
       root->jointed && root->pairs && keep_sweeping(&spent);)
    rows_relax(root, step, &spent);
  if (is_too_long(root, step)) return false;
  for (member *m = root; m; m = m->next) {
    double change[6];
    dstore(change, dsub(m->motion[0], m->body->state.velocity));
    dstore(change + 3, dsub(m->motion[1], to_doubles(m->body->state.spin)));
    mat6_add_product(m->impulse, 1, m->body->loads.inertia, change);
    m->body->state.velocity = within(m->motion[0], PLIMSOLL_MAX_SPEED);
    m->body->state.spin = to_floats(within(m->motion[1], PLIMSOLL_MAX_SPIN));
  }
  rows_finish(root, step);
  const bool overlapping = contact_rows_finish(root, step);
  if (!step->drifted && (overlapping || rows_hauling(root, step->h) > 0))
    island_place(root, step->h);
  return true;
}

void island_foresee(member *root, const substep *step, int most_sweeps) {
  load_members(root, step);
  for (member *m = root; m; m = m->next) {
    double kick[6];
    body_foresee_kick(m->body, step->h / 2, kick);
    m->motion[0] = dadd(m->motion[0], dload(kick));
    m->motion[1] = dadd(m->motion[1], dload(kick + 3));
  }
  rows_prepare(root, step);
  for (effort spent = {0}; spent.sweeps < most_sweeps && keep_sweeping(&spent);)
    rows_relax(root, step, &spent);
}
