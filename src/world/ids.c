/* Finding a body by its id. */
#include "world/world.h"

slot *world_slot(plimsoll_world *world, plimsoll_body_id id) {
  if (!world || (id & SLOT_MASK) >= world->slot_count) return NULL;
  slot *s = world->slots[id & SLOT_MASK];
  return s->body.hull && s->generation == id >> SLOT_BITS ? s : NULL;
}

body *world_body(plimsoll_world *world, plimsoll_body_id id) {
  slot *s = world_slot(world, id);
  return s ? &s->body : NULL;
}

body *world_loaded_body(plimsoll_world *world, plimsoll_body_id id) {
  body *b = world_body(world, id);
  if (b) loads_refresh(b, &world->around, world_time(world));
  return b;
}
