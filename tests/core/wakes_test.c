/* Wakes and whitecaps under the sanitizers. tests/validation/wakes.js checks their numbers. */
#include "harbour.h"

static int count_wakes(harbour *h) {
  int count = 0;
  for (uint32_t i = 0; i <= PLIMSOLL_MAX_WAKES; i++) {
    plimsoll_wake drawn;
    if (!plimsoll_draw_wake(h->sea, i, plimsoll_world_time(h->world), &drawn)) continue;
    for (uint32_t n = 0; n < drawn.texel_count; n++)
      CHECK(fabs(drawn.heights[n] * drawn.cell) <= 1.1 * drawn.reach);
    count++;
  }
  return count;
}

static void bodies_of_any_size_and_speed_stay_within_their_patches(void) {
  harbour h = harbour_open();
  CHECK(plimsoll_world_set_physics(h.world, &(plimsoll_physics){.wakes = true}) == PLIMSOLL_OK);
  const double sizes[] = {0.01, 1, 2, 300}, speeds[] = {0, 900, -40, 5};
  for (int i = 0; i < 4; i++) {
    plimsoll_body_def def =
        body_of_shape(&h, PLIMSOLL_SHAPE_BOX, sizes[i], sizes[i] / 4, sizes[i] / 2);
    def.motion.position[2] = i < 3 ? 3 * i : -1e7;
    def.motion.position[1] = sizes[i] / 10;
    def.motion.velocity[0] = speeds[i];
    launch(&h, &def);
  }
  plimsoll_world_step(h.world, 25);
  CHECK(count_wakes(&h) >= 2);
  CHECK(plimsoll_world_set_physics(h.world, &(plimsoll_physics){0}) == PLIMSOLL_OK);
  plimsoll_world_step(h.world, 2);
  CHECK(count_wakes(&h) == 0);
  harbour_close(&h);
}

static void whitecaps_are_drawn_anywhere(void) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.model = PLIMSOLL_MODEL_FFT;
  def.spectrum.wind.wind_speed = 40;
  def.spectrum.wind.fetch = 1e5;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  plimsoll_whitecaps drawn = {0};
  CHECK(plimsoll_draw_whitecaps(sea, 1e9, -1e12, 3e5, &drawn));
  CHECK(drawn.crest_count > 0 && drawn.between >= 0 && drawn.between <= 1);
  CHECK(!plimsoll_draw_whitecaps(sea, NAN, 0, 0, &drawn));
  plimsoll_sea_destroy(sea);
}

int main(void) {
  bodies_of_any_size_and_speed_stay_within_their_patches();
  whitecaps_are_drawn_anywhere();
  return failures > 0;
}
