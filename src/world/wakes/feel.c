/* Which patches a body feels: all that it is near, but for its own. Its own waves are already in
 * its added mass, its damping and its resistance. */
#include "world/tiers/cheap.h"
#include "world/world.h"

/* Waves that are under this share of a body's radius are not worth sampling for. */
#define LEAST_HEIGHT 1e-4
/* A patch is felt by half when k times the gap between a body's samples is this. Much shorter waves
 * would cancel out along its sides, where so few samples would take them for long ones. */
#define RESOLVED 2.5
#define LEAST_SHARE 0.02

static double gap_between_samples(const body *b) {
  if (!is_cheap(b)) return b->immersion.fine->longest_edge * b->scale;
  return (b->tier.now == PLIMSOLL_TIER_PONTOON ? 1 : 1.5) * b->radius;
}

static wake_view felt_by(const plimsoll_world *world, const body *b) {
  wake_view view = {0};
  const double reach = sea_reach(world->sea);
  for (int i = 0; i < MAX_WAKES && !b->shelter.within; i++) {
    const wake *w = &world->around.wakes->patches[i];
    const double height = w->peak * w->cell, k = w->k / w->cell;
    if (!w->live || b->wake.made >> i & 1 || height < LEAST_HEIGHT * b->radius ||
        wake_distance(w, world->around.wakes->site, world_time(world), b->position) >
            b->radius + reach ||
        k * (b->position.y - world->around.basin.level + b->radius + reach) < -8)
      continue;
    const double coarse = k * gap_between_samples(b) / RESOLVED;
    const double share = (1 + LEAST_SHARE) / (1 + cube(coarse) * coarse) - LEAST_SHARE;
    if (share <= 0) continue;
    view.shares[i] = (float)share;
    view.reach += (float)(share * height);
  }
  return view;
}

void wakes_advance(plimsoll_world *world) {
  const surroundings *around = &world->around;
  wakes_step(world->around.wakes, world_time(world), TICK, around->viscosity / around->density);
  for (uint32_t i = 0; i < world->slot_count; i++) {
    body *b = &world->slots[i]->body;
    if (!b->hull) continue;
    b->wake.felt = felt_by(world, b);
    immersion_suit_wakes(b);
  }
}

bool wakes_allow(plimsoll_world *world, bool allowed) {
  if (allowed == (world->around.wakes != NULL)) return true;
  world->around.wakes = sea_allow_wakes(world->sea, allowed);
  for (uint32_t i = 0; i < world->slot_count; i++) {
    body *b = &world->slots[i]->body;
    b->wake = (wake_state){0};
    if (b->hull) immersion_suit_sea(b, &world->around);
  }
  return allowed == (world->around.wakes != NULL);
}
