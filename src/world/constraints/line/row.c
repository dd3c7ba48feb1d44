// build: warm
/* A line's row in a solve of impulses. */
#include "world/constraints/line/line.h"

/* How fast a line that does not stretch is hauled in: in radii a second, and in its excess. */
#define HAULING 1.5

static dvec3 wobble_of(const body *b, double h) {
  if (!b || !body_is_unbound(b)) return dvec(0, 0, 0);
  const rigid_body *s = &b->state;
  const mat3s inertia = glms_mat3_scale(s->gyration, 1 / glms_mat3_trace(s->gyration));
  const vec3s spin = glms_quat_rotatev(glms_quat_conjugate(s->rotation), s->spin);
  const vec3s torque = glms_vec3_cross(glms_mat3_mulv(inertia, spin), spin);
  return dscale(rotated_by(s->rotation, to_doubles(glms_mat3_mulv(glms_mat3_inv(inertia), torque))),
                h / 2);
}

static load jacobian_of(int end, dvec3 arm, dvec3 direction) {
  const dvec3 force = dscale(direction, end ? -1 : 1);
  return (load){force, dcross(arm, force)};
}

static load weight_at(dvec3 arm, double impulse) {
  const dvec3 down = dvec(0, -impulse, 0);
  return (load){down, dcross(arm, down)};
}

static void prepare_before(line *l, const line_span *span, double h) {
  line_step *own = &l->step;
  const double k = l->def.stiffness,
               swing = h * span_swing(span, greater(0, l->latest.pull * l->known));
  own->gap = span->gap;
  /* A swing that takes only a few substeps dies away, and a slower one keeps its energy. */
  own->lag = lesser(0.5, swing * swing * swing * swing / 2);
  own->damping = l->def.damping;
  if (isfinite(k) && !span_is_followed(span, k))
    own->damping += k * h / 2 * lesser(1, span_bounce(span, k) * h);
  own->force = l->known ? l->latest : (line_force){0};
  l->row.impulse = own->force.pull * h / 2;
  l->row.size = dnorm(span->gap) + dnorm(span->arms[0]) + dnorm(span->arms[1]) + 1e-9;
  for (int end = 0; end < 2; end++) {
    own->arms[end] = span->arms[end];
    own->wobbles[end] = wobble_of(l->bodies[end], h);
    if (!hangs(l)) own->force.borne[end] = l->def.weight * l->def.length / 2;
    l->row.ends[end].known = weight_at(own->arms[end], own->force.borne[end] * h / 2);
  }
}

/* The ends get the elastic impulse again, along the same direction, and the row is what is left. */
static void prepare_after(line *l, const substep *step) {
  for (row_end *end = l->row.ends; end < l->row.ends + 2; end++)
    end->known = load_add(end->known, end->jacobian, l->step.elastic);
  l->row.impulse = 0;
  law_after_drift(l, step);
}

static void prepare(row *r, const substep *step) {
  line *l = (line *)r;
  const line_span span = span_of_line(l);
  if (step->drifted)
    prepare_after(l, step);
  else
    prepare_before(l, &span, step->h);
  const dvec3 direction = dscale(span.gap, 1 / greater(1e-30, span.length));
  for (int end = 0; end < 2; end++)
    r->ends[end].jacobian = jacobian_of(end, span.arms[end], direction);
}

/* How far a drift would move each end, and how far it would turn each arm. */
static void foresee_drift(const line *l, double h, dvec3 moved[2], dvec3 turned[2]) {
  for (int end = 0; end < 2; end++) {
    const member *on = l->row.ends[end].on;
    moved[end] = turned[end] = dvec(0, 0, 0);
    if (!on) continue;
    const dvec3 spin = dadd(on->motion[1], l->step.wobbles[end]);
    const dvec3 half = dscale(spin, h / 2 * (1 + h * h * ddot(spin, spin) / 12));
    const dvec3 swept = dcross(half, l->step.arms[end]);
    turned[end] = dscale(dadd(swept, dcross(half, swept)), 2 / (1 + ddot(half, half)));
    moved[end] = dadd(dscale(on->motion[0], h), turned[end]);
  }
}

/* Points the line's impulse along its direction in the drift that the motions would now give. */
static double aim(row *r, const substep *step) {
  const line *l = (line *)r;
  const line_step *own = &l->step;
  const double h = step->h;
  dvec3 moved[2], turned[2];
  foresee_drift(l, h, moved, turned);
  const dvec3 change = dsub(moved[1], moved[0]), after = dadd(own->gap, change);
  const double lengths[2] = {greater(1e-30, dnorm(own->gap)), greater(1e-30, dnorm(after))};
  const dvec3 veer = dsub(dscale(after, 1 / lengths[1]), dscale(own->gap, 1 / lengths[0]));
  const dvec3 direction =
      dadd(dscale(dadd(own->gap, after), 1 / (lengths[0] + lengths[1])), dscale(veer, own->lag));
  for (int end = 0; end < 2; end++) {
    const dvec3 arm = dadd(own->arms[end], dscale(turned[end], 0.5 + own->lag));
    r->ends[end].jacobian = jacobian_of(end, arm, direction);
    r->ends[end].known = weight_at(arm, own->force.borne[end] * h / 2);
  }
  row_apply(r);
  foresee_drift(l, h, moved, turned);
  return dnorm(dsub(dsub(moved[1], moved[0]), change)) / h;
}

/* Finds how fast the line would lengthen in the drift, and its law there. It needs another sweep if
 * the weight that its ends bear has changed. */
static bool measure(row *r, const substep *step) {
  line *l = (line *)r;
  const line_step *own = &l->step;
  dvec3 moved[2], turned[2];
  foresee_drift(l, step->h, moved, turned);
  const dvec3 change = dsub(moved[1], moved[0]), after = dadd(own->gap, change);
  r->separation_velocity = ddot(change, dadd(own->gap, after)) /
                           (step->h * greater(1e-30, dnorm(own->gap) + dnorm(after)));
  const line_force before = own->force;
  law_before_drift(l, step, moved);
  return fabs(own->force.borne[0] - before.borne[0]) + fabs(own->force.borne[1] - before.borne[1]) >
         1e-6 * l->def.weight * l->def.length;
}

/* Moves the ends of a line that is longer than it can stretch, and gives them no speed. */
static void haul(const line *l, double h) {
  const row *r = &l->row;
  const double excess = law_excess(l, span_of_line(l).length), mobility = row_mobility(r);
  if (excess == 0 || !(mobility > 0)) return;
  double radius = INFINITY;
  for (const row_end *end = r->ends; end < r->ends + 2; end++)
    radius = end->on ? lesser(radius, end->on->body->state.radius) : radius;
  const double most = HAULING * (radius + fabs(excess)) * h;
  for (const row_end *end = r->ends; end < r->ends + 2; end++) {
    if (!end->on) continue;
    rigid_body *b = &end->on->body->state;
    dvec3 shift[2] = {0};
    member_respond(
        end->on, load_add((load){0}, end->jacobian, clamp(excess, -most, most) / mobility), shift);
    /* A body that can hardly move along the line is not thrown far across it. */
    const double share =
        lesser(1, 4 * most / greater(1e-30, dnorm(shift[0]) + dnorm(shift[1]) * b->radius));
    b->position = dadd(b->position, dscale(shift[0], share));
    b->rotation = turned_by(b->rotation, to_floats(dscale(shift[1], share / 2)));
  }
}

static void finish(row *r, const substep *step) {
  line *l = (line *)r;
  l->mean_pull += (r->impulse + (step->drifted ? l->step.elastic : 0)) / TICK;
  if (step->drifted) return;
  l->step.elastic = law_elastic(l, step->h);
  l->step.force.pull = 2 * r->impulse / step->h;
  l->latest = l->step.force;
  l->known = true;
  haul(l, step->h);
}

const row_kind line_row_kind = {
    .prepare = prepare, .aim = aim, .measure = measure, .finish = finish};
