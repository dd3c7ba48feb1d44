// build: warm
/* A line's geometry, and the substeps that it needs. */
#include "world/constraints/line/line.h"

/* The most that a substep may take, in radians: of a swing across a line, and of a bounce along it
 * or a turn. */
#define SWING_PHASE 0.6
#define PHASE 0.2
/* The most substeps that are spent on following a bounce. */
#define MOST_BOUNCE_STEPS 16

line_span span_of_line(const line *l) {
  line_span span = {.bodies = {l->ends.bodies[0], l->ends.bodies[1]}};
  dvec3 velocities[2] = {0};
  for (int end = 0; end < 2; end++) {
    const plimsoll_line_end *at = end_of(&l->def, end);
    const body *b = span.bodies[end];
    velocities[end] = l->travel.velocities[end];
    span.places[end] = dsub(dload(at->position), dscale(velocities[end], l->travel.left));
    if (!b) continue;
    span.arms[end] = end_arm(at, b);
    span.places[end] = dadd(b->state.position, span.arms[end]);
    velocities[end] = dadd(b->state.velocity, dcross(to_doubles(b->state.spin), span.arms[end]));
  }
  span.gap = dsub(span.places[1], span.places[0]);
  span.velocity = dsub(velocities[1], velocities[0]);
  span.length = dnorm(span.gap);
  return span;
}

dvec3 span_force(const line_span *span, const line_force *force, int end) {
  const double pull = (end ? -force->pull : force->pull) / greater(1e-30, span->length);
  return dsub(dscale(span->gap, pull), dvec(0, force->borne[end], 0));
}

double span_bed(const dvec3 places[2], const plimsoll_sea *sea) {
  const dvec3 lower = places[places[1].y < places[0].y];
  return -plimsoll_sea_depth(sea, lower.x, lower.z);
}

static double turnability(const body *b) { return rigid_turnability(&b->state, dvec(0, 0, 0)); }

double span_swing(const line_span *span, double pull) {
  double square = 0;
  for (int end = 0; end < 2; end++) {
    const body *b = span->bodies[end];
    if (!can_move(b)) continue;
    const double arm = dnorm(span->arms[end]), turning = arm > 0 ? arm * turnability(b) : 0;
    square += (1 / b->state.mass + arm * turning) / greater(span->length, 1e-3 * b->state.radius) +
              turning;
  }
  return sqrt(fabs(pull) * square);
}

double span_bounce(const line_span *span, double stiffness) {
  double mobility = 0;
  for (int end = 0; end < 2; end++) {
    const body *b = span->bodies[end];
    if (!can_move(b)) continue;
    const double lever = dnorm(dcross(span->arms[end], span->gap)) / greater(1e-30, span->length);
    mobility += 1 / b->state.mass + (lever > 0 ? lever * lever * turnability(b) : 0);
  }
  return sqrt(stiffness * mobility);
}

bool span_is_followed(const line_span *span, double stiffness) {
  return span_bounce(span, stiffness) * TICK <= MOST_BOUNCE_STEPS * PHASE;
}

double span_safe_step(const line *l, double pull, double longest) {
  const line_span span = span_of_line(l);
  const double speed = dnorm(span.velocity), stiffness = l->def.stiffness;
  const line_force *force = &l->latest;
  const double load = fabs(pull) + greater(fabs(force->borne[0]), fabs(force->borne[1]));
  double rate = span_swing(&span, load) / SWING_PHASE;
  /* A rope that will still be slack needs no more. */
  if (is_rope(l) && pull == 0 &&
      span.length + 2 * (speed - lesser(0, l->travel.rate)) * longest < length_now(l))
    return 1 / rate;
  if (span_is_followed(&span, stiffness))
    rate = greater(rate, span_bounce(&span, stiffness) / PHASE);
  for (int end = 0; end < 2; end++) {
    const body *b = span.bodies[end];
    if (!can_move(b)) continue;
    const double spin = dnorm(span.arms[end]) > 0 ? glms_vec3_norm(b->state.spin) : 0;
    rate =
        greater(rate, greater(spin, speed / greater(span.length, 0.1 * b->state.radius)) / PHASE);
  }
  return 1 / rate;
}
