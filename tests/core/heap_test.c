#include "check.h"
#include "contact/convex.h"

static double next(uint32_t *seed) {
  return (*seed = *seed * 1664525u + 1013904223u) / 4294967296.0;
}

static plimsoll_hull *shape_hull(plimsoll_shape_kind kind, double x, double y, uint32_t triangles) {
  plimsoll_shape_def def = plimsoll_default_shape_def();
  def.kind = kind, def.size[0] = x, def.size[1] = y, def.triangles = triangles;
  plimsoll_shape *shape = plimsoll_shape_create(&def);
  const plimsoll_hull_def from = plimsoll_shape_hull(shape);
  plimsoll_hull *hull = plimsoll_hull_create_from(&from);
  plimsoll_shape_destroy(shape);
  return hull;
}

static placement placed_at_random(const plimsoll_hull *hull, uint32_t *seed) {
  versors q;
  for (int i = 0; i < 4; i++) q.raw[i] = (float)(next(seed) - 0.5);
  placement p = {.hull = hull, .scale = 1};
  for (int i = 0; i < 3; i++) {
    p.axes[i] = rotated_by(q, daxis(i));
    p.origin.raw[i] = 2 * next(seed) - 1;
  }
  return p;
}

/* The search of triangles is the peer. */
static void convex_hulls_are_as_far_apart_as_their_nearest_triangles(plimsoll_hull **hulls) {
  uint32_t seed = 1;
  int apart = 0;
  for (int trial = 0; trial < 180; trial++) {
    placement a = placed_at_random(hulls[trial % 3], &seed);
    const placement b = placed_at_random(hulls[trial / 3 % 3], &seed);
    manifold convex = {.size = 0.5, .slop = 1e-4, .margin = 9, .depth = 1e-3}, general = convex;
    if (!manifold_find_convex(&convex, &a, &b, dsub(a.origin, b.origin))) {
      CHECK(placed_cross(&a, &b, 1e-4, 0) || placed_inside(&a, &b, 0) || placed_inside(&b, &a, 0));
      continue;
    }
    /* Brought to 5 mm apart. */
    a.origin = dadd(a.origin, dscale(convex.nearest.normal, 0.005 - convex.nearest.gap));
    general.margin = 0.01;
    manifold_find(&general, &a, &b);
    CHECK_NEAR(general.nearest.gap, 0.005, 1e-4);
    apart++;
  }
  CHECK(apart > 100);
}

static void a_heap_sleeps_until_it_loses_its_footing(plimsoll_hull **hulls) {
  plimsoll_sea_def water = plimsoll_default_sea_def();
  water.depth = 5;
  plimsoll_sea *sea = plimsoll_sea_create_from(&water);
  const plimsoll_world_def setting = plimsoll_default_world_def(sea);
  plimsoll_world *world = plimsoll_world_create(&setting);
  plimsoll_body_id ids[20];
  for (int i = 0; i < 20; i++) {
    plimsoll_body_def def = plimsoll_default_body_def(hulls[i % 2 ? 2 : 0]);
    const plimsoll_loading print = {.density = 8000, .print = {0.05, 0.2}};
    CHECK(plimsoll_weigh(&def, &print, NULL) == PLIMSOLL_OK);
    const int column = i / 2;
    def.motion.position[0] = 2 * column;
    def.motion.position[1] = -4.7 + 0.5 * (i % 2);
    CHECK(plimsoll_body_create(world, &def, &ids[i]) == PLIMSOLL_OK);
  }
  while (!plimsoll_world_prepare(world)) continue;
  plimsoll_world_step(world, 150);
  plimsoll_motion top;
  plimsoll_body_motion(world, ids[1], &top);
  CHECK_NEAR(top.position[1], -5 + 0.4 + 0.15, 2e-3);
  CHECK(top.velocity[1] == 0);
  plimsoll_body_destroy(world, ids[0]);
  plimsoll_world_step(world, 60);
  plimsoll_body_motion(world, ids[1], &top);
  CHECK_NEAR(top.position[1], -5 + 0.15, 2e-3);
  plimsoll_world_destroy(world);
  plimsoll_sea_destroy(sea);
}

int main(void) {
  plimsoll_hull *hulls[3] = {box_hull(1, 0.4, 0.7), shape_hull(PLIMSOLL_SHAPE_SPHERE, 0.4, 1, 1000),
                             shape_hull(PLIMSOLL_SHAPE_CYLINDER, 0.4, 0.3, 300)};
  for (int i = 0; i < 3; i++) CHECK(hull_grow_tree(hulls[i]) && hulls[i]->convex);
  convex_hulls_are_as_far_apart_as_their_nearest_triangles(hulls);
  a_heap_sleeps_until_it_loses_its_footing(hulls);
  for (int i = 0; i < 3; i++) plimsoll_hull_destroy(hulls[i]);
  return failures > 0;
}
