#include "world/world.h"

enum { SLOT_BITS = 20, SLOT_MASK = (1 << SLOT_BITS) - 1, GENERATIONS = (1 << 11) - 1 };

plimsoll_world_def plimsoll_default_world_def(plimsoll_sea *sea) {
  return (plimsoll_world_def){.sea = sea, .water_density = 1025};
}

plimsoll_world *plimsoll_world_create(const plimsoll_world_def *def) {
  if (!def || !def->sea || !is_positive(def->water_density) || !isfinite(def->time)) return NULL;
  plimsoll_world *world = calloc(1, sizeof *world);
  if (!world) return NULL;
  world->sea = def->sea;
  world->around = (surroundings){.sea = def->sea, .density = def->water_density};
  world->start = def->time;
  world->density_target = def->water_density;
  return world;
}

void plimsoll_world_destroy(plimsoll_world *world) {
  if (!world) return;
  for (uint32_t i = 0; i < world->slot_count; i++) body_free(&world->slots[i].body);
  solves_destroy(world->solves);
  EACH_CONSTRAINT (kind) kind->release(&world->constraints);
  free(world->islands.members);
  free(world->slots);
  free(world);
}

double plimsoll_world_time(const plimsoll_world *world) { return world_time(world); }

void world_touch(plimsoll_world *world) {
  for (uint32_t i = 0; i < world->slot_count; i++) {
    body_touch(&world->slots[i].body);
    world->slots[i].body.tier.primed = false;
  }
}

void world_suit_sea(plimsoll_world *world) {
  for (uint32_t i = 0; i < world->slot_count; i++) {
    if (world->slots[i].body.hull) immersion_suit_sea(&world->slots[i].body, world->sea);
  }
}

void world_set_density(plimsoll_world *world, double density, double blend) {
  for (uint32_t i = 0; i < world->slot_count; i++) solves_review(&world->slots[i].body.solves);
  world->density_target = density;
  world->density_ticks = (uint32_t)(blend * PLIMSOLL_TICKS_PER_SECOND);
  if (world->density_ticks > 0) return;
  world->around.density = density;
  world_touch(world);
}

body *world_body(plimsoll_world *world, plimsoll_body_id id) {
  if (!world || (id & SLOT_MASK) >= world->slot_count) return NULL;
  slot *s = &world->slots[id & SLOT_MASK];
  return s->body.hull && s->generation == id >> SLOT_BITS ? &s->body : NULL;
}

body *world_loaded_body(plimsoll_world *world, plimsoll_body_id id) {
  body *b = world_body(world, id);
  if (b) loads_refresh(b, &world->around, plimsoll_world_time(world));
  return b;
}

static bool grow_slots(plimsoll_world *world) {
  uint32_t capacity = world->capacity ? 2 * world->capacity : 8;
  slot *slots = capacity <= SLOT_MASK + 1 ? calloc_vectors(capacity, sizeof *slots) : NULL;
  member *members = slots ? calloc(capacity, sizeof *members) : NULL;
  bool allocated = members;
  EACH_CONSTRAINT (kind) allocated = allocated && kind->reserve(&world->constraints, capacity);
  if (!allocated) {
    free(slots);
    free(members);
    return false;
  }
  free(world->islands.members);
  world->islands.members = members;
  if (world->slots) memcpy(slots, world->slots, world->slot_count * sizeof *slots);
  free(world->slots);
  world->slots = slots;
  world->capacity = capacity;
  return true;
}

plimsoll_status world_redefine(plimsoll_world *world, body *b, const plimsoll_body_def *def) {
  if (def->hull != b->hull) solves_forget(world->solves, b->outer);
  return body_define(b, def, world->sea);
}

plimsoll_status plimsoll_body_create(plimsoll_world *world, const plimsoll_body_def *def,
                                     plimsoll_body_id *id) {
  if (!world || !id) return PLIMSOLL_INVALID_ARGUMENT;
  uint32_t index = world->first_free;
  while (index < world->slot_count && world->slots[index].body.hull) index++;
  world->first_free = index;
  if (index == world->capacity && !grow_slots(world)) return PLIMSOLL_OUT_OF_MEMORY;
  if (!solves_reserve(&world->solves, index + 1)) return PLIMSOLL_OUT_OF_MEMORY;
  slot *s = &world->slots[index];
  plimsoll_status status = body_define(&s->body, def, world->sea);
  if (status != PLIMSOLL_OK) return status;
  if (index == world->slot_count) world->slot_count++;
  s->generation = s->generation % GENERATIONS + 1;
  *id = s->generation << SLOT_BITS | index;
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_destroy(plimsoll_world *world, plimsoll_body_id id) {
  body *b = world_body(world, id);
  if (!b) return PLIMSOLL_INVALID_ARGUMENT;
  solves_forget(world->solves, b->outer);
  body_free(b);
  if ((id & SLOT_MASK) < world->first_free) world->first_free = id & SLOT_MASK;
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_motion(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_motion *motion) {
  const body *b = world_body(world, id);
  if (!b || !motion) return PLIMSOLL_INVALID_ARGUMENT;
  *motion = body_motion(b);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_buoyancy(plimsoll_world *world, plimsoll_body_id id,
                                       plimsoll_buoyancy *result) {
  body *b = world_loaded_body(world, id);
  if (!b || !result) return PLIMSOLL_INVALID_ARGUMENT;
  displacement under =
      flood_deduct(b, immersion_displacement(b, &world->around, world_time(world)));
  dstore(result->force, b->loads.sum.pressure.force);
  dstore(result->torque, b->loads.sum.pressure.torque);
  dstore(result->center, dadd(b->position, under.center));
  result->volume = under.volume;
  return PLIMSOLL_OK;
}
