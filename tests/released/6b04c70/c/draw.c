/* plimsoll_draw.h. */
#include <plimsoll_draw.h>

#include "released.h"

static void check_waves(void) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.waves = &(plimsoll_wave){.wavelength = 40, .steepness = 0.02, .phase = 90};
  def.count = 1;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  const double amplitude = 0.02 * 40 / (2 * PI);
  plimsoll_wave_row rows[PLIMSOLL_MAX_ROWS] = {0};
  SAME(plimsoll_draw_waves(sea, 0, 0, 0, rows), 1);
  VECTOR(((double[]){rows->kx, rows->kz, rows->phase}), 1.0 / 40, 0, 0.25, 1e-6);
  VECTOR(((double[]){rows->amplitude, rows->sway, rows->lever}), amplitude, amplitude, 0, 1e-6);
  NEAR(plimsoll_draw_bare_height(sea, 0, 0, 0), amplitude, 0.001);
  TRUE(plimsoll_draw_grid_error(sea, 2) > plimsoll_draw_grid_error(sea, 1));
  plimsoll_beach_table table = {0};
  TRUE(!plimsoll_draw_beach(sea, &table));
  plimsoll_sea_destroy(sea);

  def.beach = (const double[]){-100, 20, 100, 2};
  def.beach_count = 2;
  sea = plimsoll_sea_create_from(&def);
  TRUE(plimsoll_draw_beach(sea, &table) && table.step > 0 && isfinite(table.revision));
  SAME(table.float_count, 2 * 4 * PLIMSOLL_BEACH_NODES);
  NEAR(table.floats[0], plimsoll_sea_depth(sea, table.start, 0), 0.01);
  plimsoll_sea_destroy(sea);
}

static void check_weather(void) {
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.model = PLIMSOLL_MODEL_FFT;
  def.spectrum.wind.wind_speed = 15;
  def.spectrum.wind.fetch = 50000;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  plimsoll_grids grids = {0};
  TRUE(plimsoll_draw_grids(sea, 1, 0, 0, &grids) && grids.cascades && grids.texels);
  TRUE(grids.cascade_count > 0 && grids.cascade_count <= PLIMSOLL_MAX_CASCADES);
  SAME(grids.texel_count, grids.cascade_count * PLIMSOLL_GRID_SIDE * PLIMSOLL_GRID_SIDE);
  const plimsoll_weather weather = plimsoll_draw_weather(sea);
  NEAR(weather.wind, 15, 0.01);
  NEAR(cos(weather.direction), 1, 0.2);
  TRUE(weather.shortest > 0 && weather.whitecaps > 0 && weather.whitecaps < 1);

  plimsoll_whitecaps caps = {0};
  TRUE(plimsoll_draw_whitecaps(sea, 1, 0, 0, &caps) && caps.texels && caps.cell > 0);
  TRUE(caps.between >= 0 && caps.between <= 1 && isfinite(caps.revision));
  TRUE(caps.crest_count == 0 || (caps.crests && caps.seeds));
  SAME(caps.texel_count, PLIMSOLL_FOAM_SIDE * PLIMSOLL_FOAM_SIDE);
  plimsoll_sea_destroy(sea);
}

static void check_body(void) {
  const barge it = launch(NULL, 0.3);
  plimsoll_wake wake = {0};
  TRUE(!plimsoll_draw_wake(it.sea, 0, 0, &wake));
  OK(plimsoll_world_set_physics(it.world, &(plimsoll_physics){.wakes = true}));
  plimsoll_world_step(it.world, SECOND / 2);
  TRUE(plimsoll_draw_wake(it.sea, 0, 0.5, &wake) && wake.heights && wake.shades);
  TRUE(wake.cell > 0 && wake.reach > 0 && wake.bend > 0 && isfinite(wake.origin[0]));
  NEAR(wake.middle[0], 0, 4);
  SAME(wake.texel_count, PLIMSOLL_SHEET_SIDE * PLIMSOLL_SHEET_SIDE);

  const plimsoll_motion motion = motion_of(it);
  plimsoll_pose pose = {0};
  OK(plimsoll_draw_poses(it.world, 0, &it.id, 1, &pose));
  VECTOR(pose.position, 0, motion.position[1], 0, 0.001);
  VECTOR(pose.velocity, 0, motion.velocity[1], 0, 0.01);
  TRUE(pose.rotation[3] > 0 && pose.tier == PLIMSOLL_TIER_FULL && !pose.flooded);

  plimsoll_waterline waterline = {0};
  uint8_t submersion[12] = {0};
  OK(plimsoll_draw_wetted(it.world, it.id, &waterline, submersion));
  TRUE(waterline.count >= 8 && submersion[0] == 3 && submersion[11] == 0);
  const plimsoll_wet_point end = waterline.points[0];
  VECTOR(((double[]){end.position[1] + motion.position[1], end.head, end.velocity[0]}), 0, 0, 0,
         0.02);

  plimsoll_line_def rope = plimsoll_default_line_def();
  rope.from.body = it.id;
  rope.from.centered = true;
  rope.to.position[0] = 9;
  plimsoll_line_id line = 0;
  plimsoll_curve curve = {0};
  OK(plimsoll_line_create(it.world, &rope, &line));
  OK(plimsoll_draw_line(it.world, line, 0, &curve));
  VECTOR(curve.points[0], 0, motion.position[1], 0, 0.001);
  VECTOR(curve.points[PLIMSOLL_CURVE_POINTS - 1], 9, 0, 0, 0.001);
  scrap(it);
}

static void check_skin(void) {
  const plimsoll_shape_def cube = plimsoll_default_shape_def();
  plimsoll_shape *shape = plimsoll_shape_create(&cube);
  plimsoll_skin skin = {0};
  OK(plimsoll_draw_shape(shape, &skin));
  TRUE(skin.triangle_count >= 12 && skin.indices[0] < skin.vertex_count);
  const plimsoll_skin_vertex corner = skin.vertices[0];
  NEAR(fabsf(corner.position[0]), 0.5, 1e-6);
  TRUE(corner.normal[0] || corner.normal[1] || corner.normal[2]);
  TRUE(isfinite(corner.uv[0]) && corner.color[3] == 0);
  plimsoll_shape_destroy(shape);
}

void check_drawing(void) {
  check_waves();
  check_weather();
  check_body();
  check_skin();
}
