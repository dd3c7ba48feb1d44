/* A world's life, and its settings. */
#include "world/world.h"

enum { MAX_INVERSION_STEPS = 100 };

plimsoll_world_def plimsoll_default_world_def(plimsoll_sea *sea) {
  return (plimsoll_world_def){.sea = sea, .water_density = SEA_WATER_DENSITY};
}

plimsoll_world *plimsoll_world_create(const plimsoll_world_def *def) {
  if (!def || !def->sea || !is_positive(def->water_density) || !isfinite(def->time)) return NULL;
  ledger *blocks = ledger_create();
  plimsoll_world *world = blocks ? ledger_calloc(blocks, 1, sizeof *world) : NULL;
  if (!world) {
    ledger_destroy(blocks);
    return NULL;
  }
  world->blocks = blocks;
  world->sea = def->sea;
  world->around = (surroundings){.sea = def->sea,
                                 .site = sea_site_of(def->sea),
                                 .water = {def->water_density, SEA_WATER_VISCOSITY},
                                 .air_pressure = STANDARD_ATMOSPHERE,
                                 .air = {.density = AIR_DENSITY}};
  world->start = def->time;
  plimsoll_sea_advance(def->sea, def->time);
  world->density_target = def->water_density;
  return world;
}

void plimsoll_world_destroy(plimsoll_world *world) {
  if (!world) return;
  if (world->around.wakes) sea_allow_wakes(world->sea, false);
  if (in_tank(&world->around)) sea_set_basin(world->sea, (sea_basin){0});
  if (has_wall(world->around.site)) sea_set_wall(world->sea, INFINITY);
  scratch_release(&world->scratch);
  ledger_destroy(world->blocks);
}

double plimsoll_world_time(const plimsoll_world *world) { return world_time(world); }

/* Its ticks must fit a counter. */
static bool is_blend(double seconds) {
  return seconds >= 0 && seconds * PLIMSOLL_TICKS_PER_SECOND < UINT32_MAX;
}

void world_invalidate_bodies(plimsoll_world *world) {
  EACH_BODY (&world->slots, b) body_invalidate(b);
}

void world_note_jump(plimsoll_world *world) {
  world_invalidate_bodies(world);
  EACH_BODY (&world->slots, b) b->tier.primed = false;
}

static bool suits_walls_and_layers(const plimsoll_world *world, const plimsoll_sea_def *def) {
  const surroundings *around = &world->around;
  const bool calm = def->model == PLIMSOLL_MODEL_GERSTNER && def->count == 0;
  if (def->beach_count > 0 && (in_tank(around) || has_wall(around->site))) return false;
  if (!in_tank(around)) return calm || around->strata.count == 0;
  return calm && isfinite(def->depth) &&
         world->tank.spilled <= def->depth * world->tank.length * world->tank.width;
}

plimsoll_status plimsoll_world_set_sea(plimsoll_world *world, const plimsoll_sea_def *def,
                                       double blend) {
  if (!world || !is_blend(blend)) return PLIMSOLL_INVALID_ARGUMENT;
  if (def && !suits_walls_and_layers(world, def)) return PLIMSOLL_INVALID_ARGUMENT;
  if (sea_is(world->sea, def)) return PLIMSOLL_OK;
  plimsoll_status status = sea_set(world->sea, def, world_time(world), blend);
  if (status != PLIMSOLL_OK) return status;
  if (blend < TICK) world_note_jump(world);
  EACH_BODY (&world->slots, b) body_suit_sea(b);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_world_set_water_density(plimsoll_world *world, double density,
                                                 double blend) {
  if (!world || !is_positive(density) || !is_blend(blend)) return PLIMSOLL_INVALID_ARGUMENT;
  const strata *layers = &world->around.strata;
  if (layers->count > 0 && density < layers->fluids[layers->count - 1].density)
    return PLIMSOLL_INVALID_ARGUMENT;
  if (density == world->density_target && world->density_ticks == 0) return PLIMSOLL_OK;
  EACH_BODY (&world->slots, b) solves_review(&b->flow.solves);
  world->density_target = density;
  world->density_ticks = (uint32_t)(blend * PLIMSOLL_TICKS_PER_SECOND);
  if (world->density_ticks > 0) return PLIMSOLL_OK;
  world->around.water.density = density;
  world_invalidate_bodies(world);
  return PLIMSOLL_OK;
}

double plimsoll_world_water_density(const plimsoll_world *world) {
  return world->around.water.density;
}

plimsoll_status plimsoll_world_set_viscosity(plimsoll_world *world, double viscosity) {
  if (!world || !is_positive(viscosity)) return PLIMSOLL_INVALID_ARGUMENT;
  if (viscosity == world->around.water.viscosity) return PLIMSOLL_OK;
  world->around.water.viscosity = viscosity;
  world_invalidate_bodies(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_world_set_air_pressure(plimsoll_world *world, double pressure) {
  if (!world || !is_positive(pressure)) return PLIMSOLL_INVALID_ARGUMENT;
  if (pressure == world->around.air_pressure) return PLIMSOLL_OK;
  /* Trapped air is kept as its volume at the surface, and there is still as much of it. The
   * next tick vents any that is not trapped. */
  EACH_BODY (&world->slots, b) {
    for (int n = 0; n < b->state.hull->hollow_count; n++) {
      if (!is_sealed(&b->state.hull->hollows[n]))
        b->loads.flood.in[n].air *= world->around.air_pressure / pressure;
    }
  }
  world->around.air_pressure = pressure;
  world_invalidate_bodies(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_world_set_current(plimsoll_world *world, const plimsoll_current *current,
                                           bool keep_surface) {
  if (!world || !current || !all_finite(current->velocity, 2) || !all_finite(current->shift, 2))
    return PLIMSOLL_INVALID_ARGUMENT;
  if (in_tank(&world->around) && (current->velocity[0] != 0 || current->velocity[1] != 0))
    return PLIMSOLL_INVALID_ARGUMENT;
  if (has_wall(world->around.site) && current->velocity[0] != 0) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_current before = plimsoll_sea_current(world->sea);
  plimsoll_current next = *current;
  for (int i = 0; i < 2 && keep_surface; i++)
    next.shift[i] = before.shift[i] + world_time(world) * (before.velocity[i] - next.velocity[i]);
  if (ALL_EQUAL(next, before)) return PLIMSOLL_OK;
  sea_set_current(world->sea, &next);
  world_note_jump(world);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_world_set_air(plimsoll_world *world, const plimsoll_air *air) {
  if (!world || !air || !is_amount(air->density) || !all_finite(air->wind, 2))
    return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_air *own = &world->around.air;
  if (air->density == own->density && air->wind[0] == own->wind[0] &&
      air->wind[1] == own->wind[1] && air->buoyancy == own->buoyancy)
    return PLIMSOLL_OK;
  world->around.air = *air;
  world_invalidate_bodies(world);
  EACH_BODY (&world->slots, b) tier_choose(b);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_world_set_focus(plimsoll_world *world, double x, double y, double z) {
  dvec3 focus = dvec(x, y, z);
  if (!world || !all_finite(focus.raw, 3)) return PLIMSOLL_INVALID_ARGUMENT;
  world->around.focus = focus;
  return PLIMSOLL_OK;
}

/* False when memory runs out. */
static bool allow_wakes(plimsoll_world *world, bool allowed) {
  if (allowed == (world->around.wakes != NULL)) return true;
  world->around.wakes = sea_allow_wakes(world->sea, allowed);
  wakes_forget(&world->slots);
  return allowed == (world->around.wakes != NULL);
}

plimsoll_status plimsoll_world_set_physics(plimsoll_world *world, const plimsoll_physics *physics) {
  if (!world || !physics || (unsigned)physics->pressure > PLIMSOLL_PRESSURE_SURFACE ||
      (unsigned)physics->inversion > PLIMSOLL_INVERSION_NEWTON ||
      physics->inversion_steps > MAX_INVERSION_STEPS)
    return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_physics *own = &world->physics;
  if (physics->pressure == own->pressure && physics->inversion == own->inversion &&
      physics->inversion_steps == own->inversion_steps && physics->wakes == own->wakes)
    return PLIMSOLL_OK;
  if (!allow_wakes(world, physics->wakes)) return PLIMSOLL_OUT_OF_MEMORY;
  world->physics = *physics;
  /* Bodies feel an inexact surface only through the rule that asks for its height. */
  world->around.rule = physics->inversion ? PLIMSOLL_PRESSURE_SURFACE : physics->pressure;
  sea_set_inversion(world->sea, physics->inversion, (int)physics->inversion_steps);
  world_note_jump(world);
  return PLIMSOLL_OK;
}
