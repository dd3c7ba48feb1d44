// build: hot
#include "world/body.h"

static void turn_halves(mat3s turn, const float in[6], float out[6]) {
  for (int half = 0; half < 6; half += 3)
    glm_mat3_mulv(turn.raw, (vec3){in[half], in[half + 1], in[half + 2]}, out + half);
}

/* Both filters at once: the lanes are the linear and the angular half of one, and then of the
 * other.
 */
KERNEL vec3x4 lanes_of(const float first[6], const float second[6]) {
  return (vec3x4){{first[0], first[3], second[0], second[3]},
                  {first[1], first[4], second[1], second[4]},
                  {first[2], first[5], second[2], second[5]}};
}

KERNEL void store_lanes(vec3x4 v, float first[6], float second[6]) {
  UNROLLED for (int lane = 0; lane < LANES; lane++) {
    float *out = (lane < 2 ? first : second) + (lane % 2 ? 3 : 0);
    out[0] = v.x[lane], out[1] = v.y[lane], out[2] = v.z[lane];
  }
}

static void filter(memory_state *own, const radiation *r, vec3x4 input, float h) {
  vec3x4 output = turn4(&r->turn, lanes_of(own->radiated.output, own->scattered.output));
  vec3x4 integral = turn4(&r->turn, lanes_of(own->radiated.integral, own->scattered.integral));
  const vec3x4 angle = scale3x4(lanes_of(r->frequency, r->frequency), splat(h));
  input = turn4(&r->turn, input);
  state_space_step4(&output.x, &integral.x, input.x, angle.x);
  state_space_step4(&output.y, &integral.y, input.y, angle.y);
  state_space_step4(&output.z, &integral.z, input.z, angle.z);
  const mat3s back = glms_mat3_transpose(r->turn);
  store_lanes(turn4(&back, output), own->radiated.output, own->scattered.output);
  store_lanes(turn4(&back, integral), own->radiated.integral, own->scattered.integral);
}

/* A motion goes in through the damping's square root and comes out through it again, so that the
 * waves can only take energy away. */
static void through_root(const radiation *r, float weight, const float in[6], float out[6]) {
  for (int i = 0; i < 6; i++) {
    out[i] = 0;
    for (int j = 0; j < 6; j++) out[i] += weight * r->root[i][j] * in[j];
  }
}

/* The body's own motion is that of the substep's middle. */
static void advance(body *b, const instant *at, const radiation *r, mat3s back, float root_weight) {
  memory_state *own = &b->loads.memory;
  const float length = (float)b->length;
  const float speed = sqrtf((float)sea_gravity(at->around->sea) * length);
  float motion[6] = {0}, radiated[6], scattered[6];
  if (!own->started) {
    /* A body that is given a level speed has had it for long. Any other motion is new. */
    const dvec3 slip = dsub(b->velocity, b->loads.flow);
    glm_mat3_mulv(back.raw, (vec3){(float)slip.x, 0, (float)slip.z}, motion);
    through_root(r, root_weight / speed, motion, radiated);
    for (int i = 0; i < 6; i++) state_space_start(&own->radiated, i, radiated[i]);
  }
  glm_mat3_mulv(back.raw, to_floats(dsub(b->velocity, sea_current(at->around->sea))).raw, motion);
  glm_mat3_mulv(back.raw, glms_vec3_scale(b->spin, length).raw, motion + 3);
  through_root(r, root_weight / speed, motion, radiated);
  for (int i = 0; i < 6; i++)
    scattered[i] = (b->loads.radiation.scattered[i] + own->last_scattered[i]) / 2;
  filter(own, r, lanes_of(radiated, scattered), (float)at->elapsed * speed / length);
}

static void find(body *b, const instant *at, const wetted *surface) {
  (void)surface;
  memory_state *own = &b->loads.memory;
  const float root_weight = sqrtf(b->loads.radiation.weights[AFLOAT]);
  /* It has been in a cheaper tier. */
  if (at->time > own->until && own->started) *own = (memory_state){0};
  if (root_weight > 0) {
    const radiation *r = &b->solves.held[AFLOAT]->radiation;
    const mat3s turn = glms_quat_mat3(b->rotation);
    if (at->elapsed > 0) advance(b, at, r, glms_mat3_transpose(turn), root_weight);
    float own_axes[6], world[6];
    through_root(r, -root_weight, own->radiated.output, own_axes);
    for (int i = 0; i < 6; i++) own_axes[i] += own->scattered.output[i];
    turn_halves(turn, own_axes, world);
    const double unit = at->around->density * sea_gravity(at->around->sea) * cube(b->length);
    const load waves = {dvec(world[0], world[1], world[2]),
                        dscale(dvec(world[3], world[4], world[5]), b->length)};
    b->loads.sum.radiation = load_add(b->loads.sum.radiation, waves, unit);
  } else if (at->elapsed > 0) {
    *own = (memory_state){0};
  }
  memcpy(own->last_scattered, b->loads.radiation.scattered, sizeof own->last_scattered);
  if (at->elapsed > 0) own->started = true, own->until = at->time + MEMORY_LAPSE;
}

/* A body that is put somewhere else leaves its waves behind. */
static void define(body *b, const redefinition *change) {
  if (change->new_hull || !(change->keep & PLIMSOLL_KEEP_POSITION))
    b->loads.memory = (memory_state){0};
}

const load_kind memory_load = {.find = find, .define = define};
