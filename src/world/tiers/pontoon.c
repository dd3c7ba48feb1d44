// build: hot
/* The pontoon tier: a body that feels the sea at four probes. */
#include "world/tiers/tiers.h"

/* The pontoon's damping ratio on rotation, beyond its waves'. */
#define EDDIES 0.02f
/* The sine of its greatest angle to the water, and the cosine of that to the vertical. */
#define MOST_TILT 0.35f
#define LEAST_UPRIGHT 0.7f

/* The air's drag for a unit of speed squared along each of its axes, as on a box that holds what is
 * dry. */
static vec3s windage(const pontoon *p, float volume, float density) {
  const float dry = p->capacity - volume, side = 2 * sqrtf(3);
  const vec3s areas = {
      {dry / (side * p->half_length), dry > 0 ? p->area : 0, dry / (side * p->half_beam)}};
  return glms_vec3_scale(areas, density / 2);
}

/* Symplectic Euler with implicit drag, along the pontoon's axes and in a `radiation`'s units. */
static void pontoon_step(body *b, const pontoon *p, const surroundings *around, double time,
                         float h) {
  float length = (float)b->state.length, gravity = (float)sea_gravity(around->sea);
  float speed = sqrtf(gravity * length), step = h * speed / length;
  mat3s turn = glms_quat_mat3(b->state.rotation), axes = glms_mat3_mul(turn, p->axes),
        back = glms_mat3_transpose(axes);
  vec3x4 arms = turn4(&turn, p->probes), offsets = scale3x4(arms, splat(length));
  sea_water water;
  if (!b->tier.primed) b->tier.guess = (sea_guess){0};
  sea_water_at(
      around->sea,
      &(sea_points){time, b->state.position, &offsets, 1, 1e-3f * length, &b->flow.ambient.wakes},
      b->tier.primed ? h : 0, &b->tier.guess, &water);

  f32x4 level = (water.level - (float)b->state.position.y) / length;
  f32x4 volumes = p->volume + p->area * (level - arms.y - p->depth);
  /* The probes stand for the hull only while it is near its draft and its attitude on the water. */
  const f32x4 under = level - arms.y;
  if (b->flow.solves.held[AFLOAT] &&
      (axes.col[1].y < LEAST_UPRIGHT ||
       fabsf(sum4(PONTOON_ACROSS * under)) > 4 * MOST_TILT * p->half_beam ||
       fabsf(sum4(PONTOON_ALONG * under)) > 4 * MOST_TILT * p->half_length ||
       all4(volumes > p->capacity)))
    tier_upset(&b->tier);
  volumes = 0.25f * min4(splat(p->capacity), max4(splat(0), volumes));
  /* Buoyancy is square to the surface, whose slope the probes give. */
  float along = 0.25f / p->half_length, across = 0.25f / p->half_beam;
  vec3s lift = glms_vec3_add(glms_vec3_scale(axes.col[0], -along * sum4(PONTOON_ALONG * level)),
                             glms_vec3_scale(axes.col[2], -across * sum4(PONTOON_ACROSS * level)));
  lift.y = 1;
  float volume = sum4(volumes), wet = volume < p->volume ? volume / p->volume : 1;
  float mass = (float)(b->state.mass / (around->water.density * b->state.length * b->state.length *
                                        b->state.length));
  vec3s moment = {{sum4(volumes * arms.x), sum4(volumes * arms.y), sum4(volumes * arms.z)}};
  vec3s force = glms_vec3_scale(lift, volume);
  force.y -= mass;

  vec3x4 v = scale3x4(water.velocity, splat(1 / speed));
  const vec3s flow[2] = {
      {{sum4(v.x) / 4, sum4(v.y) / 4, sum4(v.z) / 4}},
      glms_vec3_add(glms_vec3_scale(axes.col[0], -across * sum4(PONTOON_ACROSS * v.y)),
                    glms_vec3_scale(axes.col[2], along * sum4(PONTOON_ALONG * v.y)))};
  const double unit = 1 / (around->water.density * gravity * cube(b->state.length));
  const vec3s loads[2] = {glms_vec3_add(force, to_floats(dscale(b->pushed.force, unit))),
                          glms_vec3_add(glms_vec3_cross(moment, lift),
                                        to_floats(dscale(b->pushed.torque, unit / length)))};
  vec3s gust = {0}, blown = {0};
  if (around->air.density > 0) {
    gust = glms_mat3_mulv(back,
                          to_floats(dscale(dsub(wind_of(around), b->state.velocity), 1 / speed)));
    blown = windage(p, volume, (float)(around->air.density / around->water.density));
    blown = glms_vec3_scale(blown, step * glms_vec3_norm(gust));
  }
  vec3s motion[2] = {to_floats(dscale(b->state.velocity, 1 / speed)),
                     glms_vec3_scale(b->state.spin, length / speed)};
  const float stiffness[2][3] = {
      {0, p->area, 0},
      {p->area * p->half_beam * p->half_beam, 0, p->area * p->half_length * p->half_length}};
  /* It shares its momentum with the water that it picks up. */
  const float picked = b->tier.primed && wet > b->tier.wet ? wet - b->tier.wet : 0;
  b->tier.wet = wet;
  /* Far from its draft it is not swinging at any frequency, and the damping acts at once. */
  const float astray =
      volume > p->volume ? (volume - p->volume) / (p->capacity - p->volume) : 1 - wet;
  const float direct = astray * astray;
  UNROLLED for (int part = 0; part < 2; part++) {
    vec3s gained =
        b->tier.primed ? glms_vec3_sub(flow[part], b->tier.flow[part]) : glms_vec3_zero();
    vec3s relative = glms_mat3_mulv(back, glms_vec3_sub(flow[part], motion[part]));
    vec3s pushed = glms_mat3_mulv(back, loads[part]), change;
    gained = glms_mat3_mulv(back, gained);
    b->tier.flow[part] = flow[part];
    const float slipping = glms_vec3_norm(relative);
    UNROLLED for (int i = 0; i < 3; i++) {
      int mode = 3 * part + i;
      float added = wet * p->added[mode], inertia = mass * p->gyration[mode] + added;
      if (!b->tier.primed)
        state_space_start(&b->tier.memory, mode, part == 0 && i != 1 ? relative.raw[i] : 0);
      state_space_step(&b->tier.memory, mode, relative.raw[i], step * p->frequency[mode]);
      pushed.raw[i] += (1 - direct) * wet * p->damping[mode] * b->tier.memory.output[mode];
      float damping = slipping * p->drag[mode] + direct * p->damping[mode];
      if (part) damping += 2 * EDDIES * sqrtf(stiffness[part][i] * inertia);
      damping *= wet * step;
      /* A light body that is just touching would bob faster than the step. */
      float least = wet > 0 ? step * step * stiffness[part][i] : 0;
      const float airy = part ? 0 : blown.raw[i];
      const float dragged =
          (damping + picked * p->added[mode]) * relative.raw[i] + airy * gust.raw[i];
      change.raw[i] = (step * pushed.raw[i] + added * gained.raw[i] + dragged) /
                      ((inertia > least ? inertia : least) + damping + airy);
    }
    motion[part] = glms_mat3_mulv(axes, change);
  }
  b->state.velocity = dadd(b->state.velocity, dscale(to_doubles(motion[0]), speed));
  b->state.spin = glms_vec3_muladds(motion[1], speed / length, b->state.spin);
  cheap_drift(b, h);
}

void pontoon_advance(body *b, double time) {
  const surroundings *around = body_around(b);
  const pontoon *p = body_pontoon(b);
  /* Heave is about the fastest of its swings. */
  double frequency =
      sqrt(sea_gravity(around->sea) / b->state.length * p->area / (p->volume + p->added[1]));
  int substeps = (int)clamp(ceil(frequency * TICK / 0.3), 1, 16);
  for (int i = 0; i < substeps; i++)
    pontoon_step(b, p, around, time + i * TICK / substeps, (float)TICK / (float)substeps);
}
