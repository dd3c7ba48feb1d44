#include "world/body.h"

static void turn_halves(mat3s turn, const float in[6], float out[6]) {
  for (int half = 0; half < 6; half += 3)
    glm_mat3_mulv(turn.raw, (vec3){in[half], in[half + 1], in[half + 2]}, out + half);
}

static void filter(band_pass *state, const radiation *r, const float input[6], float h) {
  band_pass own;
  float turned[6];
  turn_halves(r->turn, state->passed, own.passed);
  turn_halves(r->turn, state->held, own.held);
  turn_halves(r->turn, input, turned);
  for (int i = 0; i < 6; i++) band_pass_step(&own, i, turned[i], h * r->frequency[i]);
  const mat3s back = glms_mat3_transpose(r->turn);
  turn_halves(back, own.passed, state->passed);
  turn_halves(back, own.held, state->held);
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
    for (int i = 0; i < 6; i++) band_pass_start(&own->radiated, i, radiated[i]);
  }
  glm_mat3_mulv(back.raw, to_floats(dsub(b->velocity, sea_current(at->around->sea))).raw, motion);
  glm_mat3_mulv(back.raw, glms_vec3_scale(b->spin, length).raw, motion + 3);
  through_root(r, root_weight / speed, motion, radiated);
  for (int i = 0; i < 6; i++)
    scattered[i] = (b->loads.radiation.scattered[i] + own->last_scattered[i]) / 2;
  filter(&own->radiated, r, radiated, (float)at->elapsed * speed / length);
  filter(&own->scattered, r, scattered, (float)at->elapsed * speed / length);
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
    through_root(r, -root_weight, own->radiated.passed, own_axes);
    for (int i = 0; i < 6; i++) own_axes[i] += own->scattered.passed[i];
    turn_halves(turn, own_axes, world);
    const double unit = at->around->density * sea_gravity(at->around->sea) * cube(b->length);
    for (int i = 0; i < 6; i++)
      b->loads.sum.radiation.push[i] += world[i] * (i < 3 ? unit : unit * b->length);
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
