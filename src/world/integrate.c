/* The tick: kick, drift, kick (velocity Verlet), in as many substeps as the body needs.
 *
 * It is second order with one evaluation of the sea a substep, and that evaluation is at the pose
 * that gets drawn. Drag is implicit in each kick. */
#include "world/body.h"

enum { MAX_SUBSTEPS = 64 };
/* The most that a substep may take of an oscillation or a turn, in radians. */
#define MAX_PHASE 0.5

/* Solves A x = b in place by L D L^T, for the lower triangle of a positive definite A. */
static void solve_symmetric(double a[6][6], double x[6]) {
  double inverse[6];
  UNROLLED for (int i = 0; i < 6; i++) {
    double pivot = a[i][i];
    UNROLLED for (int j = 0; j < i; j++) {
      UNROLLED for (int k = 0; k < j; k++) a[i][j] -= a[i][k] * a[j][k] * inverse[k];
      pivot -= a[i][j] * a[i][j] * inverse[j];
      x[i] -= a[i][j] * inverse[j] * x[j];
    }
    /* The resistance was summed in floats, whose rounding must not turn a pivot negative. */
    inverse[i] = 1 / greater(pivot, 1e-7 * a[i][i]);
  }
  UNROLLED for (int i = 5; i >= 0; i--) {
    UNROLLED for (int j = i + 1; j < 6; j++) x[i] -= a[j][i] * x[j];
    x[i] *= inverse[i];
  }
}

/* Changes the velocity over `h` seconds at a fixed pose: M dV/dt = F - C V. */
static void kick(body *b, double gravity, double h, double mass) {
  load drag = body_resisted(b, &b->drag), hand = body_resisted(b, &b->hand);
  double change[6];
  dstore(change, dadd(b->pressure.force, dadd(drag.force, hand.force)));
  dstore(change + 3, dadd(b->pressure.torque, dadd(drag.torque, hand.torque)));
  change[1] -= b->mass * gravity;

  mat3s turn = glms_quat_mat3(b->rotation);
  mat3s gyration = glms_mat3_mul(glms_mat3_mul(turn, b->gyration), glms_mat3_transpose(turn));
  double matrix[6][6] = {{mass}, {0, mass}, {0, 0, mass}};
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j <= i; j++) matrix[3 + i][3 + j] = mass * gyration.raw[i][j];
  }
  /* The weight on the new velocity is a half for weak drag, which is second order, and tends to 1
   * for stiff drag, which never overshoots. */
  double z = 0;
  for (int i = 0; i < 6; i++) {
    z = greater(z, h * (b->drag.matrix[i][i] + b->hand.matrix[i][i]) / matrix[i][i]);
  }
  double implicit = h * (1 + z) / (2 + z);
  for (int i = 0; i < 6; i++) {
    change[i] *= h;
    for (int j = 0; j <= i; j++)
      matrix[i][j] += implicit * (b->drag.matrix[i][j] + b->hand.matrix[i][j]);
  }
  solve_symmetric(matrix, change);
  b->velocity = dadd(b->velocity, dload(change));
  b->spin = glms_vec3_add(b->spin, to_floats(dload(change + 3)));
}

/* Free rotation: the implicit midpoint rule on Euler's equations, which keeps both the energy and
 * the angular momentum. */
static void rotate_freely(body *b, float h) {
  mat3s inertia = glms_mat3_scale(b->gyration, 1 / glms_mat3_trace(b->gyration));
  vec3s start = glms_quat_rotatev(glms_quat_conjugate(b->rotation), b->spin);
  /* The rule turns by 2 atan(h w / 2). Stretching h by the series of tan makes that h w. */
  float half = h / 2 * (1 + h * h * glms_vec3_norm2(start) / 12);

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
  b->rotation = glms_quat_normalize(glms_quat_mul(b->rotation, step));
  b->spin = glms_quat_rotatev(b->rotation, end);
}

/* Enough substeps to resolve the body's bobbing, its turning, and its crossing of the surface. */
static int count_substeps(const body *b, const surroundings *around, double frequency) {
  double spin = glms_vec3_norm(b->spin);
  double speed = dnorm(dsub(b->velocity, b->flow)) + spin * b->radius;
  double travel = (speed + sea_gravity(around->sea) * TICK) * TICK;
  double clearance = fabs(b->position.y) - b->radius - sea_reach(around->sea);
  double rate = spin;
  if (clearance < travel) {
    double thickness = 4 * b->scale * b->hull->solid.volume / b->hull->solid.area;
    rate = greater(rate, greater(frequency, speed / thickness));
  } else if (b->wet) {
    rate = greater(rate, speed / b->radius * lesser(1, around->density * b->volume / b->mass));
  }
  return (int)clamp(ceil(rate * TICK / MAX_PHASE), 1, MAX_SUBSTEPS);
}

void body_tick(body *b, const surroundings *around, double time) {
  b->last_position = b->position;
  b->last_rotation = b->rotation;
  double gravity = sea_gravity(around->sea);
  double frequency = sqrt(around->density * gravity * b->stiffness);
  int substeps = count_substeps(b, around, frequency);
  double h = TICK / substeps;
  /* A speck of foam can bob faster than the finest substep. Treating its stiffness implicitly adds
   * to its inertia while it is wet, and leaves its equilibrium where it was. */
  double wet_mass = b->mass * greater(1, frequency * h * frequency * h);

  for (int i = 1; i <= substeps; i++) {
    dvec3 velocity = b->velocity;
    vec3s spin = b->spin;
    kick(b, gravity, h / 2, b->wet ? wet_mass : b->mass);
    /* Drag is linearised about the motion that is expected after the second kick. */
    velocity = dsub(dscale(b->velocity, 2), velocity);
    spin = glms_vec3_sub(b->spin, spin);
    b->position = dadd(b->position, dscale(b->velocity, h));
    rotate_freely(b, (float)h);
    body_find_loads(b, around, &(instant){time + i * h, h, velocity, glms_vec3_add(b->spin, spin)});
    kick(b, gravity, h / 2, b->wet ? wet_mass : b->mass);
  }
}
