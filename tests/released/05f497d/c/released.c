/* Every function, field and constant of plimsoll.h. Each struct is also filled in by position, so
 * its fields keep their order, and a field that is added at the end is valid when it is zero. */
#include <math.h>
#include <plimsoll.h>
#include <stdio.h>

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

_Static_assert(PLIMSOLL_MAX_WAVES >= 64, "waves");
_Static_assert(PLIMSOLL_TICKS_PER_SECOND == 60, "ticks");
_Static_assert(sizeof(plimsoll_body_id) == sizeof(uint32_t), "ids");

static const double PI = 3.14159265358979323846;
static int failures;

static void expect(int line, double actual, double expected, double tolerance) {
  if (fabs(actual - expected) <= tolerance) return;
  printf("Line %d: %g should be %g\n", line, actual, expected);
  failures++;
}

static void expect_vector(int line, const double *actual, const double *expected,
                          double tolerance) {
  for (int i = 0; i < 3; i++) expect(line, actual[i], expected[i], tolerance);
}

#define NEAR(actual, expected, tolerance) expect(__LINE__, actual, expected, tolerance)
#define SAME(actual, expected) NEAR(actual, expected, 0)
#define VECTOR(actual, x, y, z, tolerance) \
  expect_vector(__LINE__, actual, (double[]){x, y, z}, tolerance)

static void check_constants(void) {
  const plimsoll_status statuses[] = {PLIMSOLL_OK, PLIMSOLL_INVALID_ARGUMENT,
                                      PLIMSOLL_OUT_OF_MEMORY};
  const uint32_t locks[] = {PLIMSOLL_LOCK_X,    PLIMSOLL_LOCK_Y,   PLIMSOLL_LOCK_Z,
                            PLIMSOLL_LOCK_ROLL, PLIMSOLL_LOCK_YAW, PLIMSOLL_LOCK_PITCH};
  for (int i = 0; i < 3; i++) SAME(statuses[i], i);
  for (int i = 0; i < 6; i++) SAME(locks[i], 1 << i);
}

/* After 3 s, the crest that began at z = 0 has travelled at the speed of linear theory. */
static void check_crest(plimsoll_sea *sea, double gravity, double depth) {
  const double k = 2 * PI / 40;
  const double z = 3 * sqrt(gravity * tanh(k * depth) / k);
  const double xz[] = {0, z, 5, z + 20};
  double heights[2] = {0};
  SAME(plimsoll_sea_heights(sea, 3, xz, 2, heights), PLIMSOLL_OK);
  NEAR(heights[0], 0.005 / k, 0.001);
  NEAR(heights[1], -0.005 / k, 0.001);
  SAME(plimsoll_sea_heights(sea, NAN, xz, 2, heights), PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_sea_destroy(sea);
}

static void check_seas(void) {
  const plimsoll_wave by_position = {40, 0.005, 90, 90};
  const plimsoll_wave by_name = {
      .wavelength = 40, .steepness = 0.005, .direction = 90, .phase = 90};
  check_crest(plimsoll_sea_create(&by_position, 1, 4), 4, INFINITY);

  const plimsoll_sea_def shallow = {&by_name, 1, 9.81, 4};
  check_crest(plimsoll_sea_create_from(&shallow), 9.81, 4);

  plimsoll_sea_def def = plimsoll_default_sea_def();
  SAME(def.count, 0);
  SAME(def.gravity, 9.81);
  SAME(def.depth == INFINITY, 1);
  def.waves = &by_name;
  def.count = 1;
  check_crest(plimsoll_sea_create_from(&def), 9.81, INFINITY);
  def.gravity = -1;
  SAME(plimsoll_sea_create_from(&def) == NULL, 1);
}

/* A box of 4 by 1 by 2. Its first two triangles are its bottom, and its last two its top. */
static plimsoll_hull *create_box(uint32_t triangles) {
  static const uint32_t indices[] = {0, 1, 5, 0, 5, 4, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
                                     0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 2, 6, 7, 2, 7, 3};
  double positions[24];
  for (int i = 0; i < 8; i++) {
    positions[3 * i] = i & 1 ? 2 : -2;
    positions[3 * i + 1] = i & 2 ? 0.5 : -0.5;
    positions[3 * i + 2] = i & 4 ? 1 : -1;
  }
  return plimsoll_hull_create(positions, 8, indices, triangles);
}

/* The box is centred on (2, 1.25, 1) and the water is at y = 1, so 0.25 m of it is wet. */
static void check_buoyancy(plimsoll_hull *hull) {
  const plimsoll_buoyancy_query query = {
      {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 1.25, 1, 1}, {1, 0, 3}, 1000, 10};
  SAME(query.matrix[13], 1.25);
  VECTOR(query.about, 1, 0, 3, 0);
  SAME(query.density, 1000);
  SAME(query.gravity, 10);

  plimsoll_buoyancy result = {{1, 2, 3}, {4, 5, 6}, 7, {8, 9, 10}};
  SAME(result.force[0], 1);
  SAME(result.torque[0], 4);
  SAME(result.volume, 7);
  SAME(result.center[0], 8);

  const double heights[] = {1, 1, 1, 1, 1, 1, 1, 1};
  uint8_t submersion[12] = {0};
  SAME(plimsoll_hull_buoyancy(hull, &query, heights, &result, NULL), PLIMSOLL_OK);
  VECTOR(result.force, 0, 20000, 0, 2);
  VECTOR(result.torque, 40000, 0, 20000, 4);
  NEAR(result.volume, 2, 1e-4);
  VECTOR(result.center, 2, 0.875, 1, 1e-4);
  SAME(plimsoll_hull_buoyancy(hull, &query, heights, &result, submersion), PLIMSOLL_OK);
  SAME(submersion[0], 3);
  SAME(submersion[11], 0);
}

/* Let go 0.1 m too high in fresh water, a box of 3,200 kg settles at a draft of 0.4 m. */
static void check_floating(plimsoll_sea *calm, plimsoll_hull *hull) {
  plimsoll_world_def world_def = plimsoll_default_world_def(calm);
  SAME(world_def.sea == calm, 1);
  SAME(world_def.water_density, 1025);
  SAME(world_def.time, 0);
  world_def.water_density = 1000;
  plimsoll_world *world = plimsoll_world_create(&world_def);

  plimsoll_body_def def = plimsoll_default_body_def(hull);
  SAME(def.hull == hull, 1);
  SAME(def.scale, 1);
  NEAR(def.mass, 4000, 0.01);
  SAME(def.motion.rotation[3], 1);
  VECTOR(def.center_of_mass, 0, 0, 0, 1e-6);
  VECTOR(def.gyration, 5.0 / 12, 0, 0, 1e-6);
  NEAR(def.gyration[8], 17.0 / 12, 1e-6);
  SAME(def.lock, 0);
  def.mass = 3200;
  def.motion.position[1] = 0.2;
  plimsoll_body_id id = 0;
  SAME(plimsoll_body_create(world, &def, &id), PLIMSOLL_OK);
  SAME(id != 0, 1);

  plimsoll_world_step(world, 40 * PLIMSOLL_TICKS_PER_SECOND);
  NEAR(plimsoll_world_time(world), 40, 1e-6);
  plimsoll_motion motion = {0};
  plimsoll_buoyancy buoyancy = {0};
  SAME(plimsoll_body_motion(world, id, &motion), PLIMSOLL_OK);
  SAME(plimsoll_body_buoyancy(world, id, &buoyancy), PLIMSOLL_OK);
  NEAR(motion.position[1], 0.1, 0.01);
  NEAR(buoyancy.volume, 3.2, 0.08);
  NEAR(buoyancy.force[1], 3200 * 9.81, 800);

  SAME(plimsoll_body_destroy(world, id), PLIMSOLL_OK);
  SAME(plimsoll_body_motion(world, id, &motion), PLIMSOLL_INVALID_ARGUMENT);
  def.mass = -1;
  SAME(plimsoll_body_create(world, &def, &id), PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_world_destroy(world);
}

/* A box of half the size is thrown along X and spun about Y, and is locked against falling. */
static void check_positional_definitions(plimsoll_sea *calm, plimsoll_hull *hull) {
  const plimsoll_world_def world_def = {calm, 800, 100};
  plimsoll_world *world = plimsoll_world_create(&world_def);
  const plimsoll_motion thrown = {{0, 10, 0}, {0, 0, 0, 1}, {2, 0, 0}, {0, 1, 0}};
  plimsoll_body_def def = {hull,           0.5, 300, thrown, {0, 0, 0}, {1, 0, 0, 0, 1, 0, 0, 0, 1},
                           PLIMSOLL_LOCK_Y};
  plimsoll_body_id id = 0;
  SAME(plimsoll_body_create(world, &def, &id), PLIMSOLL_OK);
  plimsoll_world_step(world, 30);
  NEAR(plimsoll_world_time(world), 100.5, 1e-6);
  plimsoll_motion motion = {0};
  SAME(plimsoll_body_motion(world, id, &motion), PLIMSOLL_OK);
  VECTOR(motion.position, 1, 10, 0, 0.03);
  VECTOR(motion.rotation, 0, sin(0.25), 0, 0.01);
  VECTOR(motion.velocity, 2, 0, 0, 0.06);
  VECTOR(motion.angular_velocity, 0, 1, 0, 0.03);

  def.motion = (plimsoll_motion){{0, -5, 0}, {0, 0, 0, 1}, {0, 0, 0}, {0, 0, 0}};
  SAME(plimsoll_body_create(world, &def, &id), PLIMSOLL_OK);
  plimsoll_buoyancy buoyancy = {0};
  SAME(plimsoll_body_buoyancy(world, id, &buoyancy), PLIMSOLL_OK);
  VECTOR(buoyancy.force, 0, 800 * 9.81, 0, 10);
  plimsoll_world_destroy(world);
}

int main(void) {
  check_constants();
  check_seas();
  SAME(create_box(10) == NULL, 1);
  plimsoll_hull *hull = create_box(12);
  plimsoll_sea *calm = plimsoll_sea_create(NULL, 0, 9.81);
  NEAR(plimsoll_hull_volume(hull), 8, 1e-6);
  check_buoyancy(hull);
  check_floating(calm, hull);
  check_positional_definitions(calm, hull);
  plimsoll_sea_destroy(calm);
  plimsoll_hull_destroy(hull);
  puts("Done");
  return failures > 0;
}
