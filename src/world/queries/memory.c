/* A body's wave memory, as a scene saves it. Scenes hold these numbers in this order. */
#include "world/world.h"

typedef union saved {
  struct {
    state_space radiated, scattered;
    float mean_level;
    vec3s mean_up;
    twist lag;
  };
  plimsoll_memory plain;
} saved;

plimsoll_status plimsoll_body_get_memory(plimsoll_world *world, plimsoll_body_id id,
                                         plimsoll_memory *memory) {
  const body *b = world_body(world, id);
  if (!b || !memory) return PLIMSOLL_INVALID_ARGUMENT;
  const radiation_state *own = &b->loads.wave_damping.full;
  *memory = (plimsoll_memory){0};
  if (own->started && plimsoll_world_time(world) <= own->until) {
    const float level = b->loads.drift.started ? b->loads.drift.mean_level : 0;
    *memory =
        (saved){{own->radiated, own->scattered, level, b->flow.solves.mean_up, b->integration.lag}}
            .plain;
  }
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_set_memory(plimsoll_world *world, plimsoll_body_id id,
                                         const plimsoll_memory *memory) {
  body *b = world_body(world, id);
  if (!b || !memory) return PLIMSOLL_INVALID_ARGUMENT;
  bool any = false;
  for (size_t i = 0; i < sizeof memory->values / sizeof(float); i++) {
    if (!isfinite(memory->values[i])) return PLIMSOLL_INVALID_ARGUMENT;
    any |= memory->values[i] != 0;
  }
  const saved it = {.plain = *memory};
  b->loads.wave_damping.full =
      (radiation_state){.radiated = it.radiated,
                        .scattered = it.scattered,
                        .until = plimsoll_world_time(world) + RADIATION_LAPSE,
                        .started = any};
  b->loads.drift = (drift_state){it.mean_level, it.mean_level != 0};
  if (glms_vec3_norm(it.mean_up) > 0) b->flow.solves.mean_up = glms_vec3_clamp(it.mean_up, -1, 1);
  b->integration.lag = it.lag;
  body_invalidate(b);
  return PLIMSOLL_OK;
}
