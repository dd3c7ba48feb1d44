#include "hull/hull.h"

#include "check.h"

static plimsoll_buoyancy at_level(plimsoll_hull *hull, double level, uint8_t *submersion) {
  const plimsoll_buoyancy_query query = {
      {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, {0}, 1000, 10};
  double heights[8];
  for (int i = 0; i < 8; i++) heights[i] = level;
  plimsoll_buoyancy result = {0};
  CHECK(plimsoll_hull_buoyancy(hull, &query, heights, &result, submersion) == PLIMSOLL_OK);
  return result;
}

static void faces_on_or_a_hair_from_the_surface_obey_archimedes(void) {
  plimsoll_hull *hull = box_hull(2, 1, 3);
  const double levels[] = {-0.5,        -0.5 + 1e-12, -0.5 - 1e-12, 0.125,
                           0.5 - 1e-12, 0.5,          0.5 + 1e-12,  1e7};
  for (int i = 0; i < 8; i++) {
    double draft = clamp(levels[i] + 0.5, 0, 1);
    plimsoll_buoyancy b = at_level(hull, levels[i], NULL);
    CHECK_NEAR(b.volume, 6 * draft, 1e-6);
    CHECK_NEAR(b.force[1], 60000 * draft, 0.05);
    CHECK_NEAR(dnorm(dload(b.torque)), 0, 0.05);
    if (draft > 0.1) CHECK_NEAR(b.center[1], draft / 2 - 0.5, 1e-6);
  }
  plimsoll_hull_destroy(hull);
}

/* The estimate of wave damping is a stress in proportion to the root of the waterplane's area over
 * its perimeter. In roll it follows from integrating z^2 over the bottom. A thick fluid resists on
 * every wet face, and in roll with y^2 + z^2. */
static void linear_damping_is_integrated_exactly_over_large_facets(void) {
  plimsoll_hull *hull = box_hull(2, 1, 3);
  at_level(hull, 0, NULL);
  damping waves = {0}, skin = {0};
  wetted_damp_heave(&hull->wetted, 1000, &waves);
  double per_area = 1000 * sqrt(6.0 / 10);
  CHECK_NEAR(waves.matrix[1][1] / (per_area * 6), 1, 1e-5);
  CHECK_NEAR(waves.matrix[3][3] / (per_area * 2 * 27.0 / 12), 1, 1e-5);
  CHECK(waves.matrix[0][0] == 0);

  wetted_drag(&hull->wetted, &(drag_query){.radius = 1.9f, .viscous = 1}, &skin);
  const double bottom = 6 * 0.25 + 2 * 27.0 / 12, sides = 2 * (2 * 0.125 / 3 + 2.25);
  const double ends = 2 * (3 * 0.125 / 3 + 0.5 * 27.0 / 12);
  CHECK_NEAR(skin.matrix[0][0], 11, 1e-4);
  CHECK_NEAR(skin.matrix[3][3], bottom + sides + ends, 1e-4);
  plimsoll_hull_destroy(hull);
}

static void open_or_broken_surfaces_are_refused(void) {
  double positions[24];
  box_corners(1, 1, 1, positions);
  CHECK(!plimsoll_hull_create(positions, 8, BOX_INDICES, 10));
  CHECK(!plimsoll_hull_create(positions, 7, BOX_INDICES, 12));
  box_corners(-1, 1, 1, positions);
  CHECK(!plimsoll_hull_create(positions, 8, BOX_INDICES, 12));
}

int main(void) {
  faces_on_or_a_hair_from_the_surface_obey_archimedes();
  linear_damping_is_integrated_exactly_over_large_facets();
  open_or_broken_surfaces_are_refused();
  return failures > 0;
}
