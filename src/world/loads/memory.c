#include "world/body.h"

/* The filter's damping ratio. Wave damping is broad: it falls to half about an octave either side.
 */
#define BREADTH 0.6f

/* w' = f (2 z (u - w) - x) and x' = f w, by the midpoint rule, which cannot add energy. */
static void filter(band_pass *state, const float input[6], const float frequency[6], float h) {
  for (int i = 0; i < 6; i++) {
    const float half = h * frequency[i] / 2, w = state->passed[i];
    const float middle =
        (w + half * (2 * BREADTH * input[i] - state->held[i])) / (1 + half * (2 * BREADTH + half));
    state->passed[i] = 2 * middle - w;
    state->held[i] += 2 * half * middle;
  }
}

/* As if the input had always been so. */
static void start(band_pass *state, const float input[6]) {
  for (int i = 0; i < 6; i++) state->passed[i] = 0, state->held[i] = 2 * BREADTH * input[i];
}

static void turn_halves(mat3s turn, const float in[6], float out[6]) {
  for (int half = 0; half < 6; half += 3)
    glm_mat3_mulv(turn.raw, (vec3){in[half], in[half + 1], in[half + 2]}, out + half);
}

/* The body's own motion is that of the substep's middle. It goes in through the damping's square
 * root and comes out through it again, so that the waves can only take energy away. */
static void advance(body *b, const instant *at, const radiation *r, mat3s back, float root_weight) {
  memory_state *own = &b->loads.memory;
  const float length = (float)b->length,
              speed = sqrtf((float)sea_gravity(at->around->sea) * length);
  const vec3s moving = glms_mat3_mulv(back, to_floats(b->velocity));
  const vec3s turning = glms_vec3_scale(glms_mat3_mulv(back, b->spin), length);
  float radiated[6] = {0}, now[6], scattered[6];
  turn_halves(r->turn, b->loads.radiation.scattered, now);
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 3; j++)
      radiated[i] += r->root[i][j] * moving.raw[j] + r->root[i][3 + j] * turning.raw[j];
    radiated[i] *= root_weight / speed;
    scattered[i] = (now[i] + own->last_scattered[i]) / 2;
    own->last_scattered[i] = now[i];
  }
  if (own->started) {
    filter(&own->radiated, radiated, r->frequency, (float)at->elapsed * speed / length);
    filter(&own->scattered, scattered, r->frequency, (float)at->elapsed * speed / length);
  } else {
    start(&own->radiated, radiated);
    start(&own->scattered, now);
  }
}

static void find(body *b, const instant *at, const wetted *surface) {
  (void)surface;
  memory_state *own = &b->loads.memory;
  const float root_weight = sqrtf(b->loads.radiation.weights[AFLOAT]);
  /* It has been in a cheaper tier. */
  if (at->time > own->until) *own = (memory_state){0};
  if (root_weight > 0) {
    const radiation *r = &b->solves.held[AFLOAT]->radiation;
    const mat3s turn = glms_quat_mat3(b->rotation);
    if (at->elapsed > 0) advance(b, at, r, glms_mat3_transpose(turn), root_weight);
    float own_axes[6], world[6];
    turn_halves(glms_mat3_transpose(r->turn), own->scattered.passed, own_axes);
    for (int i = 0; i < 6; i++) {
      for (int j = 0; j < 6; j++)
        own_axes[j] -= root_weight * r->root[i][j] * own->radiated.passed[i];
    }
    turn_halves(turn, own_axes, world);
    const double unit = at->around->density * sea_gravity(at->around->sea) * cube(b->length);
    for (int i = 0; i < 6; i++)
      b->loads.sum.radiation.push[i] += world[i] * (i < 3 ? unit : unit * b->length);
  } else if (at->elapsed > 0) {
    *own = (memory_state){0};
  }
  if (at->elapsed > 0) own->started = true, own->until = at->time + 1.5 * TICK;
}

const load_kind memory_load = {.find = find};
