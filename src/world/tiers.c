#include "world/tiers.h"

/* The distances, in the body's radii, at which `auto` goes down to each cheaper tier. */
#define PONTOON_DISTANCE 20
#define ANCHORED_DISTANCE 60
/* How quickly an anchored body makes up a gap in its place and in its tilt, in rad/s. */
#define PLACE_RATE 1.5f
#define TILT_RATE 5.0f
/* The pontoon's damping ratio on rotation, beyond its waves'. */
#define EDDIES 0.02f

/* Whether a cheaper tier would move it much as its own does. */
static bool is_steady(const body *b, const surroundings *around) {
  const solution *s = b->solutions[AFLOAT];
  return s && glms_quat_rotatev(b->rotation, s->up).y > 0.9f &&
         fabs(b->position.y) < b->radius + sea_reach(around->sea);
}

void body_choose_tier(body *b, const surroundings *around) {
  tier next = b->wanted_tier;
  if (next == TIER_AUTO) {
    /* The margin is wider than the waves can carry a body to and fro. */
    double reach = sea_reach(around->sea), distance = dnorm(dsub(b->position, around->focus));
    next = TIER_FULL;
    for (tier t = TIER_PONTOON; t <= TIER_ANCHORED; t++) {
      double edge = (t == TIER_PONTOON ? PONTOON_DISTANCE : ANCHORED_DISTANCE) * b->radius +
                    2 * (int)t * reach;
      double margin = b->launched ? 0.1 * edge + reach : 0;
      if (distance > edge + (b->tier >= t ? -margin : margin)) next = t;
    }
    if (next == TIER_ANCHORED && (b->lock || (b->launched && !b->solutions[AFLOAT])))
      next = TIER_PONTOON;
    if (next > b->tier && b->launched && !is_steady(b, around)) next = b->tier;
    if (b->shelter.within || (b->hull->hollow_count > 0 && body_flooded_volume(b) > 0))
      next = TIER_FULL;
  }
  if (b->grip.holding) next = TIER_FULL;
  if (next != b->tier) b->cheap.primed = false;
  b->tier = next;
}

KERNEL void move(body *b, float h) {
  UNROLLED for (int i = 0; i < 3 && b->lock; i++) {
    if (b->lock >> i & 1) b->velocity.raw[i] = 0;
    if (b->lock >> (3 + i) & 1) b->spin.raw[i] = 0;
  }
  b->position = dadd(b->position, dscale(b->velocity, h));
  vec3s half = glms_vec3_scale(b->spin, h / 2);
  b->rotation =
      glms_quat_normalize(glms_quat_mul(glms_quat_init(half.x, half.y, half.z, 1), b->rotation));
  b->loaded = false;
  b->cheap.primed = true;
}

/* Symplectic Euler with implicit damping, along the pontoon's axes and in a `radiation`'s units. */
static void pontoon_step(body *b, const pontoon *p, const surroundings *around, double time,
                         float h) {
  float length = (float)b->length, gravity = (float)sea_gravity(around->sea);
  float speed = sqrtf(gravity * length), step = h * speed / length;
  mat3s turn = glms_quat_mat3(b->rotation), axes = glms_mat3_mul(turn, p->axes),
        back = glms_mat3_transpose(axes);
  vec3x4 arms = turn4(&turn, p->probes), offsets = scale3x4(arms, splat(length));
  sea_water water;
  if (!b->cheap.primed) b->cheap.guess = (sea_guess){0};
  sea_water_at(around->sea, &(sea_points){time, b->position, &offsets, 1, 1e-3f * length},
               b->cheap.primed ? h : 0, &b->cheap.guess, &water);

  f32x4 level = (water.level - (float)b->position.y) / length;
  f32x4 volumes = p->volume + p->area * (level - arms.y - p->depth);
  volumes = 0.25f * min4(splat(p->capacity), max4(splat(0), volumes));
  /* Buoyancy is square to the surface, whose slope the probes give. */
  float along = 0.25f / p->half_length, across = 0.25f / p->half_beam;
  vec3s lift = glms_vec3_add(glms_vec3_scale(axes.col[0], -along * sum4(PONTOON_ALONG * level)),
                             glms_vec3_scale(axes.col[2], -across * sum4(PONTOON_ACROSS * level)));
  lift.y = 1;
  float volume = sum4(volumes), wet = volume < p->volume ? volume / p->volume : 1;
  float mass = (float)(b->mass / (around->density * b->length * b->length * b->length));
  vec3s moment = {{sum4(volumes * arms.x), sum4(volumes * arms.y), sum4(volumes * arms.z)}};
  vec3s force = glms_vec3_scale(lift, volume);
  force.y -= mass;

  vec3x4 v = scale3x4(water.velocity, splat(1 / speed));
  const vec3s flow[2] = {
      {{sum4(v.x) / 4, sum4(v.y) / 4, sum4(v.z) / 4}},
      glms_vec3_add(glms_vec3_scale(axes.col[0], -across * sum4(PONTOON_ACROSS * v.y)),
                    glms_vec3_scale(axes.col[2], along * sum4(PONTOON_ALONG * v.y)))};
  const vec3s loads[2] = {force, glms_vec3_cross(moment, lift)};
  vec3s motion[2] = {to_floats(dscale(b->velocity, 1 / speed)),
                     glms_vec3_scale(b->spin, length / speed)};
  const float stiffness[2][3] = {
      {0, p->area, 0},
      {p->area * p->half_beam * p->half_beam, 0, p->area * p->half_length * p->half_length}};
  UNROLLED for (int part = 0; part < 2; part++) {
    vec3s gained =
        b->cheap.primed ? glms_vec3_sub(flow[part], b->cheap.flow[part]) : glms_vec3_zero();
    vec3s slip = glms_mat3_mulv(back, glms_vec3_sub(flow[part], motion[part]));
    vec3s pushed = glms_mat3_mulv(back, loads[part]), change;
    gained = glms_mat3_mulv(back, gained);
    b->cheap.flow[part] = flow[part];
    float bluff = 0.25f * p->area * glms_vec3_norm(slip);
    UNROLLED for (int i = 0; i < 3; i++) {
      int mode = 3 * part + i;
      float added = wet * p->added[mode], inertia = mass * p->gyration[mode] + added;
      float damping = p->damping[mode] + bluff * p->gyration[mode];
      if (part) damping += 2 * EDDIES * sqrtf(stiffness[part][i] * inertia);
      damping *= wet * step;
      /* A light body that is just touching would bob faster than the step. */
      float least = wet > 0 ? step * step * stiffness[part][i] : 0;
      change.raw[i] = (step * pushed.raw[i] + added * gained.raw[i] + damping * slip.raw[i]) /
                      ((inertia > least ? inertia : least) + damping);
    }
    motion[part] = glms_mat3_mulv(axes, change);
  }
  b->velocity = dadd(b->velocity, dscale(to_doubles(motion[0]), speed));
  b->spin = glms_vec3_muladds(motion[1], speed / length, b->spin);
  move(b, h);
}

void pontoon_tick(body *b, const surroundings *around, double time) {
  const pontoon *p = body_pontoon(b);
  /* Heave is about the fastest of its swings. */
  double frequency =
      sqrt(sea_gravity(around->sea) / b->length * p->area / (p->volume + p->added[1]));
  int substeps = (int)clamp(ceil(frequency * TICK / 0.3), 1, 16);
  for (int i = 0; i < substeps; i++)
    pontoon_step(b, p, around, time + i * TICK / substeps, (float)TICK / (float)substeps);
}

/* It takes the acceleration of one particle of the surface, and a critically damped spring takes up
 * whatever gap it began with. */
void anchored_tick(body *const *bodies, int count, const surroundings *around, double time) {
  double x[LANES], z[LANES];
  bool primed = true;
  for (int i = 0; i < LANES; i++) {
    const body *b = bodies[i < count ? i : 0];
    primed &= b->cheap.primed;
    x[i] = b->cheap.primed ? b->cheap.anchor[0] : b->position.x;
    z[i] = b->cheap.primed ? b->cheap.anchor[1] : b->position.z;
  }
  sea_particles at;
  for (int pass = primed ? 0 : 6; pass >= 0; pass--) {
    sea_follow(around->sea, time, x, z, &at);
    for (int i = 0; i < count && pass > 0; i++) {
      body *b = bodies[i];
      if (b->cheap.primed) continue;
      b->cheap.anchor[0] = x[i] = b->position.x - at.displacement.x[i];
      b->cheap.anchor[1] = z[i] = b->position.z - at.displacement.z[i];
    }
  }
  const float h = (float)TICK;
  f32x4 unit = 1 / sqrt4(dot3x4(at.normal, at.normal) + 1e-12f);
  vec3x4 pull =
      add3x4(at.acceleration, add3x4(scale3x4(at.displacement, splat(PLACE_RATE * PLACE_RATE)),
                                     scale3x4(at.velocity, splat(2 * PLACE_RATE))));
  /* The body's velocity is that of half a tick ago, as symplectic Euler has it. */
  pull = sub3x4(pull, scale3x4(at.acceleration, splat(PLACE_RATE * h)));
  for (int i = 0; i < count; i++) {
    body *b = bodies[i];
    const pontoon *p = body_pontoon(b);
    dvec3 gap = dsub(dvec(x[i], p->height * b->length, z[i]), b->position);
    dvec3 acceleration =
        dadd(dvec(pull.x[i], pull.y[i], pull.z[i]), dscale(gap, PLACE_RATE * PLACE_RATE));
    b->velocity = dadd(dscale(b->velocity, 1 - 2 * PLACE_RATE * h), dscale(acceleration, h));
    vec3s normal = {{at.normal.x[i], fabsf(at.normal.y[i]), at.normal.z[i]}};
    vec3s tilt =
        glms_vec3_cross(glms_mat3_mulv(glms_quat_mat3(b->rotation), p->axes.col[1]), normal);
    b->spin = glms_vec3_muladds(tilt, TILT_RATE * TILT_RATE * h * unit[i],
                                glms_vec3_scale(b->spin, 1 - 2 * TILT_RATE * h));
    move(b, h);
  }
}
