/* The settings of a world in plimsoll.h. */
#include "released.h"

static void check_water(void) {
  plimsoll_sea *sea = plimsoll_sea_create(NULL, 0, G);
  plimsoll_world_def setting = plimsoll_default_world_def(sea);
  TRUE(setting.sea == sea && setting.water_density == 1025 && setting.time == 0);
  setting.time = 100;
  plimsoll_world *world = plimsoll_world_create(&setting);
  plimsoll_world_step(world, SECOND / 2);
  NEAR(plimsoll_world_time(world), 100.5, 1e-6);

  plimsoll_water water = {0};
  OK(plimsoll_world_set_water_density(world, 800, 0));
  OK(plimsoll_world_set_current(world, &(plimsoll_current){.velocity = {2, 1}}, true));
  OK(plimsoll_world_water(world, 0, -2, 0, &water));
  NEAR(water.pressure, 800 * G * 2, 1);
  VECTOR(water.velocity, 2, 0, 1, 1e-6);
  NEAR(plimsoll_sea_current(sea).shift[0], -201, 1e-6);

  plimsoll_sea_def waves = plimsoll_default_sea_def();
  waves.waves = &(plimsoll_wave){.wavelength = 20 * PI, .steepness = 0.01};
  waves.count = 1;
  OK(plimsoll_world_set_sea(world, &waves, 1));
  plimsoll_world_step(world, 2 * SECOND);
  NEAR(plimsoll_sea_summarise(sea).height, 0.4 / sqrt(2), 0.005);

  plimsoll_physics physics = {0};
  TRUE(physics.pressure == PLIMSOLL_PRESSURE_WAVE && physics.inversion == PLIMSOLL_INVERSION_FULL);
  physics.pressure = PLIMSOLL_PRESSURE_SURFACE;
  physics.inversion = PLIMSOLL_INVERSION_NEWTON;
  physics.inversion_steps = 100;
  OK(plimsoll_world_set_physics(world, &physics));
  physics.inversion = PLIMSOLL_INVERSION_FIXED_POINT;
  physics.inversion_steps = 101;
  SAME(plimsoll_world_set_physics(world, &physics), PLIMSOLL_INVALID_ARGUMENT);
  OK(plimsoll_world_set_viscosity(world, 1.49));
  SAME(plimsoll_world_set_viscosity(world, -1), PLIMSOLL_INVALID_ARGUMENT);
  OK(plimsoll_world_set_air_pressure(world, 90000));
  SAME(plimsoll_world_set_air_pressure(world, -1), PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_world_destroy(world);
  plimsoll_sea_destroy(sea);
}

/* The end of a box has a drag coefficient near 1. */
static void check_air(void) {
  const barge it = launch(NULL, 50);
  VECTOR(forces_on(it).air.force, 0, 0, 0, 0);
  OK(plimsoll_world_set_air(it.world, &(plimsoll_air){.density = 1.2, .wind = {10, 0}}));
  NEAR(forces_on(it).air.force[0], 0.5 * 1.2 * 100 * 2, 60);
  scrap(it);
}

static void check_tiers(void) {
  const barge it = launch(NULL, 0.1);
  const plimsoll_tier asked[] = {PLIMSOLL_TIER_PONTOON, PLIMSOLL_TIER_ANCHORED, PLIMSOLL_TIER_AUTO};
  plimsoll_body_def def;
  plimsoll_body_state state = {0};
  for (int i = 0; i < 3; i++) {
    OK(plimsoll_body_get(it.world, it.id, &def));
    def.tier = asked[i];
    OK(plimsoll_body_set(it.world, it.id, &def, PLIMSOLL_KEEP_ALL));
    plimsoll_world_step(it.world, 5 * SECOND);
    OK(plimsoll_body_read(it.world, it.id, &state));
    SAME(state.tier, i < 2 ? asked[i] : PLIMSOLL_TIER_FULL);
  }
  OK(plimsoll_world_set_focus(it.world, 1e5, 0, 0));
  plimsoll_world_step(it.world, 5 * SECOND);
  OK(plimsoll_body_read(it.world, it.id, &state));
  SAME(state.tier, PLIMSOLL_TIER_ANCHORED);
  scrap(it);
}

/* The level rises by the barge's 3.2 m^3, less what has spilled, over the tank's 32 m^2. */
static void check_tank(void) {
  const barge it = launch(NULL, 0.15);
  const plimsoll_tank tank = {.length = 8, .width = 4, .rim = INFINITY, .spilled = 1.6};
  SAME(plimsoll_world_set_tank(it.world, &tank), PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_sea_def bed = plimsoll_default_sea_def();
  bed.depth = 2;
  OK(plimsoll_world_set_sea(it.world, &bed, 0));
  OK(plimsoll_world_set_tank(it.world, &tank));
  plimsoll_world_step(it.world, 2 * SECOND);
  const plimsoll_fill fill = plimsoll_world_fill(it.world);
  VECTOR(((double[]){fill.level, fill.spilled, fill.brimming}), 0.05, 1.6, 0, 0.002);
  OK(plimsoll_world_set_tank(it.world, NULL));
  SAME(plimsoll_world_fill(it.world).level, 0);
  scrap(it);
}

void check_worlds(void) {
  check_water();
  check_air();
  check_tiers();
  check_tank();
}
