/* Every function of the three headers, used as docs/c.md says: each definition starts from its
 * default, and fields are given by name. It prints what failed. */
#include <stdio.h>

#include "released.h"

static int failures;

void expect(const char *file, int line, double actual, double expected, double tolerance) {
  if (actual == expected || fabs(actual - expected) <= tolerance) return;
  printf("%s:%d: %g should be %g\n", file, line, actual, expected);
  failures++;
}

void expect_vector(const char *file, int line, const double *actual, const double *expected,
                   double tolerance) {
  for (int i = 0; i < 3; i++) expect(file, line, actual[i], expected[i], tolerance);
}

plimsoll_surface box_surface(void) {
  static const uint32_t indices[] = {0, 1, 5, 0, 5, 4, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
                                     0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 2, 6, 7, 2, 7, 3};
  static double positions[24];
  for (int i = 0; i < 8; i++) {
    positions[3 * i] = i & 1 ? 2 : -2;
    positions[3 * i + 1] = i & 2 ? 0.5 : -0.5;
    positions[3 * i + 2] = i & 4 ? 1 : -1;
  }
  return (plimsoll_surface){
      .positions = positions, .indices = indices, .vertex_count = 8, .triangle_count = 12};
}

barge launch(plimsoll_hull *hull, double height) {
  const plimsoll_hull_def box = {.surface = box_surface()};
  barge it = {.sea = plimsoll_sea_create(NULL, 0, G),
              .hull = hull ? hull : plimsoll_hull_create_from(&box)};
  plimsoll_world_def setting = plimsoll_default_world_def(it.sea);
  setting.water_density = 1000;
  it.world = plimsoll_world_create(&setting);
  plimsoll_body_def def = plimsoll_default_body_def(it.hull);
  def.mass = 3200;
  def.motion.position[1] = height;
  OK(plimsoll_body_create(it.world, &def, &it.id));
  return it;
}

void scrap(barge it) {
  plimsoll_world_destroy(it.world);
  plimsoll_hull_destroy(it.hull);
  plimsoll_sea_destroy(it.sea);
}

plimsoll_motion motion_of(barge it) {
  plimsoll_motion motion = {0};
  OK(plimsoll_body_motion(it.world, it.id, &motion));
  return motion;
}

plimsoll_forces forces_on(barge it) {
  plimsoll_forces forces = {0};
  OK(plimsoll_body_forces(it.world, it.id, &forces));
  return forces;
}

_Static_assert(PLIMSOLL_MAX_WAVES >= 64 && PLIMSOLL_MAX_POINTS >= 64, "seas");
_Static_assert(PLIMSOLL_WAVE_GROUPS == 5 && PLIMSOLL_LAYERED_WAVES == 20, "layers");
_Static_assert(PLIMSOLL_MAX_HOLLOWS >= 128 && PLIMSOLL_MAX_POSES >= 64, "hulls");
_Static_assert(PLIMSOLL_MAX_WAKES >= 4 && PLIMSOLL_MAX_LINES >= 1024, "worlds");
_Static_assert(PLIMSOLL_MAX_SPEED >= 1000000 && PLIMSOLL_MAX_SPIN >= 100000, "impulses");
_Static_assert(PLIMSOLL_TICKS_PER_SECOND == 60, "ticks");
_Static_assert(sizeof(plimsoll_body_id) == sizeof(uint32_t), "ids");

static void check_constants(void) {
  const plimsoll_status statuses[] = {PLIMSOLL_OK, PLIMSOLL_INVALID_ARGUMENT,
                                      PLIMSOLL_OUT_OF_MEMORY};
  const uint32_t locks[] = {PLIMSOLL_LOCK_X,    PLIMSOLL_LOCK_Y,   PLIMSOLL_LOCK_Z,
                            PLIMSOLL_LOCK_ROLL, PLIMSOLL_LOCK_YAW, PLIMSOLL_LOCK_PITCH};
  for (int i = 0; i < 3; i++) SAME(statuses[i], i);
  for (int i = 0; i < 6; i++) SAME(locks[i], 1 << i);
}

int main(void) {
  check_constants();
  check_seas();
  check_bodies();
  check_worlds();
  check_meshes();
  check_drawing();
  puts("Done");
  return failures > 0;
}
