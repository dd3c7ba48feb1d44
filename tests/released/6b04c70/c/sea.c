/* The seas, hulls and shapes of plimsoll.h. */
#include "released.h"

/* After 3 s, the crest that began at z = 0 has travelled at the speed of linear theory. */
static void check_crest(plimsoll_sea *sea, double gravity, double depth) {
  const double k = 2 * PI / 40;
  const double z = 3 * sqrt(gravity * tanh(k * depth) / k);
  const double xz[] = {0, z, 5, z + 20};
  double heights[2] = {0};
  OK(plimsoll_sea_heights(sea, 3, xz, 2, heights));
  NEAR(heights[0], 0.005 / k, 0.001);
  NEAR(heights[1], -0.005 / k, 0.001);
  SAME(plimsoll_sea_heights(sea, NAN, xz, 2, heights), PLIMSOLL_INVALID_ARGUMENT);

  plimsoll_sample samples[3] = {0};
  OK(plimsoll_sea_samples(sea, 3, xz, 2, samples));
  OK(plimsoll_sea_sample(sea, 3, 0, z, &samples[2]));
  NEAR(samples[1].height, -0.005 / k, 0.001);
  VECTOR(samples[2].normal, 0, 1, 0, 0.001);
  NEAR(samples[2].jacobian, 1 - 0.005 / tanh(k * depth), 0.001);
  SAME(samples[2].foam, 0);
  SAME(plimsoll_sea_depth(sea, 0, 0), depth);
  double phases[PLIMSOLL_MAX_WAVES] = {0};
  SAME(plimsoll_sea_phases(sea, phases), 1);
  NEAR(phases[0], 90, 1e-4);
  plimsoll_sea_destroy(sea);
}

static void check_gerstner(void) {
  const plimsoll_wave wave = {.wavelength = 40, .steepness = 0.005, .direction = 90, .phase = 90};
  check_crest(plimsoll_sea_create(&wave, 1, 4), 4, INFINITY);

  plimsoll_sea_def def = plimsoll_default_sea_def();
  SAME(def.model, PLIMSOLL_MODEL_GERSTNER);
  SAME(def.count, 0);
  SAME(def.gravity, G);
  SAME(def.depth, INFINITY);
  def.waves = &wave;
  def.count = 1;
  check_crest(plimsoll_sea_create_from(&def), G, INFINITY);
  def.depth = 4;
  check_crest(plimsoll_sea_create_from(&def), G, 4);
  def.gravity = -1;
  TRUE(plimsoll_sea_create_from(&def) == NULL);
}

static plimsoll_sea_summary summary_of(const plimsoll_sea_def *def) {
  plimsoll_sea *sea = plimsoll_sea_create_from(def);
  const plimsoll_sea_summary summary = plimsoll_sea_summarise(sea);
  plimsoll_sea_destroy(sea);
  return summary;
}

static void check_spectra(void) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.spectrum.wind.significant_height = 2;
  def.spectrum.wind.peak_period = 7;
  def.spectrum.wind.gamma = 3.3;
  def.spectrum.wind.direction = 10;
  def.spectrum.wind.spread = 25;
  def.spectrum.swell.significant_height = 1;
  def.spectrum.swell.peak_period = 12;
  def.spectrum.choppiness = 1;
  def.spectrum.seed = 4;
  def.model = PLIMSOLL_MODEL_FFT;
  NEAR(summary_of(&def).height, sqrt(5), 0.1);
  def.model = PLIMSOLL_MODEL_SPECTRUM;
  const plimsoll_sea_summary summary = summary_of(&def);
  NEAR(summary.height, sqrt(5), 0.1);
  TRUE(summary.period > 5 && summary.period < 14 && summary.depth == INFINITY);
  TRUE(summary.reach > 1 && summary.steepness > 0 && summary.foam_start > summary.foam_full);

  def = plimsoll_default_sea_def();
  def.model = PLIMSOLL_MODEL_SPECTRUM;
  def.spectrum.wind.wind_speed = 10;
  def.spectrum.wind.fetch = 50000;
  NEAR(summary_of(&def).wind, 10, 1e-6);
  def.spectrum.storm = (const double[]){0, 4, 100, 20};
  def.spectrum.storm_count = 2;
  def.beach = (const double[]){-100, 20, 100, 0};
  def.beach_count = 2;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  OK(plimsoll_sea_advance(sea, 100));
  NEAR(plimsoll_sea_summarise(sea).wind, 20, 0.01);
  NEAR(plimsoll_sea_depth(sea, 0, 0), 10, 0.01);
  plimsoll_sea_destroy(sea);
}

static void check_layers(void) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.model = PLIMSOLL_MODEL_LAYERED;
  plimsoll_layered *it = &def.layered;
  TRUE(it->size == 8 && it->length_scale == 1 && it->speed_scale == 1 && it->choppiness == 3);
  TRUE(it->direction == 0 && it->foam_bias > 0 && it->foam_gain == 1 && isfinite(it->phases[0]));
  const plimsoll_wave_group swell = it->groups[0];
  TRUE(swell.wavelength == 160 && swell.amplitude == 1 && swell.steepness == 1);
  TRUE(swell.direction == 0 && swell.fan == 50);
  const double height = summary_of(&def).height;
  it->amplitude_scale = 0.5;
  NEAR(summary_of(&def).height / height, 0.5, 0.05);

  def.bake.loop = 16;
  def.bake.patch = 163.84;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  plimsoll_sample here = {0}, later = {0};
  OK(plimsoll_sea_sample(sea, 1, 2, 3, &here));
  OK(plimsoll_sea_sample(sea, 17, 165.84, 3, &later));
  NEAR(later.height, here.height, 0.001);
  plimsoll_sea_destroy(sea);
}

/* The box is centred on (2, 1.25, 1) and the water is at y = 1, so 0.25 m of it is wet. */
static void check_buoyancy(void) {
  const plimsoll_surface box = box_surface();
  TRUE(plimsoll_hull_create(box.positions, 8, box.indices, 10) == NULL);
  plimsoll_hull *hull = plimsoll_hull_create(box.positions, 8, box.indices, 12);
  NEAR(plimsoll_hull_volume(hull), 8, 1e-6);
  const plimsoll_buoyancy_query query = {
      .matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 1.25, 1, 1},
      .about = {1, 0, 3},
      .density = 1000,
      .gravity = 10};
  const double heights[] = {1, 1, 1, 1, 1, 1, 1, 1};
  plimsoll_buoyancy result = {0};
  uint8_t submersion[12] = {0};
  OK(plimsoll_hull_buoyancy(hull, &query, heights, &result, NULL));
  VECTOR(result.force, 0, 20000, 0, 2);
  VECTOR(result.torque, 40000, 0, 20000, 4);
  NEAR(result.volume, 2, 1e-4);
  VECTOR(result.center, 2, 0.875, 1, 1e-4);
  OK(plimsoll_hull_buoyancy(hull, &query, heights, &result, submersion));
  SAME(submersion[0], 3);
  SAME(submersion[11], 0);
  plimsoll_hull_destroy(hull);
}

static plimsoll_solid solid_of(const plimsoll_shape_def *def) {
  plimsoll_shape *shape = plimsoll_shape_create(def);
  const plimsoll_solid solid = plimsoll_shape_hull(shape).solid;
  plimsoll_shape_destroy(shape);
  return solid;
}

static void check_shapes(void) {
  plimsoll_shape_def def = plimsoll_default_shape_def();
  SAME(def.kind, PLIMSOLL_SHAPE_BOX);
  SAME(def.axes.up, PLIMSOLL_UP_Y);
  SAME(def.axes.forward, PLIMSOLL_FORWARD_X);
  const plimsoll_solid cube = solid_of(&def);
  NEAR(cube.area, 6, 1e-6);
  VECTOR(cube.centroid, 0, 0, 0, 1e-6);
  VECTOR(cube.inertia[1], 0, 1.0 / 6, 0, 1e-6);

  def.size[1] = 2;
  def.size[2] = 3;
  def.axes.unit = 2;
  def.axes.forward = PLIMSOLL_FORWARD_Z;
  VECTOR(solid_of(&def).bounds[1], 3, 2, 1, 1e-6);
  def.axes.up = PLIMSOLL_UP_Z;
  def.axes.length = 6;
  def.axes.forward = PLIMSOLL_FORWARD_MINUS_Y;
  VECTOR(solid_of(&def).bounds[0], -2, -3, -1, 1e-6);
  def.axes.forward = PLIMSOLL_FORWARD_MINUS_Z;
  TRUE(plimsoll_shape_create(&def) == NULL);

  def = plimsoll_default_shape_def();
  def.triangles = 200;
  def.kind = PLIMSOLL_SHAPE_SPHERE;
  NEAR(solid_of(&def).volume, 4 * PI / 3, 0.01);
  def.kind = PLIMSOLL_SHAPE_CYLINDER;
  NEAR(solid_of(&def).volume, PI, 0.01);
  def.kind = PLIMSOLL_SHAPE_OUTLINE;
  def.outline = (const double[]){0, 0, 2, 0, 0, 1};
  def.outline_count = 3;
  NEAR(solid_of(&def).volume, 1, 1e-6);
}

void check_seas(void) {
  check_gerstner();
  check_spectra();
  check_layers();
  check_buoyancy();
  check_shapes();
}
