// build: warm
/* The parts of a solve, for all of an island's rows. */
#include "world/solver/row.h"

/* A sweep that moves no row by this share of its size in a substep has settled. */
#define TOLERANCE 1e-9
#define PLACING_TOLERANCE 1e-6
/* Jacobians follow the motion for this many sweeps. After that the problem is left linear, which
 * always converges. */
enum { AIMED_SWEEPS = 24, WOBBLED_SWEEPS = 4, VISITS_A_ROW = 4 };

/* A rigid row of the island's greatest reach has this share of the compliance of all its mass. So
 * it stretches by 1.4 micrometres under their weight. */
#define GIVE 1e-3
/* No row hauls with more than would give all of its island this many times the speed that is
 * wanted. So one that hauls against a wall is held. */
#define MOST_HAULING 4

static dvec3 wobble_of(const member *m, double h) {
  const body *b = m->body;
  if (!body_is_unbound(b)) return dvec(0, 0, 0);
  const rigid_body *s = &b->state;
  const mat3s inertia = glms_mat3_scale(s->gyration, 1 / glms_mat3_trace(s->gyration));
  const vec3s spin = glms_quat_rotatev(glms_quat_conjugate(s->rotation), to_floats(m->motion[1]));
  const vec3s torque = glms_vec3_cross(glms_mat3_mulv(inertia, spin), spin);
  return dscale(rotated_by(s->rotation, to_doubles(glms_mat3_mulv(glms_mat3_inv(inertia), torque))),
                h / 2);
}

void rows_prepare(member *root, const substep *step) {
  if (!root->rows) return;
  root->heft = 0;
  root->struck = false;
  for (member *m = root; m; m = m->next) {
    if (!step->drifted) m->wobble = wobble_of(m, step->h);
    if (member_moves(m)) root->heft += m->body->loads.inertia[1][1];
  }
  double longest = 0;
  for (row *r = root->rows; r; r = r->next) {
    r->kind->prepare(r, step);
    r->ends[0].applied = r->ends[1].applied = (load){0};
    row_apply(r);
    longest = greater(longest, r->reach);
  }
  root->give = root->heft * longest > 0 ? GIVE / (root->heft * longest) : 0;
}

bool rows_are_aiming(const member *root, const substep *step, const effort *spent) {
  return !step->drifted && !root->struck && spent->sweeps <= AIMED_SWEEPS;
}

/* One sweep of the blocks, which returns the greatest change. `aimed` is NULL for rows that are to
 * be solved as they stand. */
static double solve_blocks(member *root, const substep *aimed, effort *spent) {
  double change = 0;
  for (row *first = root->rows, *end; first; first = end) {
    end = block_end(first);
    for (row *r = first; r != end; r = r->next) {
      spent->visits += VISITS_A_ROW;
      if (aimed && r->kind->measure)
        spent->unsettled |= r->kind->measure(r, aimed);
      else
        r->separation_velocity = row_separation_velocity(r);
    }
    change = greater(change, block_solve(first, root->give));
  }
  return change;
}

void rows_project(member *root) { solve_blocks(root, NULL, &(effort){0}); }

void rows_relax(member *root, const substep *step, effort *spent) {
  const bool aiming = rows_are_aiming(root, step, spent);
  /* A blow changes the spins, and so their wobbles. */
  for (member *m = root; m && aiming && spent->sweeps > 1 && spent->sweeps <= WOBBLED_SWEEPS;
       m = m->next)
    m->wobble = wobble_of(m, step->h);
  double change = 0;
  for (row *r = root->rows; r && aiming; r = r->next) {
    if (r->kind->aim) change = greater(change, r->kind->aim(r, step) / r->size);
  }
  change = greater(change, solve_blocks(root, aiming ? step : NULL, spent));
  spent->unsettled |= change * step->h > TOLERANCE;
  for (row *r = root->rows; r && !step->drifted && !root->struck; r = r->next)
    root->struck = r->kind->is_struck && r->kind->is_struck(r, step);
}

static double hauling_of(const row *r, double h) {
  return r->holds ? clamp(r->excess / h, -r->hauling, r->hauling) : 0;
}

double rows_hauling(const member *root, double h) {
  double fastest = 0;
  for (const row *r = root->rows; r; r = r->next)
    fastest = greater(fastest, fabs(hauling_of(r, h)) * r->lever);
  return fastest;
}

void rows_prepare_placing(member *root, double h, double fastest) {
  for (row *r = root->rows; r; r = r->next) {
    const double most = r->holds ? MOST_HAULING * root->heft * fastest * r->lever : 0;
    r->lower = r->lower < 0 ? -most : 0;
    r->upper = r->upper > 0 ? most : 0;
    r->bias = -hauling_of(r, h);
    r->impulse = 0;
    for (row_end *end = r->ends; end < r->ends + 2; end++) end->applied = end->known;
  }
}

void rows_place(member *root, double h, effort *spent) {
  const double change = solve_blocks(root, NULL, spent);
  spent->unsettled |= change * h > PLACING_TOLERANCE;
}

void rows_finish(member *root, const substep *step) {
  for (row *r = root->rows; r; r = r->next) {
    for (const row_end *end = r->ends; end < r->ends + 2; end++) {
      if (end->on && r->impulse != 0 && !step->drifted) body_bear(end->on->body);
    }
    r->holds = false;
    if (r->kind->finish) r->kind->finish(r, step);
  }
}
