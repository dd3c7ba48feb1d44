/* A world's bodies: adding, changing and removing them. */
#include "world/world.h"

enum { GENERATIONS = (1 << 11) - 1 };

static bool grow_slots(plimsoll_world *world) {
  /* By small steps, since wasm's memory never shrinks. */
  const uint32_t capacity = (uint32_t)lesser(SLOT_MASK + 1, 1.125 * world->slots.capacity + 8);
  if (capacity == world->slots.capacity) return false;
  slot **grown =
      (slot **)ledger_grow(world->blocks, (void *)world->slots.at, capacity, sizeof(slot *));
  if (grown) world->slots.at = grown;
  member *members = grown ? ledger_calloc(world->blocks, capacity, sizeof *members) : NULL;
  if (!members || !contacts_reserve(&world->contacts, world->blocks, capacity)) {
    ledger_free(members);
    return false;
  }
  ledger_free(world->islands.members);
  world->islands.members = members;
  world->slots.capacity = capacity;
  return true;
}

plimsoll_status plimsoll_body_create(plimsoll_world *world, const plimsoll_body_def *def,
                                     plimsoll_body_id *id) {
  if (!world || !id || !def || !rigid_def_is_valid(def)) return PLIMSOLL_INVALID_ARGUMENT;
  uint32_t index = world->slots.first_free;
  while (index < world->slots.count && world->slots.at[index]->body.state.hull) index++;
  world->slots.first_free = index;
  if (index == world->slots.capacity && !grow_slots(world)) return PLIMSOLL_OUT_OF_MEMORY;
  if (!solves_reserve(&world->solves, world->blocks, index + 1)) return PLIMSOLL_OUT_OF_MEMORY;
  if (index == world->slots.count) {
    if (!(world->slots.at[index] = ledger_calloc(world->blocks, 1, sizeof(slot))))
      return PLIMSOLL_OUT_OF_MEMORY;
    world->slots.count++;
  }
  slot *s = world->slots.at[index];
  plimsoll_status status =
      body_define(&s->body, def, 0, NEW_BODY, &world->around, &world->scratch, world->blocks);
  if (status != PLIMSOLL_OK) return status;
  s->def = *def;
  s->generation = s->generation % GENERATIONS + 1;
  *id = slots_id(&world->slots, index);
  tank_disturb(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_destroy(plimsoll_world *world, plimsoll_body_id id) {
  body *b = world_body(world, id);
  if (!b) return PLIMSOLL_INVALID_ARGUMENT;
  constraints_disturb(&world->constraints, b, true);
  contacts_forget(&world->contacts, id & SLOT_MASK);
  solves_forget(world->solves, b->state.outer);
  body_free(b);
  if ((id & SLOT_MASK) < world->slots.first_free) world->slots.first_free = id & SLOT_MASK;
  tank_disturb(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_get(plimsoll_world *world, plimsoll_body_id id,
                                  plimsoll_body_def *def) {
  const slot *s = world_slot(world, id);
  if (!s || !def) return PLIMSOLL_INVALID_ARGUMENT;
  *def = s->def;
  def->motion = rigid_motion(&s->body.state);
  def->flooded_volume = body_flooded_volume(&s->body);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_set(plimsoll_world *world, plimsoll_body_id id,
                                  const plimsoll_body_def *def, uint32_t keep) {
  slot *s = world_slot(world, id);
  if (!s || keep > PLIMSOLL_KEEP_ALL || !def || !rigid_def_is_valid(def))
    return PLIMSOLL_INVALID_ARGUMENT;
  const unsigned changes = body_changes(&s->body, &s->def, def, keep);
  if (!changes) return PLIMSOLL_OK;
  const plimsoll_hull *before = s->body.state.outer;
  plimsoll_status status =
      body_define(&s->body, def, keep, changes, &world->around, &world->scratch, world->blocks);
  if (status != PLIMSOLL_OK) return status;
  if (s->body.state.outer != before) solves_forget(world->solves, before);
  if (s->body.attachments > 0 && changes & NEW_PLACE)
    constraints_disturb(&world->constraints, &s->body, false);
  s->def = *def;
  if (changes & ~(NEW_VELOCITY | NEW_TIER)) tank_disturb(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_tune(plimsoll_world *world, plimsoll_body_id id, double frequency) {
  body *b = world_body(world, id);
  if (!b || !is_amount(frequency)) return PLIMSOLL_INVALID_ARGUMENT;
  b->flow.solves.tuning = (float)(frequency * frequency / body_gravity(b));
  return PLIMSOLL_OK;
}
