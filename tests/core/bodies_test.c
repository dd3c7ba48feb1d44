#include "harbour.h"

#define PI 3.14159265358979323846

static void round_shapes_hold_their_exact_volume(void) {
  harbour h = harbour_open();
  plimsoll_body_def ball = body_of_shape(&h, PLIMSOLL_SHAPE_SPHERE, 2, 0, 0);
  CHECK_NEAR(plimsoll_hull_volume(ball.hull), 32 * PI / 3, 1e-9);
  CHECK_NEAR(ball.gyration[0], 0.4 * 4, 1e-12);
  CHECK_NEAR(plimsoll_hull_volume(body_of_shape(&h, PLIMSOLL_SHAPE_CYLINDER, 2, 3, 0).hull),
             12 * PI, 1e-9);
  harbour_close(&h);
}

static void an_outline_is_extruded_only_if_it_runs_anticlockwise(void) {
  plimsoll_shape_def def = plimsoll_default_shape_def();
  def.kind = PLIMSOLL_SHAPE_OUTLINE;
  def.outline = (double[]){0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2};
  def.outline_count = 6;
  def.axes.length = 5;
  plimsoll_shape *shape = plimsoll_shape_create(&def);
  plimsoll_skin skin = {0};
  CHECK_NEAR(plimsoll_shape_hull(shape).solid.volume, 15, 1e-12);
  CHECK_NEAR(plimsoll_shape_hull(shape).solid.area, 2 * 3 + 5 * 8, 1e-12);
  CHECK(plimsoll_draw_shape(shape, &skin) == PLIMSOLL_OK);
  /* Each corner has a normal for each of its three faces. */
  CHECK(skin.triangle_count == 20 && skin.vertex_count == 36);
  plimsoll_shape_destroy(shape);
  def.outline = (double[]){0, 0, 0, 1, 1, 0};
  def.outline_count = 3;
  CHECK(!plimsoll_shape_create(&def));
}

static void a_print_weighs_its_skin_its_infill_and_its_ballast(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 1, 1, 1);
  def.scale = 0.1;
  plimsoll_loading loading = {.density = 1240,
                              .print = {0.01, 0.2},
                              .ballast = &(plimsoll_ballast){1, {0, -0.4, 0}},
                              .ballast_count = 1};
  plimsoll_weight weight;
  CHECK(plimsoll_weigh(&def, &loading, &weight) == PLIMSOLL_OK);
  double inside = pow(0.08, 3), mass = 1 + 1240 * (0.001 - 0.8 * inside);
  CHECK_NEAR(weight.mass, mass, 0.005);
  CHECK_NEAR(def.center_of_mass[1], -0.4 / mass, 0.002);
  loading.print.infill = 2;
  CHECK(plimsoll_weigh(&def, &loading, NULL) == PLIMSOLL_INVALID_ARGUMENT);
  harbour_close(&h);
}

static void moving_the_centre_of_mass_leaves_the_hull_where_it_is(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 4, 1, 2);
  /* A quarter turn about Y takes X to -Z. */
  def.motion = (plimsoll_motion){
      .position = {5, 9, 0}, .rotation = {0, 1, 0, 1}, .angular_velocity = {0, 2, 0}};
  plimsoll_body_id box = launch(&h, &def);
  def = now(&h, box);
  def.center_of_mass[0] = 1;
  CHECK(plimsoll_body_set(h.world, box, &def, PLIMSOLL_KEEP_ALL) == PLIMSOLL_OK);
  CHECK_NEAR(now(&h, box).motion.position[2], -1, 1e-6);
  CHECK_NEAR(now(&h, box).motion.velocity[0], -2, 1e-6);
  def.mass = -1;
  CHECK(plimsoll_body_set(h.world, box, &def, 0) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK(now(&h, box).mass == 4000);
  harbour_close(&h);
}

static void a_lock_bears_what_buoyancy_does_not(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 1, 1, 1);
  def.mass = 3000;
  def.lock = PLIMSOLL_LOCK_Y;
  def.motion.position[1] = -2;
  plimsoll_body_id block = launch(&h, &def);
  CHECK(plimsoll_world_set_water_density(h.world, 1000, 0.5) == PLIMSOLL_OK);
  plimsoll_world_step(h.world, SECONDS(1));
  plimsoll_forces f;
  CHECK(plimsoll_body_forces(h.world, block, &f) == PLIMSOLL_OK);
  CHECK_NEAR(f.pressure.force[1], 9810, 0.1);
  CHECK_NEAR(f.constraint.force[1], 2 * 9810, 0.1);
  harbour_close(&h);
}

static void a_box_has_the_textbook_gm_and_wall_sided_gz(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 4, 1, 2);
  def.mass = 0.4 * 8 * 1025;
  plimsoll_body_id box = launch(&h, &def);
  double bm = 2.0 * 2 / (12 * 0.4), gm = 0.2 + bm - 0.5, heel = 15 * PI / 180;
  plimsoll_hydrostatics still;
  CHECK(plimsoll_body_hydrostatics(h.world, box, NULL, &still) == PLIMSOLL_OK);
  CHECK_NEAR(still.draft, 0.4, 1e-6);
  CHECK_NEAR(still.gm, gm, 1e-5);
  CHECK(plimsoll_body_hydrostatics_at_draft(h.world, box, 0.7, &still) == PLIMSOLL_OK);
  CHECK_NEAR(still.wetted_area, 8 + 12 * 0.7, 1e-5);
  CHECK(plimsoll_body_hydrostatics_at_draft(h.world, box, -1, &still) == PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_righting arm;
  CHECK(plimsoll_body_righting(h.world, box, -15, &arm) == PLIMSOLL_OK);
  CHECK_NEAR(arm.gz, (gm + bm * pow(tan(heel), 2) / 2) * sin(heel), 1e-5);
  /* Right way up, and upside down. */
  plimsoll_resting_poses rest;
  CHECK(plimsoll_body_resting_poses(h.world, box, &rest) == PLIMSOLL_OK);
  CHECK(rest.count == 2);
  CHECK_NEAR(rest.poses[1].draft, 0.4, 1e-4);
  harbour_close(&h);
}

static void a_square_bar_of_half_the_density_comes_to_rest_on_an_edge(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 4, 1, 1);
  def.mass = 0.5 * 4 * 1025;
  plimsoll_body_id bar = launch(&h, &def);
  plimsoll_rest rest, launched;
  CHECK(plimsoll_body_rest(h.world, bar, &rest) == PLIMSOLL_OK);
  CHECK(plimsoll_body_launch(h.world, bar, &launched) == PLIMSOLL_OK);
  CHECK(plimsoll_body_rest(h.world, bar, NULL) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK_NEAR(fabs(rest.rotation[0]), sin(PI / 8), 1e-3);
  CHECK_NEAR(rest.figures.draft, sqrt(0.5), 1e-4);
  CHECK_NEAR(launched.figures.draft, sqrt(0.5), 1e-4);
  CHECK(!rest.capsizes && !rest.traps_air);
  harbour_close(&h);
}

static void the_suggested_ballast_makes_a_tall_box_stable(void) {
  harbour h = harbour_open();
  plimsoll_body_def def = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 4, 2, 1);
  plimsoll_loading loading = {.density = 200, .ballast_count = 0};
  plimsoll_weigh(&def, &loading, NULL);
  plimsoll_body_id box = launch(&h, &def);
  plimsoll_ballast keel;
  CHECK(plimsoll_body_suggest_ballast(h.world, box, &keel) == PLIMSOLL_OK);
  loading.ballast = &keel;
  loading.ballast_count = 1;
  plimsoll_weigh(&def, &loading, NULL);
  plimsoll_body_set(h.world, box, &def, PLIMSOLL_KEEP_ALL);
  double mass = 1600 + keel.mass, draft = mass / (1025 * 4);
  double gm = draft / 2 + 1 / (12 * draft) - (1600 + keel.mass * (1 + keel.position[1])) / mass;
  CHECK(gm >= 0.03 && gm < 0.07);
  plimsoll_body_suggest_ballast(h.world, box, &keel);
  CHECK(keel.mass == 0);
  harbour_close(&h);
}

static void a_shape_is_turned_bow_first_unless_its_bow_is_up(void) {
  plimsoll_shape_def def = plimsoll_default_shape_def();
  def.size[2] = 4;
  def.axes.forward = PLIMSOLL_FORWARD_MINUS_Z;
  plimsoll_shape *shape = plimsoll_shape_create(&def);
  CHECK_NEAR(plimsoll_shape_hull(shape).solid.bounds[1][0], 2, 1e-12);
  plimsoll_shape_destroy(shape);
  def.axes.up = PLIMSOLL_UP_Z;
  CHECK(!plimsoll_shape_create(&def));
}

int main(void) {
  a_shape_is_turned_bow_first_unless_its_bow_is_up();
  round_shapes_hold_their_exact_volume();
  an_outline_is_extruded_only_if_it_runs_anticlockwise();
  a_print_weighs_its_skin_its_infill_and_its_ballast();
  moving_the_centre_of_mass_leaves_the_hull_where_it_is();
  a_lock_bears_what_buoyancy_does_not();
  a_box_has_the_textbook_gm_and_wall_sided_gz();
  a_square_bar_of_half_the_density_comes_to_rest_on_an_edge();
  the_suggested_ballast_makes_a_tall_box_stable();
  return failures > 0;
}
