/* Saving a world and its sea, and going back to them. */
#include "world/world.h"

typedef struct heading {
  const plimsoll_world *world;
  size_t size;
} heading;

static size_t save(plimsoll_world *world, unsigned char *out) {
  size_t size = sizeof(heading);
  size += ledger_save(world->blocks, out ? out + size : NULL);
  return size + sea_save(world->sea, out ? out + size : NULL);
}

size_t plimsoll_world_snapshot(plimsoll_world *world, uint8_t *buffer, size_t capacity) {
  if (!world) return 0;
  solves_limit(world->solves);
  const heading head = {world, save(world, NULL)};
  if (!buffer || capacity < head.size) return head.size;
  memcpy(buffer, &head, sizeof head);
  return save(world, buffer);
}

plimsoll_status plimsoll_world_restore(plimsoll_world *world, const uint8_t *snapshot,
                                       size_t size) {
  heading head;
  if (!world || !snapshot || size < sizeof head) return PLIMSOLL_INVALID_ARGUMENT;
  memcpy(&head, snapshot, sizeof head);
  if (head.world != world || head.size > size) return PLIMSOLL_INVALID_ARGUMENT;
  /* It only ever grows, so it has room for any earlier body. */
  const flow_scratch scratch = world->scratch;
  const unsigned char *rest = ledger_restore(world->blocks, snapshot + sizeof head);
  world->scratch = scratch;
  sea_restore(world->sea, rest);
  return PLIMSOLL_OK;
}
