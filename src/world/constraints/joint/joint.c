/* Joints as one of a world's constraints. */
#include "world/constraints/joint/joint.h"

/* The most that a substep may take, in radians: of a swing under the joint's load, and of a turn or
 * of its spring's bounce. No more than so many substeps are spent on that bounce. */
#define SWING_PHASE 0.6
#define PHASE 0.2
#define TURN_PHASE 0.08
enum { MOST_BOUNCE_STEPS = 16, TRIAL_SWEEPS = 3 };

static void begin(void *state, const surroundings *around, double time) {
  (void)around, (void)time;
  EACH_ATTACHED ((joints_state *)state, joint, j) j->means[0] = j->means[1] = (load){0};
}

/* In how many ways it holds one end up or down, from what cannot heave. Two stop it tilting. */
static int supports(const joint *j, int end) {
  if (!j->ends.bodies[end] || !cannot_heave(j->ends.bodies[1 - end])) return 0;
  if (j->def.kind == PLIMSOLL_JOINT_WELD) return 2;
  if (j->def.kind != PLIMSOLL_JOINT_SLIDER) return 1;
  return fabs(joint_frame_of(j).axes[1][0].y) < 0.7 ? 2 : 0;
}

static void attach(void *state, islands *all) {
  EACH_ATTACHED ((joints_state *)state, joint, j) {
    for (int end = 0; end < 2; end++) {
      if (j->ends.bodies[end]) all->members[j->ends.slots[end]].supports += supports(j, end);
    }
    for (int i = 0; i < j->count; i++) {
      j->rows[i].joint = j;
      attachment_attach(&j->ends, all, &j->rows[i].row);
    }
  }
}

static void disturb(void *state, const body *b, bool removed) {
  EACH_ATTACHED ((joints_state *)state, joint, j) {
    if (!attachment_holds(&j->ends, b)) continue;
    j->known = false;
    if (removed) attachment_remove(&j->ends);
  }
}

/* The joint that a row is the first of, or NULL. */
static joint *led_by(row *r) {
  joint_row *it = (joint_row *)r;
  return r->kind == &joint_row_kind && it == it->joint->rows ? it->joint : NULL;
}

static double fastest_rate(const joint *j) {
  const joint_frame f = joint_frame_of(j);
  double rate = joint_swing(j, &f, j->latest) / SWING_PHASE;
  const double bounce = joint_bounce(j, &f) / PHASE;
  if (bounce * TICK <= MOST_BOUNCE_STEPS) rate = greater(rate, bounce);
  for (int end = 0; end < 2; end++) {
    const body *b = j->ends.bodies[end];
    if (b) rate = greater(rate, glms_vec3_norm(b->state.spin) / TURN_PHASE);
  }
  return rate;
}

/* A joint that has had no substep gets its load from a trial of one. */
static double safe_step(member *root, const surroundings *around, double longest, double left) {
  bool tried = false;
  double rate = 0;
  for (row *r = root->rows; r; r = r->next) {
    joint *j = led_by(r);
    if (!j) continue;
    if (!j->known) {
      const double h = lesser(longest, left) / MOST_BOUNCE_STEPS;
      if (!tried) island_foresee(root, &(substep){around, h, false, left}, TRIAL_SWEEPS);
      tried = true;
      j->latest = joint_solved_reaction(j, h);
      for (int i = 0; i < j->count; i++) j->rows[i].pull = 2 * j->rows[i].row.impulse / h;
      j->known = true;
    }
    rate = greater(rate, fastest_rate(j));
  }
  return lesser(longest, 1 / rate);
}

const constraint_kind joints_constraint = {
    .begin = begin, .attach = attach, .safe_step = safe_step, .disturb = disturb};
