#include "harbour.h"

static plimsoll_sea_def spectral(plimsoll_sea_model model) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.model = model;
  def.spectrum.wind.significant_height = 2;
  def.spectrum.wind.peak_period = 6;
  return def;
}

/* Four standard deviations of the surface, at points that are scattered over 2 km. */
static double surveyed_height(plimsoll_sea *sea, double time) {
  enum { COUNT = 3000 };
  double xz[COUNT][2], heights[COUNT], squares = 0;
  for (int i = 0; i < COUNT; i++) {
    xz[i][0] = 2000 * fmod(i * 0.7548776662, 1);
    xz[i][1] = 2000 * fmod(i * 0.5698402910, 1);
  }
  CHECK(plimsoll_sea_heights(sea, time, xz[0], COUNT, heights) == PLIMSOLL_OK);
  for (int i = 0; i < COUNT; i++) squares += heights[i] * heights[i];
  return 4 * sqrt(squares / COUNT);
}

static void each_model_is_as_high_as_it_says(void) {
  for (plimsoll_sea_model model = PLIMSOLL_MODEL_LAYERED; model <= PLIMSOLL_MODEL_FFT; model++) {
    plimsoll_sea_def def = spectral(model);
    plimsoll_sea *sea = plimsoll_sea_create_from(&def);
    double height = plimsoll_sea_summarise(sea).height;
    if (model != PLIMSOLL_MODEL_LAYERED) CHECK_NEAR(height, 2, 0.02);
    CHECK_NEAR(surveyed_height(sea, 7) / height, 1, 0.06);
    plimsoll_grids grids;
    plimsoll_wave_row rows[PLIMSOLL_MAX_ROWS];
    CHECK(plimsoll_draw_grids(sea, 7, 0, 0, &grids) == (model == PLIMSOLL_MODEL_FFT));
    CHECK((plimsoll_draw_waves(sea, 7, 0, 0, rows) == 0) == (model == PLIMSOLL_MODEL_FFT));
    plimsoll_sea_destroy(sea);
  }
}

static void a_baked_sea_repeats_in_space_and_time(void) {
  plimsoll_sea_def def = spectral(PLIMSOLL_MODEL_SPECTRUM);
  def.bake = (plimsoll_bake){16, 200};
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  plimsoll_sample here, there;
  plimsoll_sea_sample(sea, 3, 5, 7, &here);
  plimsoll_sea_sample(sea, 19, 205, -193, &there);
  CHECK(fabs(here.height) > 0.01);
  CHECK_NEAR(there.height, here.height, 1e-4);
  plimsoll_sea_destroy(sea);
}

static void a_storm_has_the_wind_of_any_time_that_it_is_taken_to(void) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.model = PLIMSOLL_MODEL_SPECTRUM;
  def.spectrum.wind.fetch = 1e5;
  def.spectrum.storm = (double[]){0, 2, 100, 20};
  def.spectrum.storm_count = 2;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  double before = surveyed_height(sea, 0);
  CHECK(plimsoll_sea_advance(sea, 50) == PLIMSOLL_OK);
  CHECK_NEAR(plimsoll_sea_summarise(sea).wind, 11, 1e-12);
  plimsoll_world_def setting = plimsoll_default_world_def(sea);
  setting.time = 1e4;
  plimsoll_world *world = plimsoll_world_create(&setting);
  CHECK(before < 0.3 && surveyed_height(sea, 1e4) > 3);
  plimsoll_world_destroy(world);
  plimsoll_sea_destroy(sea);
}

static void the_pressure_on_a_beach_is_that_of_its_depth(void) {
  harbour h = harbour_open();
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.beach = (double[]){-100, 10, 0, 0};
  def.beach_count = 2;
  CHECK(plimsoll_world_set_sea(h.world, &def, 0) == PLIMSOLL_OK);
  plimsoll_water water;
  plimsoll_beach_table table;
  CHECK(plimsoll_world_water(h.world, -50, -4, 0, &water) == PLIMSOLL_OK);
  CHECK_NEAR(water.pressure, 1025 * 9.81 * 4, 1e-6);
  CHECK(plimsoll_draw_beach(h.sea, &table) && table.floats[0] == 10);
  harbour_close(&h);
}

static void a_definition_that_would_be_half_ignored_is_refused(void) {
  plimsoll_sea_def bad[6];
  for (int i = 0; i < 6; i++) bad[i] = spectral(PLIMSOLL_MODEL_SPECTRUM);
  bad[0].spectrum.wind.wind_speed = 10;
  bad[1].spectrum.wind.peak_period = 0;
  bad[2].spectrum.swell.wind_speed = 10;
  bad[3].spectrum.storm = (double[]){0, 5};
  bad[3].spectrum.storm_count = 1;
  bad[4].beach = bad[5].beach = (double[]){0, 5, 0, 1};
  bad[4].beach_count = 2;
  bad[5].beach_count = 1;
  bad[5].bake = (plimsoll_bake){16, 200};
  for (int i = 0; i < 6; i++) CHECK(!plimsoll_sea_create_from(&bad[i]));
}

int main(void) {
  each_model_is_as_high_as_it_says();
  a_baked_sea_repeats_in_space_and_time();
  a_storm_has_the_wind_of_any_time_that_it_is_taken_to();
  the_pressure_on_a_beach_is_that_of_its_depth();
  a_definition_that_would_be_half_ignored_is_refused();
  return failures > 0;
}
