// build: warm
/* The lines' part in a solve of impulses. */
#include "world/constraints/line/line.h"

/* A sweep that moves no end by this share of its line's size in a substep has settled. */
#define TOLERANCE 1e-9
/* Directions follow the motion for this many sweeps. After that the problem is left linear, which
 * always converges. */
enum { AIMED_SWEEPS = 24, VISITS_A_LINE = 20 };
/* How fast a line that does not stretch is hauled in: in radii a second, and in its excess. */
#define HAULING 1.5

static dvec3 wobble_of(const body *b, double h) {
  if (!body_is_unbound(b)) return dvec(0, 0, 0);
  const mat3s inertia = glms_mat3_scale(b->gyration, 1 / glms_mat3_trace(b->gyration));
  const vec3s spin = glms_quat_rotatev(glms_quat_conjugate(b->rotation), b->spin);
  const vec3s torque = glms_vec3_cross(glms_mat3_mulv(inertia, spin), spin);
  return dscale(rotated_by(b->rotation, to_doubles(glms_mat3_mulv(glms_mat3_inv(inertia), torque))),
                h / 2);
}

static void aim_end(line_end *end, int which, dvec3 arm, dvec3 direction) {
  const dvec3 force = dscale(direction, which ? -1 : 1);
  end->unit = (load){force, dcross(arm, force)};
}

static load weight_at(dvec3 arm, double impulse) {
  const dvec3 down = dvec(0, -impulse, 0);
  return (load){down, dcross(arm, down)};
}

static void prepare_before(line *l, const line_span *span, double h) {
  line_row *row = &l->row;
  const double k = l->def.stiffness,
               swing = h * span_swing(span, greater(0, l->latest.pull * l->known));
  row->gap = span->gap;
  /* A swing that takes only a few substeps dies away, and a slower one keeps its energy. */
  row->lag = lesser(0.5, swing * swing * swing * swing / 2);
  row->damping = l->def.damping;
  if (isfinite(k) && !span_is_followed(span, k))
    row->damping += k * h / 2 * lesser(1, span_bounce(span, k) * h);
  row->force = l->known ? l->latest : (line_force){0};
  row->impulse = row->force.pull * h / 2;
  for (int i = 0; i < 2; i++) {
    line_end *end = &row->ends[i];
    end->arm = span->arms[i];
    end->wobble = end->on ? wobble_of(end->on->body, h) : dvec(0, 0, 0);
    if (!hangs(l)) row->force.borne[i] = l->def.weight * l->def.length / 2;
    end->steady = weight_at(end->arm, row->force.borne[i] * h / 2);
  }
}

void lines_prepare(member *leader, const substep *step) {
  EACH_LINE(leader, l) {
    line_row *row = &l->row;
    const line_span span = span_of_line(l);
    if (!step->drifted) prepare_before(l, &span, step->h);
    for (int i = 0; i < 2; i++) {
      line_end *end = &row->ends[i];
      end->given = (load){0};
      if (step->drifted) end->steady = load_add(end->steady, end->unit, row->elastic);
      aim_end(end, i, span.arms[i], dscale(span.gap, 1 / greater(1e-30, span.length)));
    }
    if (!step->drifted) continue;
    row->impulse = 0;
    law_after_drift(l, step);
  }
}

void lines_warm_start(member *leader, const substep *step) {
  (void)step;
  EACH_LINE(leader, l) row_give(&l->row);
}

/* How far a drift would move each end, and how far it would turn each arm. */
static void foresee_drift(const line_row *row, double h, dvec3 moved[2], dvec3 turned[2]) {
  for (int i = 0; i < 2; i++) {
    const line_end *end = &row->ends[i];
    moved[i] = turned[i] = dvec(0, 0, 0);
    if (!end->on) continue;
    const dvec3 spin = dadd(end->on->motion[1], end->wobble);
    const dvec3 half = dscale(spin, h / 2 * (1 + h * h * ddot(spin, spin) / 12));
    const dvec3 swept = dcross(half, end->arm);
    turned[i] = dscale(dadd(swept, dcross(half, swept)), 2 / (1 + ddot(half, half)));
    moved[i] = dadd(dscale(end->on->motion[0], h), turned[i]);
  }
}

/* Points the line's impulse along its direction in the drift that the motions would now give.
 * Returns the greatest change of speed that this causes. */
static double aim(line_row *row, double h) {
  dvec3 moved[2], turned[2];
  foresee_drift(row, h, moved, turned);
  const dvec3 after = dadd(row->gap, dsub(moved[1], moved[0]));
  const double lengths[2] = {greater(1e-30, dnorm(row->gap)), greater(1e-30, dnorm(after))};
  const dvec3 veer = dsub(dscale(after, 1 / lengths[1]), dscale(row->gap, 1 / lengths[0]));
  const dvec3 direction =
      dadd(dscale(dadd(row->gap, after), 1 / (lengths[0] + lengths[1])), dscale(veer, row->lag));
  for (int i = 0; i < 2; i++) {
    line_end *end = &row->ends[i];
    const dvec3 arm = dadd(end->arm, dscale(turned[i], 0.5 + row->lag));
    aim_end(end, i, arm, direction);
    end->steady = weight_at(arm, row->force.borne[i] * h / 2);
  }
  row_give(row);
  const dvec3 before = dsub(moved[1], moved[0]);
  foresee_drift(row, h, moved, turned);
  return dnorm(dsub(dsub(moved[1], moved[0]), before)) / h;
}

/* Finds how fast the line would lengthen in the drift, and its law there. Returns whether the
 * weight that its ends bear has changed. */
static bool measure(line *l, const substep *step) {
  line_row *row = &l->row;
  dvec3 moved[2], turned[2];
  foresee_drift(row, step->h, moved, turned);
  const dvec3 change = dsub(moved[1], moved[0]), after = dadd(row->gap, change);
  row->parting = ddot(change, dadd(row->gap, after)) /
                 (step->h * greater(1e-30, dnorm(row->gap) + dnorm(after)));
  const line_force before = row->force;
  law_before_drift(l, step, moved);
  return fabs(row->force.borne[0] - before.borne[0]) + fabs(row->force.borne[1] - before.borne[1]) >
         1e-6 * l->def.weight * l->def.length;
}

void lines_relax(member *leader, const substep *step, effort *spent) {
  const bool aiming = !step->drifted && spent->sweeps <= AIMED_SWEEPS;
  double change = 0;
  EACH_LINE(leader, l) {
    if (aiming) change = greater(change, aim(&l->row, step->h) / line_size(l));
    spent->visits += VISITS_A_LINE;
  }
  for (line *first = leader->lines; first; first = rows_solve(first, &change)) {
    int count = 0;
    for (line *l = first; l && count++ < MOST_ROWS; l = l->next) {
      if (aiming)
        spent->unsettled |= measure(l, step);
      else
        l->row.parting = row_parting(&l->row);
    }
  }
  spent->unsettled |= change * step->h > TOLERANCE;
}

/* Moves the ends of a line that is longer than it can stretch, and gives them no speed. */
static void haul(const line *l, double h) {
  const line_row *row = &l->row;
  const double excess = law_excess(l, span_of_line(l).length), mobility = row_mobility(row);
  if (excess == 0 || !(mobility > 0)) return;
  double radius = INFINITY;
  for (const line_end *end = row->ends; end < row->ends + 2; end++)
    radius = end->on ? lesser(radius, end->on->body->radius) : radius;
  const double most = HAULING * (radius + fabs(excess)) * h;
  for (const line_end *end = row->ends; end < row->ends + 2; end++) {
    if (!end->on) continue;
    body *b = end->on->body;
    dvec3 shift[2] = {0};
    member_respond(end->on, load_add((load){0}, end->unit, clamp(excess, -most, most) / mobility),
                   shift);
    /* A body that can hardly move along the line is not thrown far across it. */
    const double share =
        lesser(1, 4 * most / greater(1e-30, dnorm(shift[0]) + dnorm(shift[1]) * b->radius));
    b->position = dadd(b->position, dscale(shift[0], share));
    b->rotation = turned_by(b->rotation, to_floats(dscale(shift[1], share / 2)));
  }
}

void lines_finish(member *leader, const substep *step) {
  EACH_LINE(leader, l) {
    line_row *row = &l->row;
    l->mean_pull += (row->impulse + (step->drifted ? row->elastic : 0)) / TICK;
    if (step->drifted) continue;
    /* A body that is borne does not gain in the second kick what it gained in the first. */
    for (const line_end *end = row->ends; end < row->ends + 2; end++) {
      if (end->on && row->impulse != 0)
        memset(end->on->body->integration.kicked, 0, sizeof end->on->body->integration.kicked);
    }
    row->elastic = law_elastic(l, step->h);
    row->force.pull = 2 * row->impulse / step->h;
    l->latest = row->force;
    l->known = true;
    haul(l, step->h);
  }
}

void lines_foresee(member *leader, const substep *step, int most_sweeps) {
  if (!leader) return;
  for (member *m = leader; m; m = m->next) {
    double kick[6];
    body_mobility(m->body, step->h / 2, m->mobility);
    body_foresee_kick(m->body, step->around, step->h / 2, kick);
    m->motion[0] = dadd(m->body->velocity, dload(kick));
    m->motion[1] = dadd(to_doubles(m->body->spin), dload(kick + 3));
  }
  lines_prepare(leader, step);
  lines_warm_start(leader, step);
  for (effort spent = {0}; spent.sweeps < most_sweeps && keep_sweeping(&spent);)
    lines_relax(leader, step, &spent);
  EACH_LINE(leader, l) l->row.force.pull = 2 * l->row.impulse / step->h;
}
