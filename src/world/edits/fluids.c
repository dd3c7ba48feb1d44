/* Layers on a world's water, and a wall across it. */
#include "world/world.h"

static bool are_same(const strata *a, const strata *b) {
  return a->count == b->count && ALL_EQUAL(a->fluids, b->fluids) && ALL_EQUAL(a->depths, b->depths);
}

plimsoll_status plimsoll_world_set_layers(plimsoll_world *world, const plimsoll_layers *layers) {
  if (!world || !layers || layers->count > PLIMSOLL_MAX_LAYERS ||
      (layers->count > 0 && (!layers->layers || sea_reach(world->sea) > 0)))
    return PLIMSOLL_INVALID_ARGUMENT;
  strata next = {.count = layers->count};
  double depth = 0;
  for (uint32_t i = 0; i < next.count; i++) {
    const plimsoll_layer *l = &layers->layers[i];
    const double under = i + 1 < next.count ? l[1].density : world->density_target;
    if (!is_positive(l->density) || !is_positive(l->viscosity) || !is_positive(l->thickness) ||
        l->density > under)
      return PLIMSOLL_INVALID_ARGUMENT;
    next.fluids[i] = (fluid){l->density, l->viscosity};
    next.depths[i] = depth += l->thickness;
    next.bottoms[i] = -depth;
  }
  if (are_same(&next, &world->around.strata)) return PLIMSOLL_OK;
  world->around.strata = next;
  /* Water that was still on its way to its density could be lighter than they are. */
  if (next.count > 0) plimsoll_world_set_water_density(world, world->density_target, 0);
  EACH_BODY (&world->slots, b) {
    b->flow.ambient.mixture = (fluid){0};
    tier_choose(b);
  }
  world_invalidate_bodies(world);
  tank_disturb(world);
  return PLIMSOLL_OK;
}

double plimsoll_world_interface(const plimsoll_world *world, uint32_t layer) {
  return world && layer < world->around.strata.count ? world->around.strata.bottoms[layer] : NAN;
}

plimsoll_status plimsoll_world_set_wall(plimsoll_world *world, double x) {
  if (!world || !(x > -INFINITY)) return PLIMSOLL_INVALID_ARGUMENT;
  const sea_site *site = world->around.site;
  if (x == site->wall) return PLIMSOLL_OK;
  if (in_tank(&world->around) || site->beach->count > 0 || site->current.velocity[0] != 0)
    return PLIMSOLL_INVALID_ARGUMENT;
  sea_set_wall(world->sea, x);
  world_note_jump(world);
  EACH_BODY (&world->slots, b) {
    body_suit_sea(b);
    tier_choose(b);
  }
  return PLIMSOLL_OK;
}
