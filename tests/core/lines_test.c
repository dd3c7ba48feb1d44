#include "harbour.h"

static double tension_of(harbour *h, plimsoll_line_id id) {
  double tension = NAN;
  CHECK(plimsoll_line_tension(h->world, id, &tension) == PLIMSOLL_OK);
  return tension;
}

/* Forty, so that they are solved in more than one block. */
static void blocks_in_a_row_hang_by_their_weight_in_water(void) {
  harbour h = harbour_open();
  plimsoll_body_def block = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 0.1, 0.1, 0.1);
  block.mass = 3.025;
  plimsoll_body_id ids[40];
  plimsoll_line_id ropes[40];
  plimsoll_line_def rope = plimsoll_default_line_def();
  for (int i = 0; i < 40; i++) {
    block.motion.position[1] = -1 - i;
    ids[i] = launch(&h, &block);
    rope.from = (plimsoll_line_end){.body = ids[i], .centered = true};
    CHECK(plimsoll_line_create(h.world, &rope, &ropes[i]) == PLIMSOLL_OK);
    rope.to = rope.from;
  }
  plimsoll_world_step(h.world, 10);
  CHECK_NEAR(tension_of(&h, ropes[0]), 40 * 2 * 9.81, 0.5);

  double tension;
  CHECK(plimsoll_body_destroy(h.world, ids[10]) == PLIMSOLL_OK);
  CHECK(plimsoll_line_tension(h.world, ropes[11], &tension) == PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_world_step(h.world, 10);
  CHECK_NEAR(tension_of(&h, ropes[0]), 10 * 2 * 9.81, 0.1);
  harbour_close(&h);
}

static void a_chain_holds_a_driven_box_in_a_current_and_a_wind(void) {
  harbour h = harbour_open();
  plimsoll_sea_def sea = plimsoll_default_sea_def();
  sea.depth = 5;
  CHECK(plimsoll_world_set_sea(h.world, &sea, 0) == PLIMSOLL_OK);
  CHECK(plimsoll_world_set_current(h.world, &(plimsoll_current){.velocity = {0.3, 0}}, true) ==
        PLIMSOLL_OK);
  CHECK(plimsoll_world_set_air(h.world, &(plimsoll_air){.density = 1.225, .wind = {8, 0}}) ==
        PLIMSOLL_OK);
  plimsoll_body_def box = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 2, 0.5, 1);
  box.motion.position[0] = 10;
  const plimsoll_body_id id = launch(&h, &box);
  plimsoll_motor motor;
  CHECK(plimsoll_body_default_motor(h.world, id, &motor) == PLIMSOLL_OK);
  motor.thrust = 100;
  CHECK(plimsoll_body_set_motor(h.world, id, &motor) == PLIMSOLL_OK);
  plimsoll_line_def chain = plimsoll_default_line_def();
  chain.from = (plimsoll_line_end){.body = id, .position = {-1, 0, 0}};
  chain.to.position[1] = -5;
  chain.length = 12;
  chain.weight = 20;
  plimsoll_line_id line;
  CHECK(plimsoll_line_create(h.world, &chain, &line) == PLIMSOLL_OK);
  plimsoll_world_step(h.world, SECONDS(90));

  plimsoll_forces f;
  CHECK(plimsoll_body_forces(h.world, id, &f) == PLIMSOLL_OK);
  CHECK(f.air.force[0] > 5 && f.drag.force[0] > 5);
  CHECK_NEAR(-f.lines.force[0], f.applied.force[0] + f.air.force[0] + f.drag.force[0], 1);
  plimsoll_curve curve;
  CHECK(plimsoll_draw_line(h.world, line, 0.5, &curve) == PLIMSOLL_OK);
  CHECK_NEAR(curve.points[PLIMSOLL_CURVE_POINTS - 2][1], -5, 1e-9);
  harbour_close(&h);
}

static void bad_lines_and_pushes_are_refused(void) {
  harbour h = harbour_open();
  plimsoll_body_def box = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 1, 1, 1);
  const plimsoll_body_id id = launch(&h, &box);
  plimsoll_line_def rope = plimsoll_default_line_def();
  plimsoll_line_id line;
  CHECK(plimsoll_line_create(h.world, &rope, &line) == PLIMSOLL_INVALID_ARGUMENT);
  rope.from.body = id;
  rope.strength = 0;
  CHECK(plimsoll_line_create(h.world, &rope, &line) == PLIMSOLL_INVALID_ARGUMENT);
  rope.strength = INFINITY;
  rope.length = 2;
  for (int i = 0; i < PLIMSOLL_MAX_LINES; i++)
    CHECK(plimsoll_line_create(h.world, &rope, &line) == PLIMSOLL_OK);
  CHECK(plimsoll_line_create(h.world, &rope, &line) == PLIMSOLL_INVALID_ARGUMENT);
  rope.damping = NAN;
  CHECK(plimsoll_line_set(h.world, line, &rope) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK(plimsoll_line_get(h.world, line, &rope) == PLIMSOLL_OK && rope.damping == 0);
  CHECK(plimsoll_line_destroy(h.world, line) == PLIMSOLL_OK);
  CHECK(plimsoll_line_destroy(h.world, line) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK(plimsoll_body_apply_force(h.world, id, (double[]){0, NAN, 0}, NULL) ==
        PLIMSOLL_INVALID_ARGUMENT);
  CHECK(plimsoll_body_apply_torque(h.world, id, NULL) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK(plimsoll_body_set_motor(h.world, id, &(plimsoll_motor){.fin = -1}) ==
        PLIMSOLL_INVALID_ARGUMENT);
  harbour_close(&h);
}

int main(void) {
  blocks_in_a_row_hang_by_their_weight_in_water();
  a_chain_holds_a_driven_box_in_a_current_and_a_wind();
  bad_lines_and_pushes_are_refused();
  return failures > 0;
}
