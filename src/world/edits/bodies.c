/* A world's bodies: adding, changing and removing them. */
#include "world/world.h"

enum { GENERATIONS = (1 << 11) - 1 };

static bool grow_slots(plimsoll_world *world) {
  /* By small steps, since wasm's memory never shrinks. */
  const uint32_t capacity = (uint32_t)lesser(SLOT_MASK + 1, 1.125 * world->capacity + 8);
  slot **slots = capacity > world->capacity ? (slot **)calloc(capacity, sizeof(slot *)) : NULL;
  member *members = slots ? calloc(capacity, sizeof *members) : NULL;
  bool allocated = members;
  EACH_CONSTRAINT (kind) allocated = allocated && kind->reserve(&world->constraints, capacity);
  if (!allocated) {
    free((void *)slots);
    free(members);
    return false;
  }
  free(world->islands.members);
  world->islands.members = members;
  if (world->slots) memcpy((void *)slots, (void *)world->slots, world->slot_count * sizeof(slot *));
  free((void *)world->slots);
  world->slots = slots;
  world->capacity = capacity;
  return true;
}

plimsoll_status plimsoll_body_create(plimsoll_world *world, const plimsoll_body_def *def,
                                     plimsoll_body_id *id) {
  if (!world || !id) return PLIMSOLL_INVALID_ARGUMENT;
  uint32_t index = world->first_free;
  while (index < world->slot_count && world->slots[index]->body.hull) index++;
  world->first_free = index;
  if (index == world->capacity && !grow_slots(world)) return PLIMSOLL_OUT_OF_MEMORY;
  if (!solves_reserve(&world->solves, index + 1)) return PLIMSOLL_OUT_OF_MEMORY;
  if (index == world->slot_count) {
    if (!(world->slots[index] = calloc_vectors(1, sizeof(slot)))) return PLIMSOLL_OUT_OF_MEMORY;
    world->slot_count++;
  }
  slot *s = world->slots[index];
  plimsoll_status status = body_define(&s->body, def, 0, &world->around);
  if (status != PLIMSOLL_OK) return status;
  s->def = *def;
  s->generation = s->generation % GENERATIONS + 1;
  *id = s->generation << SLOT_BITS | index;
  tank_disturb(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_destroy(plimsoll_world *world, plimsoll_body_id id) {
  body *b = world_body(world, id);
  if (!b) return PLIMSOLL_INVALID_ARGUMENT;
  lines_disturb(world, id, true);
  solves_forget(world->solves, b->outer);
  body_free(b);
  if ((id & SLOT_MASK) < world->first_free) world->first_free = id & SLOT_MASK;
  tank_disturb(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_get(plimsoll_world *world, plimsoll_body_id id,
                                  plimsoll_body_def *def) {
  const slot *s = world_slot(world, id);
  if (!s || !def) return PLIMSOLL_INVALID_ARGUMENT;
  *def = s->def;
  def->motion = body_motion(&s->body);
  def->flooded_volume = flood_volume(&s->body);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_set(plimsoll_world *world, plimsoll_body_id id,
                                  const plimsoll_body_def *def, uint32_t keep) {
  slot *s = world_slot(world, id);
  if (!s || keep > PLIMSOLL_KEEP_ALL) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_hull *before = s->body.outer;
  plimsoll_status status = body_define(&s->body, def, keep, &world->around);
  if (status != PLIMSOLL_OK) return status;
  if (s->body.outer != before) solves_forget(world->solves, before);
  if (s->body.lines > 0 && !(keep & PLIMSOLL_KEEP_POSITION)) lines_disturb(world, id, false);
  s->def = *def;
  tank_disturb(world);
  return PLIMSOLL_OK;
}
