#include "harbour.h"

static plimsoll_tier tier_of(harbour *h, plimsoll_body_id id) {
  plimsoll_body_state state = {0};
  CHECK(plimsoll_body_read(h->world, id, &state) == PLIMSOLL_OK);
  return state.tier;
}

/* Five of each, since anchored bodies go four at a time. */
static void every_tier_rides_a_long_wave_at_its_draft(void) {
  harbour h = harbour_open();
  plimsoll_sea_def sea = plimsoll_default_sea_def();
  sea.waves = &(plimsoll_wave){200, 0.02, 30, 0};
  sea.count = 1;
  CHECK(plimsoll_world_set_sea(h.world, &sea, 5) == PLIMSOLL_OK);
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 2, 1, 3);
  plimsoll_body_id ids[15];
  for (int i = 0; i < 15; i++) {
    def.tier = (plimsoll_tier)(i % 3);
    def.motion.position[0] = 20 * i;
    ids[i] = launch(&h, &def);
  }
  plimsoll_world_step(h.world, SECONDS(20));
  plimsoll_pose poses[15];
  CHECK(plimsoll_draw_poses(h.world, 0, ids, 15, poses) == PLIMSOLL_OK);
  for (int i = 0; i < 15; i++) {
    const double *at = poses[i].position;
    plimsoll_sample surface;
    plimsoll_sea_sample(h.sea, plimsoll_world_time(h.world), at[0], at[2], &surface);
    CHECK((int)poses[i].tier == i % 3);
    CHECK_NEAR(at[1] - surface.height, 0.5 - 500 / 1025.0, 0.02);
  }
  harbour_close(&h);
}

static void auto_follows_the_focus_and_the_hand(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 2, 1, 3);
  def.tier = PLIMSOLL_TIER_AUTO;
  plimsoll_body_id box = launch(&h, &def);
  /* Its radius is 1.87 m, and the tiers change at 20 and 60 radii. */
  const double distances[] = {10, 70, 300};
  for (int i = 0; i < 3; i++) {
    plimsoll_world_set_focus(h.world, distances[i], 0, 0);
    plimsoll_world_step(h.world, 10);
    CHECK((int)tier_of(&h, box) == i);
  }
  plimsoll_body_hold(h.world, box, &(plimsoll_grip){.target = {3, 0, 0}});
  plimsoll_world_step(h.world, SECONDS(3));
  CHECK(tier_of(&h, box) == PLIMSOLL_TIER_FULL);
  CHECK_NEAR(now(&h, box).motion.position[0], 3, 0.01);
  harbour_close(&h);
}

static void pontoons_that_meet_do_not_pass_through_each_other(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 2, 1, 3);
  def.tier = PLIMSOLL_TIER_PONTOON;
  plimsoll_body_id struck = launch(&h, &def);
  def.motion.position[0] = -2.5;
  def.motion.velocity[0] = 4;
  plimsoll_body_id striker = launch(&h, &def);
  plimsoll_world_step(h.world, SECONDS(3));
  CHECK(now(&h, struck).motion.position[0] > 0.1);
  CHECK(now(&h, struck).motion.position[0] - now(&h, striker).motion.position[0] > 1.95);
  harbour_close(&h);
}

int main(void) {
  every_tier_rides_a_long_wave_at_its_draft();
  auto_follows_the_focus_and_the_hand();
  pontoons_that_meet_do_not_pass_through_each_other();
  return failures > 0;
}
