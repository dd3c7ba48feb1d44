/* A body's radiation state and running means, as a scene saves them. A change to what they are
 * needs a new version, and a reader for the old one, which stored scenes still hold. */
#include "world/world.h"

enum { VERSION = 1 };
/* Waves that are smaller than this, in a `radiation`'s units, are not worth saving. */
#define LEAST_WAVE 5e-6f

/* Where each part of version 1 starts among the values. A model is its output, and then its
 * integral. */
enum { RADIATED = 0, SCATTERED = 12, MEAN_LEVEL = 24, MEAN_UP = 25, LAG = 28, LAG_SPIN = 31 };

static void store_model(float *out, const state_space *model) {
  memcpy(out, model->output, sizeof model->output);
  memcpy(out + 6, model->integral, sizeof model->integral);
}

static state_space model_at(const float *values) {
  state_space model;
  memcpy(model.output, values, sizeof model.output);
  memcpy(model.integral, values + 6, sizeof model.integral);
  return model;
}

static void store_vector(float *out, vec3s v) { memcpy(out, v.raw, sizeof v.raw); }
static vec3s vector_at(const float *values) { return (vec3s){{values[0], values[1], values[2]}}; }

static bool any_over(const float *values, int count, float least) {
  bool any = false;
  for (int i = 0; i < count; i++) any |= fabsf(values[i]) > least;
  return any;
}

plimsoll_status plimsoll_body_get_memory(plimsoll_world *world, plimsoll_body_id id,
                                         plimsoll_memory *memory) {
  const body *b = world_body(world, id);
  if (!b || !memory) return PLIMSOLL_INVALID_ARGUMENT;
  const radiation_state *waves = &b->loads.wave_damping.full;
  plimsoll_memory made = {.version = VERSION};
  store_model(made.values + RADIATED, &waves->radiated);
  store_model(made.values + SCATTERED, &waves->scattered);
  made.values[MEAN_LEVEL] = b->loads.drift.started ? b->loads.drift.mean_level : 0;
  store_vector(made.values + MEAN_UP, b->flow.solves.mean_up);
  store_vector(made.values + LAG, b->integration.lag.velocity);
  store_vector(made.values + LAG_SPIN, b->integration.lag.spin);
  /* Without waves, the rest only says how it lies, which its pose does too. */
  const bool worth_saving = waves->started && world_time(world) <= waves->until &&
                            any_over(made.values, MEAN_LEVEL, LEAST_WAVE);
  *memory = worth_saving ? made : (plimsoll_memory){0};
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_set_memory(plimsoll_world *world, plimsoll_body_id id,
                                         const plimsoll_memory *memory) {
  body *b = world_body(world, id);
  if (!b || !memory) return PLIMSOLL_INVALID_ARGUMENT;
  for (int i = 0; i < PLIMSOLL_MEMORY_VALUES; i++) {
    if (!isfinite(memory->values[i])) return PLIMSOLL_INVALID_ARGUMENT;
  }
  const plimsoll_memory known = memory->version == VERSION ? *memory : (plimsoll_memory){0};
  const float *values = known.values;
  b->loads.wave_damping.full =
      (radiation_state){.radiated = model_at(values + RADIATED),
                        .scattered = model_at(values + SCATTERED),
                        .until = world_time(world) + RADIATION_LAPSE,
                        .started = any_over(values, PLIMSOLL_MEMORY_VALUES, 0)};
  b->loads.drift = (drift_state){values[MEAN_LEVEL], values[MEAN_LEVEL] != 0};
  const vec3s mean_up = vector_at(values + MEAN_UP);
  if (glms_vec3_norm(mean_up) > 0) b->flow.solves.mean_up = glms_vec3_clamp(mean_up, -1, 1);
  b->integration.lag = (twist){vector_at(values + LAG), vector_at(values + LAG_SPIN)};
  body_invalidate(b);
  return PLIMSOLL_OK;
}
