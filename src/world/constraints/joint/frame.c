/* A joint's geometry: where its ends are, and what each row measures there. */
#include "world/constraints/joint/joint.h"

static dvec3 turned(const body *b, dvec3 v) { return b ? rotated_by(b->state.rotation, v) : v; }

static dvec3 place_of(const plimsoll_line_end *end, const body *b, dvec3 arm) {
  return b ? dadd(b->state.position, arm) : dload(end->position);
}

joint_frame joint_frame_of(const joint *j) {
  body *const *bodies = j->ends.bodies;
  joint_frame f = {.arms = {end_arm(&j->def.from, bodies[0]), end_arm(&j->def.to, bodies[1])}};
  for (int end = 0; end < 2; end++) {
    for (int i = 0; i < 3; i++) f.axes[end][i] = turned(bodies[end], j->axes[end][i]);
  }
  f.gap = dsub(place_of(&j->def.from, bodies[0], f.arms[0]),
               place_of(&j->def.to, bodies[1], f.arms[1]));
  return f;
}

static void place_second_end(joint *j) {
  const body *from = j->ends.bodies[0], *to = j->ends.bodies[1];
  dvec3 place = place_of(&j->def.from, from, end_arm(&j->def.from, from));
  if (to) {
    const rigid_body *s = &to->state;
    place = rotated_by(glms_quat_conjugate(s->rotation), dsub(place, s->position));
    place = dadd(s->mesh_center, dscale(place, 1 / s->scale));
  }
  dstore(j->def.to.position, place);
  j->def.to.centered = false;
  j->def.placed = true;
}

void joint_place(joint *j) {
  if (!j->def.placed) place_second_end(j);
  plimsoll_datum *datum = &j->def.datum;
  double *q = datum->rotation;
  const bool made_here = q[0] == 0 && q[1] == 0 && q[2] == 0 && q[3] == 0;
  if (made_here) {
    const body *from = j->ends.bodies[0], *to = j->ends.bodies[1];
    const versors own = from ? from->state.rotation : glms_quat_identity();
    const versors between = to ? glms_quat_mul(glms_quat_conjugate(to->state.rotation), own) : own;
    for (int i = 0; i < 4; i++) q[i] = between.raw[i];
    datum->offset = 0;
  }
  dvec3 *axes = j->axes[0];
  axes[0] = dunit(dload(j->def.axis));
  axes[1] = dunit(dcross(daxis(fabs(axes[0].x) > 0.7), axes[0]));
  axes[2] = dcross(axes[0], axes[1]);
  const versors between = {{(float)q[0], (float)q[1], (float)q[2], (float)q[3]}};
  for (int i = 0; i < 3; i++) j->axes[1][i] = rotated_by(between, axes[i]);

  const joint_frame f = joint_frame_of(j);
  if (made_here && j->def.kind == PLIMSOLL_JOINT_SLIDER) datum->offset = ddot(f.gap, f.axes[1][0]);
  if (j->def.kind != PLIMSOLL_JOINT_HINGE) return;
  j->angle = 2 * PI * round(datum->offset);
  j->angle = joint_measure(j, ANGLE, 0, &f, NULL);
}

/* A rotation vector, from its axis times the sine of its angle, and the cosine. */
static dvec3 rotation_of(dvec3 sine, double cosine) {
  const double size = dnorm(sine);
  return size > 1e-5 ? dscale(sine, atan2(size, cosine) / size) : sine;
}

static dvec3 tilt_of(const joint_frame *f) {
  return rotation_of(dcross(f->axes[1][0], f->axes[0][0]), ddot(f->axes[1][0], f->axes[0][0]));
}

static dvec3 twist_of(const joint_frame *f) {
  dvec3 sine = {0};
  double trace = 0;
  for (int i = 0; i < 3; i++) {
    sine = dadd(sine, dscale(dcross(f->axes[1][i], f->axes[0][i]), 0.5));
    trace += ddot(f->axes[1][i], f->axes[0][i]);
  }
  return rotation_of(sine, (trace - 1) / 2);
}

double joint_measure(const joint *j, measure what, int axis, const joint_frame *f,
                     load jacobians[2]) {
  dvec3 along = what == GAP ? daxis(axis) : f->axes[1][axis];
  double value;
  if (!is_turn(what)) {
    value = ddot(along, f->gap) - (what == OFFSET && axis == 0 ? j->def.datum.offset : 0);
  } else if (what == ANGLE) {
    value = atan2(ddot(f->axes[0][1], f->axes[1][2]), ddot(f->axes[0][1], f->axes[1][1]));
    value += 2 * PI * round((j->angle - value) / (2 * PI));
  } else if (what == SWING) {
    const dvec3 tilt = tilt_of(f);
    value = dnorm(tilt);
    along = value > 0 ? dscale(tilt, 1 / value) : f->axes[1][1];
  } else {
    value = ddot(along, what == TILT ? tilt_of(f) : twist_of(f));
  }
  for (int end = 0; end < 2 && jacobians; end++) {
    const dvec3 own = dscale(along, end ? -1 : 1);
    /* A slider's axes turn with `to`, which so bears the load where `from` is. */
    const dvec3 arm = end && what == OFFSET ? dadd(f->arms[1], f->gap) : f->arms[end];
    jacobians[end] = is_turn(what) ? (load){.torque = own} : (load){own, dcross(arm, own)};
  }
  return value;
}

measure joint_travel(const joint *j) {
  return j->def.kind == PLIMSOLL_JOINT_HINGE    ? ANGLE
         : j->def.kind == PLIMSOLL_JOINT_SLIDER ? OFFSET
                                                : SWING;
}

double joint_size(const joint *j) {
  double size = INFINITY;
  for (int end = 0; end < 2; end++) {
    const body *b = j->ends.bodies[end];
    if (can_move(b)) size = lesser(size, b->state.radius);
  }
  return isinf(size) ? 1 : size;
}

double joint_swing(const joint *j, const joint_frame *f, load reaction) {
  const bool turns = j->def.kind == PLIMSOLL_JOINT_HINGE || j->def.kind == PLIMSOLL_JOINT_BALL;
  const double force = dnorm(reaction.force), torque = dnorm(reaction.torque);
  double square = 0, least = INFINITY;
  for (int end = 0; end < 2; end++) {
    const body *b = j->ends.bodies[end];
    const dvec3 arm = end ? dadd(f->arms[1], f->gap) : f->arms[0];
    const double own =
        can_move(b) ? (force * dnorm(arm) + torque) * rigid_turnability(&b->state, arm) : 0;
    square += own, least = lesser(least, own);
  }
  /* Bodies that cannot turn apart swing no faster than the slower. */
  return sqrt(turns ? square : least);
}

double joint_bounce(const joint *j, const joint_frame *f) {
  double mobility = 0;
  for (int end = 0; end < 2 && j->def.stiffness > 0; end++) {
    const body *b = j->ends.bodies[end];
    if (!can_move(b)) continue;
    const rigid_body *s = &b->state;
    const double all = rigid_turnability(s, dvec(0, 0, 0));
    mobility += j->def.kind == PLIMSOLL_JOINT_SLIDER  ? 1 / s->mass
                : j->def.kind == PLIMSOLL_JOINT_HINGE ? all - rigid_turnability(s, f->axes[end][0])
                                                      : all;
  }
  return sqrt(j->def.stiffness * greater(0, mobility));
}
