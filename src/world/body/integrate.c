// build: hot
#include "world/body/body.h"

static void add_motion(body *b, const double change[6]) {
  b->state.velocity = dadd(b->state.velocity, dload(change));
  b->state.spin = glms_vec3_add(b->state.spin, to_floats(dload(change + 3)));
}

/* Only the lower triangle is written. The sums start from -0, which the compiler can drop. */
KERNEL void sum_dampings(const body *b, damping *all) {
#define TERM(name) term += b->loads.sum.name.explicit_term[i];
#define MATRIX(name) entry += b->loads.sum.name.matrix[i][j];
  UNROLLED for (int i = 0; i < 6; i++) {
    double term = -0.0;
    ACCUMULATORS(SKIP, TERM)
    all->explicit_term[i] = term;
    UNROLLED for (int j = 0; j <= i; j++) {
      double entry = -0.0;
      ACCUMULATORS(SKIP, MATRIX)
      all->matrix[i][j] = entry;
    }
  }
}

/* Turns the damping matrix into the inertia that a kick of `h` seconds meets. */
KERNEL void make_implicit(const body *b, damping *all, double h) {
  /* The weight on the new velocity is a half for weak drag, which is second order, and tends to 1
   * for stiff drag, which never overshoots. */
  double z = 0;
  for (int i = 0; i < 6; i++) z = greater(z, h * all->matrix[i][i] / b->loads.inertia[i][i]);
  double implicit = h * (1 + z) / (2 + z);
  UNROLLED for (int i = 0; i < 6; i++) {
    UNROLLED for (int j = 0; j <= i; j++) all->matrix[i][j] =
        b->loads.inertia[i][j] + implicit * all->matrix[i][j];
  }
}

void body_mobility(const body *b, double h, double out[6][6]) {
  damping all = {0};
  sum_dampings(b, &all);
  make_implicit(b, &all, h);
  mat6_invert(all.matrix, b->state.lock, out);
}

load body_damping_load(const body *b, const damping *r) {
  const double motion[6] = {b->state.velocity.x, b->state.velocity.y, b->state.velocity.z,
                            b->state.spin.x,     b->state.spin.y,     b->state.spin.z};
  double out[6];
  memcpy(out, r->explicit_term, sizeof out);
  mat6_add_product(out, -1, r->matrix, motion);
  return load_of(out);
}

/* M dV/dt = F - C V. */
KERNEL void find_kick(const body *b, double h, double change[6]) {
  damping all;
  sum_dampings(b, &all);
  load net = load_add(body_damping_load(b, &all), b->pushed, 1);
#define ADD(name) net = load_add(net, b->loads.sum.name, 1);
  ACCUMULATORS(ADD, SKIP)
  dstore(change, dscale(net.force, h));
  dstore(change + 3, dscale(net.torque, h));
  change[1] -= b->state.mass * body_gravity(b) * h;
  make_implicit(b, &all, h);
  mat6_solve(all.matrix, b->state.lock, change);
}

void body_foresee_kick(const body *b, double h, double change[6]) { find_kick(b, h, change); }

void body_kick(body *b, double h) {
  find_kick(b, h, b->integration.kicked);
  add_motion(b, b->integration.kicked);
}

void body_undo_kick(body *b) {
  for (int i = 0; i < 6; i++) b->integration.kicked[i] *= -1;
  add_motion(b, b->integration.kicked);
}

/* The quaternion (w h / 2, 1) turns by 2 atan(h w / 2). Stretching h / 2 by the series of tan makes
 * that h w. */
static float half_turn(vec3s spin, float h) {
  return h / 2 * (1 + h * h * glms_vec3_norm2(spin) / 12);
}

/* Free rotation: the implicit midpoint rule on Euler's equations, which keeps both the energy and
 * the angular momentum. */
static void rotate_freely(body *b, float h) {
  mat3s inertia = glms_mat3_scale(b->state.gyration, 1 / glms_mat3_trace(b->state.gyration));
  vec3s start = glms_quat_rotatev(glms_quat_conjugate(b->state.rotation), b->state.spin);
  float half = half_turn(start, h);

  vec3s middle = start;
  for (int iteration = 0; iteration < 2; iteration++) {
    vec3s momentum = glms_mat3_mulv(inertia, middle);
    vec3s residual = glms_vec3_muladds(glms_vec3_cross(middle, momentum), half,
                                       glms_mat3_mulv(inertia, glms_vec3_sub(middle, start)));
    mat3s jacobian;
    for (int i = 0; i < 3; i++) {
      vec3s axis = {{i == 0, i == 1, i == 2}};
      vec3s slope =
          glms_vec3_add(glms_vec3_cross(axis, momentum), glms_vec3_cross(middle, inertia.col[i]));
      jacobian.col[i] = glms_vec3_muladds(slope, half, inertia.col[i]);
    }
    middle = glms_vec3_sub(middle, glms_mat3_mulv(glms_mat3_inv(jacobian), residual));
  }
  vec3s end = glms_vec3_sub(glms_vec3_scale(middle, 2), start);
  /* Two Newton steps fall short only for a spin that outruns the substeps. Its energy still holds.
   */
  float energy = glms_mat3_rmc(end, inertia, end);
  if (energy > 1e-20f)
    end = glms_vec3_scale(end, sqrtf(fabsf(glms_mat3_rmc(start, inertia, start)) / energy));

  versors step = glms_quat_init(half * middle.x, half * middle.y, half * middle.z, 1);
  b->state.rotation = glms_quat_normalize(glms_quat_mul(b->state.rotation, step));
  b->state.spin = glms_quat_rotatev(b->state.rotation, end);
}

/* A body and the water that it carries, before a drift. */
typedef struct carriage {
  mat3s turn;     /* of the added mass */
  dvec3 spinning; /* the body's own angular momentum */
  float added[6][6];
  double h; /* 0 where the drift has dealt with the turning */
} carriage;

/* Kirchhoff's equations: the momentum of body and water together, relative to the flow, is kept as
 * the added mass turns. Water that the body picks up shares that momentum, which is the slam of an
 * entry. Water that it leaves behind keeps its own. Neither can add energy. */
static void carry_water(body *b, const carriage *before) {
  double length = b->state.length, unit = body_fluid(b).density * length * length * length;
  dvec3 velocity = dsub(b->state.velocity, b->flow.water_velocity);
  mat3s back = glms_mat3_transpose(before->turn);
  vec3s moving = glms_mat3_mulv(back, to_floats(velocity)),
        spin = glms_mat3_mulv(back, b->state.spin);
  float own[6], held[2][6] = {{0}}, energies[2] = {0};
  for (int i = 0; i < 3; i++) own[i] = moving.raw[i], own[3 + i] = spin.raw[i] * (float)length;
  UNROLLED for (int i = 0; i < 6; i++) {
    UNROLLED for (int j = 0; j < 6; j++) {
      held[0][i] += before->added[i][j] * own[j];
      held[1][i] += b->loads.sum.added[i][j] * own[j];
    }
    for (int when = 0; when < 2; when++) energies[when] += held[when][i] * own[i];
  }
  const float *water = held[energies[1] < energies[0]];
  dvec3 linear = dscale(
      to_doubles(glms_mat3_mulv(before->turn, (vec3s){{water[0], water[1], water[2]}})), unit);
  dvec3 angular =
      dadd(dscale(to_doubles(glms_mat3_mulv(before->turn, (vec3s){{water[3], water[4], water[5]}})),
                  unit * length),
           before->spinning);

  double motion[6], momentum[6], change[6];
  dstore(motion, velocity);
  dstore(motion + 3, to_doubles(b->state.spin));
  dstore(momentum, dadd(linear, dscale(velocity, b->state.mass)));
  dstore(momentum + 3, dadd(angular, dscale(dcross(linear, velocity), before->h)));
  double energy = ddot(dload(momentum), velocity) + ddot(angular, dload(motion + 3)), after = 0;
  if (b->loads.sum.passes) {
    double passing[6] = {0};
    mat6_add_product(passing, 1, b->loads.sum.passing, motion);
    for (int i = 0; i < 6; i++) momentum[i] += passing[i], energy += passing[i] * motion[i];
  }
  memcpy(change, momentum, sizeof change);
  mat6_add_product(change, -1, b->loads.inertia, motion);
  mat6_solve(b->loads.inertia, b->state.lock, change);
  for (int i = 0; i < 6; i++) after += momentum[i] * (motion[i] + change[i]);
  double keep = after > energy && energy > 0 ? sqrt(energy / after) : 1;
  for (int i = 0; i < 6; i++) {
    b->integration.carried[i] =
        b->state.lock >> i & 1 ? 0 : keep * (motion[i] + change[i]) - motion[i];
  }
  add_motion(b, b->integration.carried);
}

static dvec3 angular_momentum(const rigid_body *b) {
  const mat3s turn = glms_quat_mat3(b->rotation);
  const vec3s spin = glms_mat3_mulv(glms_mat3_transpose(turn), b->spin);
  return dscale(to_doubles(glms_mat3_mulv(turn, glms_mat3_mulv(b->gyration, spin))), b->mass);
}

bool body_is_unbound(const body *b) { return !b->loads.wet && !b->state.lock; }

void body_drift(body *b, double time, double h) {
  bool unbound = body_is_unbound(b);
  b->state.position = dadd(b->state.position, dscale(b->state.velocity, h));
  if (unbound) rotate_freely(b, (float)h);
  carriage before = {b->loads.turn, angular_momentum(&b->state), .h = unbound ? 0 : h};
  memcpy(before.added, b->loads.sum.added, sizeof before.added);
  if (!unbound && glms_vec3_norm2(b->state.spin) > 0) {
    b->state.rotation = turned_by(
        b->state.rotation, glms_vec3_scale(b->state.spin, half_turn(b->state.spin, (float)h)));
  }
  /* Drag is linearised about the motion that is expected after the second kick. */
  const instant at = {time, h, dadd(b->state.velocity, dload(b->integration.kicked)),
                      glms_vec3_add(b->state.spin, to_floats(dload(b->integration.kicked + 3)))};
  body_find_loads(b, &at);
  b->integration.expected = (twist){to_floats(at.velocity), at.spin};
  memset(b->integration.carried, 0, sizeof b->integration.carried);
  if (unbound && !b->loads.wet) return;
  carry_water(b, &before);
  for (int i = 0; i < 6; i++) b->integration.carried[i] *= 1 / h;
}

void body_end_tick(body *b) {
  integration_state *own = &b->integration;
  own->stepped = true;
  own->lag = (twist){glms_vec3_sub(own->expected.velocity, to_floats(b->state.velocity)),
                     glms_vec3_sub(own->expected.spin, b->state.spin)};
}

/* Enough substeps to resolve the body's bobbing, its turning, and its crossing of the surface. */
int body_substeps(const body *b) {
  if (rigid_is_fixed(&b->state)) return 1;
  double frequency =
      sqrt(ambient_frequency_squared(&b->flow.ambient, &b->state) * (1 + body_around(b)->crowding));
  double spin = glms_vec3_norm(b->state.spin);
  double speed = dnorm(dsub(b->state.velocity, b->flow.water_velocity)) + spin * b->state.radius;
  double travel = (speed + body_gravity(b) * TICK) * TICK;
  double clearance = fabs(b->state.position.y) - b->state.radius - ambient_reach(&b->flow.ambient);
  const strata *layers = &body_around(b)->strata;
  if (layers->count > 0 && b->state.position.y < 0) clearance -= layers->depths[layers->count - 1];
  double rate = spin;
  if (clearance < travel) {
    double thickness = 4 * b->state.scale * b->state.hull->solid.volume / b->state.hull->solid.area;
    rate = greater(rate, greater(frequency, speed / thickness));
  } else if (b->loads.wet || b->loads.sum.passes) {
    const double density = b->loads.wet ? body_fluid(b).density : buoyant_air(body_around(b));
    rate = greater(rate,
                   speed / b->state.radius * lesser(1, density * b->state.volume / b->state.mass));
  }
  return (int)clamp(ceil(rate * TICK / MAX_PHASE), 1, MAX_SUBSTEPS);
}

double body_landing_step(const body *b) {
  if (b->loads.wet) return INFINITY;
  const double draft = b->state.mass / (body_fluid(b).density * b->state.hull->solid.area *
                                        b->state.scale * b->state.scale);
  const double speed = dnorm(dsub(b->state.velocity, b->flow.water_velocity)) +
                       glms_vec3_norm(b->state.spin) * b->state.radius +
                       body_gravity(b) * TICK / MAX_SUBSTEPS;
  return (immersion_clearance(&b->flow.immersion, &b->state, &b->flow.ambient) + draft) / speed;
}
