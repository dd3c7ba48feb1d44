#include "world/world.h"

#include "world/tiers.h"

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
  solver_destroy(world->solver);
  contacts_free(&world->contacts);
  free(world->slots);
  free(world);
}

double plimsoll_world_time(const plimsoll_world *world) {
  return world->start + (double)world->ticks / PLIMSOLL_TICKS_PER_SECOND;
}

static bool is_cheap(const body *b) { return b->tier != TIER_FULL && body_pontoon(b); }

static void move_bodies(plimsoll_world *world, double time) {
  if (world->slot_count == 0) return;
  member *members = world->contacts.members;
  body *anchored[LANES];
  int waiting = 0;
  uint32_t taking_part = 0;
  for (uint32_t i = 0; i < world->slot_count; i++) {
    body *b = &world->slots[i].body;
    members[i].body = NULL;
    if (!b->hull) continue;
    if (b->tier == TIER_ANCHORED && is_cheap(b)) {
      if (!b->cheap.primed) b->contact = (load){0};
      anchored[waiting++] = b;
      if (waiting == LANES) anchored_tick(anchored, LANES, &world->around, time);
      waiting %= LANES;
      continue;
    }
    taking_part++;
    b->contact = b->cargo = (load){0};
    b->lift = b->shelter.within ? b->pressure : (load){0};
    b->was_sheltered = b->shelter.within;
    b->shelter.within = false;
    if (is_cheap(b) || !body_retire(b, &world->around)) members[i].body = b;
  }
  if (waiting > 0) anchored_tick(anchored, waiting, &world->around, time);
  if (taking_part == 0) return;
  contacts_link(&world->contacts, world->slot_count, &world->around);
  for (member *m = members; m < members + world->slot_count; m++) {
    if (!m->body) continue;
    /* A pontoon that touches something takes the tick with all its triangles. */
    bool promoted = is_cheap(m->body) && (m->pairs || m->leader != m);
    if (!promoted && m->body->shelter.within == m->body->was_sheltered) continue;
    m->body->cheap.primed = false;
    m->body->loaded = false;
    body_refresh(m->body, &world->around, time);
  }
  for (member *m = members; m < members + world->slot_count; m++) {
    if (!m->body || m->leader != m) continue;
    if (m->pairs) {
      island_tick(m, &world->around, time);
    } else if (is_cheap(m->body)) {
      pontoon_tick(m->body, &world->around, time);
    } else {
      body_tick(m->body, &world->around, time);
    }
  }
}

void plimsoll_world_step(plimsoll_world *world, uint32_t ticks) {
  for (; ticks > 0; ticks--) {
    double time = plimsoll_world_time(world);
    if (world->solver) solver_tick(world->solver, world->density_target);
    /* Loads are refreshed before a blend moves on, as a read between ticks would have found them.
     */
    for (uint32_t i = 0; i < world->slot_count; i++) {
      body *b = &world->slots[i].body;
      if (!b->hull) continue;
      solver_serve(world->solver, b, sea_gravity(world->sea));
      if (b->tier != b->wanted_tier || b->grip.holding) body_choose_tier(b, &world->around);
      b->last_position = b->position;
      b->last_rotation = b->rotation;
      if (is_cheap(b)) continue;
      body_refresh(b, &world->around, time);
      body_flood(b, &world->around, time);
    }
    world->ticks++;
    sea_update(world->sea, plimsoll_world_time(world));
    if (world->density_ticks > 0) {
      double left = world->density_ticks--;
      double gap = world->around.density - world->density_target;
      world->around.density = world->density_target + gap * (left - 1) / left;
    }
    move_bodies(world, time);
  }
}

void world_touch(plimsoll_world *world) {
  for (uint32_t i = 0; i < world->slot_count; i++)
    world->slots[i].body.loaded = world->slots[i].body.cheap.primed = false;
}

void world_suit_sea(plimsoll_world *world) {
  for (uint32_t i = 0; i < world->slot_count; i++) {
    if (world->slots[i].body.hull) body_suit_sea(&world->slots[i].body, world->sea);
  }
}

void world_set_density(plimsoll_world *world, double density, double blend) {
  for (uint32_t i = 0; i < world->slot_count; i++) world->slots[i].body.unsuited = 1;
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
  if (b) body_refresh(b, &world->around, plimsoll_world_time(world));
  return b;
}

static bool grow_slots(plimsoll_world *world) {
  uint32_t capacity = world->capacity ? 2 * world->capacity : 8;
  slot *slots = capacity <= SLOT_MASK + 1 ? calloc_vectors(capacity, sizeof *slots) : NULL;
  if (!slots || !contacts_reserve(&world->contacts, capacity)) {
    free(slots);
    return false;
  }
  if (world->slots) memcpy(slots, world->slots, world->slot_count * sizeof *slots);
  free(world->slots);
  world->slots = slots;
  world->capacity = capacity;
  return true;
}

plimsoll_status world_redefine(plimsoll_world *world, body *b, const plimsoll_body_def *def) {
  if (def->hull != b->hull) solver_forget(world->solver, b->outer);
  return body_define(b, def, world->sea);
}

plimsoll_status plimsoll_body_create(plimsoll_world *world, const plimsoll_body_def *def,
                                     plimsoll_body_id *id) {
  if (!world || !id) return PLIMSOLL_INVALID_ARGUMENT;
  uint32_t index = world->first_free;
  while (index < world->slot_count && world->slots[index].body.hull) index++;
  world->first_free = index;
  if (index == world->capacity && !grow_slots(world)) return PLIMSOLL_OUT_OF_MEMORY;
  if (!solver_reserve(&world->solver, index + 1)) return PLIMSOLL_OUT_OF_MEMORY;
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
  solver_forget(world->solver, b->outer);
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
  displacement under = body_displacement(b, &world->around, plimsoll_world_time(world));
  dstore(result->force, b->pressure.force);
  dstore(result->torque, b->pressure.torque);
  dstore(result->center, dadd(b->position, under.center));
  result->volume = under.volume;
  return PLIMSOLL_OK;
}
