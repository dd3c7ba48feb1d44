#include "harbour.h"

/* At 3,280 kg it draws 0.4 m, with its centre of mass 0.3 m over the keel. */
static plimsoll_body_def loaded_tub(harbour *h, const char *file) {
  plimsoll_body_def def = body_of_file(h, file);
  const plimsoll_loading loading = {.mass = 3280, .center_of_mass = (double[]){0, 0.3, 0}};
  CHECK(plimsoll_weigh(&def, &loading, NULL) == PLIMSOLL_OK);
  def.motion.position[1] = -0.1;
  return def;
}

static double draft_of(harbour *h, plimsoll_body_id tub) {
  return 0.3 - now(h, tub).motion.position[1];
}

static void a_tub_denser_than_water_floats_on_its_air(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = loaded_tub(&h, TUB);
  CHECK(def.mass > 3 * 1025 * plimsoll_hull_volume(def.hull));
  def.motion.position[1] = 0.1;
  plimsoll_body_id tub = launch(&h, &def);
  plimsoll_world_step(h.world, SECONDS(30));
  CHECK_NEAR(draft_of(&h, tub), 0.4, 0.001);
  CHECK(now(&h, tub).flooded_volume == 0);
  harbour_close(&h);
}

static void water_aboard_sinks_it_by_its_own_volume_until_it_is_bailed(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = loaded_tub(&h, TUB);
  def.flooded_volume = 0.8;
  plimsoll_body_id tub = launch(&h, &def);
  plimsoll_world_step(h.world, SECONDS(30));
  CHECK_NEAR(draft_of(&h, tub), 0.4 + 0.8 / 8, 0.001);
  plimsoll_flood water;
  CHECK(plimsoll_draw_flood(h.world, tub, 0, &water) == PLIMSOLL_OK);
  CHECK_NEAR(water.capacity, TUB_CAPACITY, 1e-9);
  CHECK_NEAR(water.level, 0.05 + 0.8 / (3.9 * 1.9) - 0.3, 0.001);
  CHECK(plimsoll_draw_flood(h.world, tub, 1, &water) == PLIMSOLL_INVALID_ARGUMENT);

  def.flooded_volume = 0;
  plimsoll_body_set(h.world, tub, &def, PLIMSOLL_KEEP_ALL);
  CHECK_NEAR(now(&h, tub).flooded_volume, 0.8, 1e-12);
  plimsoll_body_set(h.world, tub, &def, PLIMSOLL_KEEP_POSITION);
  plimsoll_world_step(h.world, SECONDS(30));
  CHECK_NEAR(draft_of(&h, tub), 0.4, 0.001);
  harbour_close(&h);
}

static void an_overloaded_tub_fills_and_sinks(const char *file, bool open, double capacity) {
  harbour h = harbour_open();
  plimsoll_body_def def = loaded_tub(&h, file);
  def.mass = 9000;
  def.open = open;
  plimsoll_body_id tub = launch(&h, &def);
  plimsoll_world_step(h.world, SECONDS(10));
  CHECK_NEAR(now(&h, tub).flooded_volume, capacity, 0.01 * 8);
  CHECK(draft_of(&h, tub) > 2);
  harbour_close(&h);
}

static void a_dry_tub_carries_the_weight_of_its_cargo(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = loaded_tub(&h, TUB),
                    crate = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 1, 0.4, 1);
  crate.mass = 410;
  crate.motion.position[1] = -0.14;
  plimsoll_body_id tub = launch(&h, &def);
  launch(&h, &crate);
  plimsoll_world_step(h.world, SECONDS(30));
  CHECK_NEAR(draft_of(&h, tub), (3280 + 410) / (1025.0 * 8), 0.002);
  harbour_close(&h);
}

int main(void) {
  a_tub_denser_than_water_floats_on_its_air();
  water_aboard_sinks_it_by_its_own_volume_until_it_is_bailed();
  an_overloaded_tub_fills_and_sinks(TUB, false, TUB_CAPACITY);
  an_overloaded_tub_fills_and_sinks(TUB_OUTSIDE, true, 8);
  an_overloaded_tub_fills_and_sinks(TUB_OUTSIDE, false, 0);
  a_dry_tub_carries_the_weight_of_its_cargo();
  return failures > 0;
}
