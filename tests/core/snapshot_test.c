#include <stdlib.h>

#include "harbour.h"

typedef struct snapshot {
  uint8_t *bytes;
  size_t size;
} snapshot;

static snapshot take(harbour *h) {
  const size_t size = plimsoll_world_snapshot(h->world, NULL, 0);
  const snapshot s = {malloc(size), size};
  CHECK(plimsoll_world_snapshot(h->world, s.bytes, size) == size);
  return s;
}

/* Makes every list of the world grow, frees what it had, and returns where the first body ends. */
static double upheaval(harbour *h, plimsoll_body_id first, plimsoll_body_def def) {
  plimsoll_world_step(h->world, 5);
  for (int i = 1; i <= 10; i++) {
    def.motion.position[0] = 3 * i;
    const plimsoll_body_id id = launch(h, &def);
    plimsoll_line_def line = plimsoll_default_line_def();
    plimsoll_line_id made = 0;
    line.from = (plimsoll_line_end){.body = first};
    line.to = (plimsoll_line_end){.body = id};
    CHECK(plimsoll_line_create(h->world, &line, &made) == PLIMSOLL_OK);
  }
  plimsoll_world_set_physics(h->world, &(plimsoll_physics){0});
  plimsoll_world_step(h->world, 5);
  const double height = now(h, first).motion.position[1];
  plimsoll_body_destroy(h->world, first);
  return height;
}

static void a_world_goes_on_alike_from_a_snapshot_whatever_was_freed_since(void) {
  harbour h = harbour_open(), other = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 1, 0.5, 1);
  def.motion.velocity[1] = -2;
  plimsoll_world_set_physics(h.world, &(plimsoll_physics){.wakes = true});
  const plimsoll_body_id first = launch(&h, &def);
  plimsoll_world_step(h.world, 5);
  const snapshot early = take(&h);
  const double height = upheaval(&h, first, def);
  const snapshot late = take(&h);
  for (int i = 0; i < 2; i++) {
    CHECK(plimsoll_world_restore(h.world, early.bytes, early.size) == PLIMSOLL_OK);
    CHECK(upheaval(&h, first, def) == height);
    CHECK(plimsoll_world_restore(h.world, late.bytes, late.size) == PLIMSOLL_OK);
    plimsoll_world_step(h.world, 1);
  }
  CHECK(plimsoll_world_restore(h.world, late.bytes, late.size - 1) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK(plimsoll_world_restore(other.world, late.bytes, late.size) == PLIMSOLL_INVALID_ARGUMENT);
  free(early.bytes);
  free(late.bytes);
  harbour_close(&h);
  harbour_close(&other);
}

int main(void) {
  a_world_goes_on_alike_from_a_snapshot_whatever_was_freed_since();
  return failures > 0;
}
