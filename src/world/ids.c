/* Finding a body by its id. */
#include "world/world.h"

slot *world_slot(plimsoll_world *world, plimsoll_body_id id) {
  return world ? slots_find(&world->slots, id) : NULL;
}

body *world_body(plimsoll_world *world, plimsoll_body_id id) {
  slot *s = world_slot(world, id);
  return s ? &s->body : NULL;
}

body *world_loaded_body(plimsoll_world *world, plimsoll_body_id id) {
  body *b = world_body(world, id);
  if (b) body_read(b, world_time(world));
  return b;
}
