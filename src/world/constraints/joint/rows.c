/* A joint's rows in a solve of impulses. The first does the work of them all. */
#include "world/constraints/joint/joint.h"

/* A row that is out by under this share of the joint's size is closed within a drift. More is
 * undone by position alone, at this many sizes a second and as many times itself. */
#define SLOP 1e-5
#define HAULING 6.0
/* The most radians of a swing in a substep for which aiming converges. */
#define STRUCK_PHASE 1.5

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EACH_ROW(j, it) for (joint_row *it = (j)->rows; it < (j)->rows + (j)->count; it++)

static void list(joint *j, measure what, int first, int end, role does) {
  for (int axis = first; axis < end; axis++) {
    j->rows[j->count++] =
        (joint_row){.row.kind = &joint_row_kind, .measure = what, .axis = axis, .role = does};
  }
}

void joint_list_rows(joint *j) {
  const plimsoll_joint_def *def = &j->def;
  const bool slides = def->kind == PLIMSOLL_JOINT_SLIDER, ball = def->kind == PLIMSOLL_JOINT_BALL;
  j->count = 0;
  list(j, slides ? OFFSET : GAP, slides, 3, HOLD);
  if (def->kind == PLIMSOLL_JOINT_HINGE)
    list(j, TILT, 1, 3, HOLD);
  else if (!ball)
    list(j, TWIST, 0, 3, HOLD);
  if (def->kind == PLIMSOLL_JOINT_WELD) return;
  const measure travel = joint_travel(j);
  if (def->stiffness + def->damping > 0) list(j, ball ? TWIST : travel, 0, ball ? 3 : 1, SPRING);
  if (isfinite(def->limits[0]) && !ball) list(j, travel, 0, 1, LEAST);
  if (isfinite(def->limits[1])) list(j, travel, 0, 1, MOST);
  if (def->driven) list(j, travel, 0, 1, DRIVE);
}

/* From the definition's units to the rows'. */
static double unit_of(const joint_row *it) { return is_turn(it->measure) ? RADIANS : 1; }

/* The value that a rigid row keeps its measure at, or on one side of. */
static double mark_of(const joint_row *it) {
  return it->role == HOLD ? 0 : it->joint->def.limits[it->role == MOST] * unit_of(it);
}

/* How far a rigid row is out, or 0 if that is within its slop. */
static double error_of(const joint_row *it) {
  const double error = it->start - mark_of(it);
  const double beyond = it->role == HOLD ? fabs(error) : it->role == MOST ? error : -error;
  return beyond > SLOP * it->row.size ? error : 0;
}

/* T = -k (s0 + s1) / 2 - c (s1 - s0) / h. A spring that the substeps do not follow is calmed. */
static void follow_hooke(joint_row *it, double h, bool drifted) {
  const joint *j = it->joint;
  const double k = j->def.stiffness, phase = joint_bounce(j, &j->start) * h;
  const double damping = j->def.damping + (phase > MAX_PHASE ? k * h / 2 * lesser(1, phase) : 0);
  const double slope = drifted ? damping : k * h / 2 + damping;
  it->row.compliance = 2 / (h * slope);
  it->row.bias = drifted ? 0 : k * it->start / slope;
}

/* It slows so as not to push through a limit. */
static void drive(joint_row *it, const substep *step, double travel) {
  const plimsoll_joint_def *def = &it->joint->def;
  const double unit = unit_of(it), h = step->h;
  const double speed = clamp(def->speed * unit, lesser(0, (def->limits[0] * unit - travel) / h),
                             greater(0, (def->limits[1] * unit - travel) / h));
  row *r = &it->row;
  r->upper = isinf(def->effort) ? row_stalling(r, step, speed * r->lever) : def->effort * h / 2;
  r->lower = -r->upper;
  r->bias = -speed;
}

/* For a rate of its measure that is J V. */
static void set_law(joint_row *it, const substep *step, double value) {
  row *r = &it->row;
  r->compliance = 0;
  r->lower = it->role == LEAST ? -it->elastic : -INFINITY;
  r->upper = it->role == MOST ? -it->elastic : INFINITY;
  r->bias = 0;
  if (it->role == SPRING)
    follow_hooke(it, step->h, step->drifted);
  else if (it->role == DRIVE)
    drive(it, step, value);
  else if (!step->drifted)
    r->bias = (it->start - mark_of(it) - error_of(it)) / step->h;
  else if (it->role != HOLD && it->elastic == 0)
    r->compliance = INFINITY;
}

static double point_along(joint_row *it, const joint_frame *f) {
  load jacobians[2];
  const double value = joint_measure(it->joint, it->measure, it->axis, f, jacobians);
  for (int end = 0; end < 2; end++) it->row.ends[end].jacobian = jacobians[end];
  return value;
}

static void prepare(row *r, const substep *step) {
  joint *j = ((joint_row *)r)->joint;
  if (r != &j->rows[0].row) return;
  const joint_frame now = joint_frame_of(j);
  const double size = joint_size(j);
  if (!step->drifted) {
    j->start = now;
    const double swing = j->known ? step->h * joint_swing(j, &now, j->latest) : 0;
    /* A swing that takes only a few substeps dies away, and a slower one keeps its energy. */
    j->lag = lesser(0.5, swing * swing * swing * swing / 2);
  }
  EACH_ROW (j, it) {
    row *own = &it->row;
    if (!step->drifted) it->elastic = 0;
    for (row_end *end = own->ends; end < own->ends + 2; end++)
      end->known = load_add((load){0}, end->jacobian, it->elastic);
    const double value = point_along(it, &now);
    if (!step->drifted) it->start = value;
    own->lever = is_turn(it->measure) ? size : 1;
    own->size = is_turn(it->measure) ? 1 : size;
    own->reach = it->role == SPRING || it->role == DRIVE ? 0 : size;
    set_law(it, step, value);
    const bool warm = j->known && (!step->drifted || it->role == DRIVE);
    own->impulse = warm ? clamp(it->pull * step->h / 2, own->lower, own->upper) : 0;
  }
}

/* What a drift would add to each vector of the frame. */
static joint_frame foresee_drift(const joint *j, double h) {
  joint_frame change = {0};
  for (int end = 0; end < 2; end++) {
    const member *on = j->rows[0].row.ends[end].on;
    if (!on) continue;
    for (int i = 0; i < 3; i++) change.axes[end][i] = member_turn(on, j->start.axes[end][i], h);
    change.arms[end] = member_turn(on, j->start.arms[end], h);
    const dvec3 moved = dadd(dscale(on->motion[0], h), change.arms[end]);
    change.gap = dadd(change.gap, dscale(moved, end ? -1 : 1));
  }
  return change;
}

static joint_frame moved_by(joint_frame f, const joint_frame *change, double share) {
  for (int end = 0; end < 2; end++) {
    for (int i = 0; i < 3; i++)
      f.axes[end][i] = dadd(f.axes[end][i], dscale(change->axes[end][i], share));
    f.arms[end] = dadd(f.arms[end], dscale(change->arms[end], share));
  }
  f.gap = dadd(f.gap, dscale(change->gap, share));
  return f;
}

/* Whether its measure's rate is near enough J V for the difference to be carried in the bias. */
static bool is_nearly_linear(const joint_row *it) {
  if (it->role == DRIVE || (it->role == SPRING && it->measure == TWIST)) return false;
  return it->role == SPRING || !is_turn(it->measure) || fabs(error_of(it)) < 0.1;
}

/* Points the rows along their Jacobians in the drift that the motions would now give. */
static double aim(row *r, const substep *step) {
  joint *j = ((joint_row *)r)->joint;
  if (r != &j->rows[0].row) return 0;
  const joint_frame change = foresee_drift(j, step->h), after = moved_by(j->start, &change, 1),
                    middle = moved_by(j->start, &change, 0.5 + j->lag);
  EACH_ROW (j, it) {
    point_along(it, &middle);
    if (!is_nearly_linear(it)) continue;
    set_law(it, step, it->start);
    const double end = joint_measure(j, it->measure, it->axis, &after, NULL);
    it->row.bias += (end - it->start) / step->h + row_separation_velocity(&it->row);
  }
  EACH_ROW (j, it) row_apply(&it->row);
  return 0;
}

load joint_load(const joint *j, int end, double seconds) {
  load sum = {0};
  for (int i = 0; i < j->count; i++)
    sum = load_add(sum, j->rows[i].row.ends[end].applied, 1 / seconds);
  return sum;
}

load joint_solved_reaction(const joint *j, double h) {
  return joint_reaction(joint_load(j, 0, h / 2), j->start.arms[0]);
}

static bool is_struck(row *r, const substep *step) {
  const joint *j = ((joint_row *)r)->joint;
  return r == &j->rows[0].row &&
         step->h * joint_swing(j, &j->start, joint_solved_reaction(j, step->h)) > STRUCK_PHASE;
}

static void finish(row *r, const substep *step) {
  joint_row *it = (joint_row *)r;
  joint *j = it->joint;
  if (it == j->rows) {
    for (int end = 0; end < 2; end++)
      j->means[end] = load_add(j->means[end], joint_load(j, end, TICK), 1);
    if (j->def.kind == PLIMSOLL_JOINT_HINGE) j->angle = joint_measure(j, ANGLE, 0, &j->start, NULL);
  }
  if (step->drifted) return;
  if (it == j->rows) j->latest = joint_solved_reaction(j, step->h);
  it->pull = 2 * r->impulse / step->h;
  /* A blow that even the finest step cannot follow is given once, and so can only take energy. */
  it->elastic = it->role == DRIVE || row_root(r)->struck ? 0 : r->impulse;
  if (it->role == SPRING) {
    /* Its damping is solved again, for the speed after the drift. */
    const double rate = -r->bias - r->compliance * r->impulse;
    it->elastic = -j->def.stiffness * (it->start + rate * step->h / 2) * step->h / 2;
  } else if (it->role != DRIVE) {
    r->excess = -error_of(it);
    r->holds = it->role == HOLD || r->impulse != 0 || r->excess != 0;
    r->hauling = HAULING * (r->size + fabs(r->excess));
  }
}

const row_kind joint_row_kind = {.prepare = prepare,
                                 .aim = aim,
                                 .is_struck = is_struck,
                                 .finish = finish,
                                 .excludes_contact = true};
