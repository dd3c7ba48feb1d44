/* The bodies, motors, lines and stability of plimsoll.h. */
#include "released.h"

/* Let go 0.1 m too high, the barge settles at its draft. */
static void check_floating(void) {
  const barge it = launch(NULL, 0.2);
  plimsoll_body_def def = plimsoll_default_body_def(it.hull);
  TRUE(def.hull == it.hull && def.scale == 1 && def.lock == 0 && it.id != 0);
  TRUE(def.tier == PLIMSOLL_TIER_FULL && !def.open && def.flooded_volume == 0);
  NEAR(def.mass, 4000, 0.01);
  SAME(def.motion.rotation[3], 1);
  VECTOR(def.center_of_mass, 0, 0, 0, 1e-6);
  VECTOR(def.gyration, 5.0 / 12, 0, 0, 1e-6);
  NEAR(def.gyration[8], 17.0 / 12, 1e-6);

  while (!plimsoll_world_prepare(it.world)) continue;
  plimsoll_world_step(it.world, 40 * SECOND);
  NEAR(plimsoll_world_time(it.world), 40, 1e-6);
  plimsoll_buoyancy buoyancy = {0};
  OK(plimsoll_body_buoyancy(it.world, it.id, &buoyancy));
  NEAR(motion_of(it).position[1], 0.1, 0.01);
  NEAR(buoyancy.volume, 3.2, 0.08);
  NEAR(buoyancy.force[1], 3200 * G, 800);
  const plimsoll_forces f = forces_on(it);
  NEAR(f.gravity.force[1], -3200 * G, 1);
  NEAR(f.pressure.force[1], 3200 * G, 800);
  const plimsoll_load rest[] = {f.drag, f.radiation, f.contact, f.constraint, f.applied, f.lines};
  for (int i = 0; i < 6; i++) {
    VECTOR(rest[i].force, 0, 0, 0, 800);
    VECTOR(rest[i].torque, 0, 0, 0, 800);
  }

  plimsoll_motion motion;
  OK(plimsoll_body_destroy(it.world, it.id));
  SAME(plimsoll_body_motion(it.world, it.id, &motion), PLIMSOLL_INVALID_ARGUMENT);
  def.mass = -1;
  plimsoll_body_id id = 0;
  SAME(plimsoll_body_create(it.world, &def, &id), PLIMSOLL_INVALID_ARGUMENT);
  scrap(it);
}

/* At half the size, it is thrown along X and spun about Y, and is locked against falling. */
static void check_setting(void) {
  const barge it = launch(NULL, 10);
  plimsoll_body_def def;
  OK(plimsoll_body_get(it.world, it.id, &def));
  def.scale = 0.5;
  def.lock = PLIMSOLL_LOCK_Y;
  def.motion.position[1] = 99;
  def.motion.velocity[0] = 2;
  def.motion.angular_velocity[1] = 1;
  OK(plimsoll_body_set(it.world, it.id, &def, PLIMSOLL_KEEP_POSITION | PLIMSOLL_KEEP_FLOOD));
  plimsoll_world_step(it.world, SECOND / 2);
  OK(plimsoll_body_get(it.world, it.id, &def));
  def.motion.velocity[0] = 99;
  OK(plimsoll_body_set(it.world, it.id, &def, PLIMSOLL_KEEP_POSITION | PLIMSOLL_KEEP_VELOCITY));
  const plimsoll_motion motion = motion_of(it);
  VECTOR(motion.position, 1, 10, 0, 0.03);
  VECTOR(motion.rotation, 0, sin(0.25), 0, 0.01);
  VECTOR(motion.velocity, 2, 0, 0, 0.06);
  VECTOR(motion.angular_velocity, 0, 1, 0, 0.03);
  plimsoll_attitude attitude = {0};
  OK(plimsoll_body_attitude(it.world, it.id, &attitude));
  VECTOR(((double[]){attitude.heading, attitude.heel, attitude.trim}), -90 / PI, 0, 0, 1);

  def.motion.position[1] = -5;
  OK(plimsoll_body_set(it.world, it.id, &def, 0));
  plimsoll_buoyancy buoyancy = {0};
  OK(plimsoll_body_buoyancy(it.world, it.id, &buoyancy));
  VECTOR(buoyancy.force, 0, 1000 * G, 0, 10);
  scrap(it);
}

static void check_weighing(void) {
  const barge it = launch(NULL, 0.1);
  plimsoll_body_def def = plimsoll_default_body_def(it.hull);
  plimsoll_loading loading = plimsoll_default_loading();
  plimsoll_weight weight = {0};
  SAME(loading.density, 500);
  loading.print.wall = 0.01;
  loading.print.infill = 0.5;
  OK(plimsoll_weigh(&def, &loading, NULL));
  NEAR(def.mass, 500 * (8 - 0.5 * 3.98 * 0.98 * 1.98), 20);

  loading = plimsoll_default_loading();
  loading.mass = 2400;
  loading.center_of_mass = (const double[]){0, 0.1, 0};
  loading.gyradii = (const double[]){0.5, 1, 1};
  loading.ballast = &(plimsoll_ballast){.mass = 800, .position = {0, -0.3, 0}};
  loading.ballast_count = 1;
  OK(plimsoll_weigh(&def, &loading, &weight));
  NEAR(weight.mass, 3200, 0.01);
  NEAR(weight.density, 300, 0.01);
  VECTOR(weight.center_of_mass, 0, 0, 0, 1e-6);
  VECTOR(weight.inertia[1], 0, 2400, 0, 0.01);
  OK(plimsoll_body_set(it.world, it.id, &def, PLIMSOLL_KEEP_ALL));
  scrap(it);
}

/* A copy that is given the memory goes on as the body does. */
static void check_memory(void) {
  const barge it = launch(NULL, 0.4), copy = launch(NULL, 0);
  plimsoll_world_step(it.world, SECOND);
  plimsoll_body_def def;
  plimsoll_memory memory;
  OK(plimsoll_body_get(it.world, it.id, &def));
  OK(plimsoll_body_get_memory(it.world, it.id, &memory));
  def.hull = copy.hull;
  OK(plimsoll_body_set(copy.world, copy.id, &def, 0));
  OK(plimsoll_body_set_memory(copy.world, copy.id, &memory));
  plimsoll_world_step(it.world, SECOND / 2);
  plimsoll_world_step(copy.world, SECOND / 2);
  NEAR(motion_of(copy).position[1], motion_of(it).position[1], 0.002);
  OK(plimsoll_body_set_memory(copy.world, copy.id, &(plimsoll_memory){0}));
  scrap(it);
  scrap(copy);
}

static void check_pushes(void) {
  const barge it = launch(NULL, 50);
  OK(plimsoll_body_apply_force(it.world, it.id, (double[]){19200, 0, 0}, (double[]){0, 50, 1}));
  OK(plimsoll_body_apply_torque(it.world, it.id, (double[]){0, 12800, 0}));
  plimsoll_world_step(it.world, 2);
  OK(plimsoll_body_apply_impulse(it.world, it.id, (double[]){3200, 0, 0}, NULL));
  NEAR(motion_of(it).velocity[0], 1.1, 0.001);
  NEAR(motion_of(it).angular_velocity[1], 0.1, 0.001);

  const plimsoll_grip grip = {.point = {0, 0, 0}, .target = {3, 50, 0}};
  OK(plimsoll_body_hold(it.world, it.id, &grip));
  plimsoll_world_step(it.world, 5 * SECOND);
  VECTOR(motion_of(it).position, 3, 50, 0, 0.5);
  OK(plimsoll_body_hold(it.world, it.id, NULL));
  plimsoll_world_step(it.world, SECOND);
  NEAR(motion_of(it).velocity[1], -G, 0.2);
  scrap(it);
}

static void check_motor(void) {
  const barge it = launch(NULL, 0.1);
  plimsoll_motor motor;
  OK(plimsoll_body_default_motor(it.world, it.id, &motor));
  TRUE(motor.thrust == 0 && motor.position[0] < 0 && motor.position[1] < -0.1 && motor.fin > 0);
  motor.thrust = 2000;
  motor.angle = 10;
  OK(plimsoll_body_set_motor(it.world, it.id, &motor));
  plimsoll_world_step(it.world, 4 * SECOND);
  plimsoll_attitude attitude = {0};
  OK(plimsoll_body_attitude(it.world, it.id, &attitude));
  TRUE(motion_of(it).velocity[0] > 0.5 && attitude.heading > 3);
  OK(plimsoll_body_set_motor(it.world, it.id, NULL));
  VECTOR(forces_on(it).applied.force, 0, 0, 0, 0);
  scrap(it);
}

static void check_lines(void) {
  const barge it = launch(NULL, 50);
  plimsoll_line_def def = plimsoll_default_line_def();
  TRUE(def.kind == PLIMSOLL_LINE_ROPE && def.length < 0 && def.stiffness == INFINITY);
  TRUE(def.damping == 0 && def.weight == 0);
  def.from.body = it.id;
  def.from.centered = true;
  def.to.position[1] = 52;
  plimsoll_line_id line = 0;
  double tension = 0;
  OK(plimsoll_line_create(it.world, &def, &line));
  plimsoll_world_step(it.world, SECOND);
  OK(plimsoll_line_tension(it.world, line, &tension));
  NEAR(tension, 3200 * G, 300);

  OK(plimsoll_line_get(it.world, line, &def));
  NEAR(def.length, 2, 1e-6);
  def.kind = PLIMSOLL_LINE_SPRING;
  def.stiffness = 160000;
  def.damping = 45000;
  OK(plimsoll_line_set(it.world, line, &def));
  plimsoll_world_step(it.world, 3 * SECOND);
  NEAR(motion_of(it).position[1], 50 - 3200 * G / 160000, 0.005);
  OK(plimsoll_line_destroy(it.world, line));
  SAME(plimsoll_line_tension(it.world, line, &tension), PLIMSOLL_INVALID_ARGUMENT);
  scrap(it);
}

static void check_stability(void) {
  const barge it = launch(NULL, 0.1);
  const double bm = 4 / 4.8, heel = PI / 18;
  plimsoll_hydrostatics h = {0};
  OK(plimsoll_body_hydrostatics(it.world, it.id, NULL, &h));
  TRUE(h.floats && !h.swamped && !h.holds_air);
  VECTOR(((double[]){h.draft, h.freeboard, h.displaced_volume}), 0.4, 0.6, 3.2, 0.005);
  VECTOR(((double[]){h.waterplane_area, h.kb, h.kg}), 8, 0.2, 0.5, 0.005);
  VECTOR(((double[]){h.gm, h.gm_longitudinal, h.free_surface}), bm - 0.3, 4 * bm - 0.3, 0, 0.005);
  VECTOR(((double[]){h.lcb, h.lcf, h.wetted_area}), 0, 0, 12.8, 0.005);
  OK(plimsoll_body_hydrostatics_at_draft(it.world, it.id, 0.25, &h));
  VECTOR(((double[]){h.displaced_volume, h.waterline_length, h.waterline_beam}), 2, 4, 2, 0.005);

  plimsoll_righting righting = {0};
  OK(plimsoll_body_righting(it.world, it.id, 10, &righting));
  NEAR(righting.gz, sin(heel) * (bm - 0.3 + bm / 2 * pow(tan(heel), 2)), 0.005);
  NEAR(righting.trim, 0, 0.01);
  plimsoll_resting_poses poses = {0};
  OK(plimsoll_body_resting_poses(it.world, it.id, &poses));
  TRUE(poses.count >= 1 && isfinite(poses.poses[0].rotation[3]));
  NEAR(poses.poses[0].draft, 0.4, 0.005);

  plimsoll_rest rests[2] = {0};
  OK(plimsoll_body_rest(it.world, it.id, &rests[0]));
  OK(plimsoll_body_launch(it.world, it.id, &rests[1]));
  for (int i = 0; i < 2; i++) {
    TRUE(!rests[i].capsizes && !rests[i].traps_air);
    NEAR(rests[i].figures.draft, 0.4, 0.005);
    VECTOR(rests[i].rotation, 0, 0, 0, 0.005);
  }
  plimsoll_ballast ballast = {.mass = -1};
  OK(plimsoll_body_suggest_ballast(it.world, it.id, &ballast));
  SAME(ballast.mass, 0);
  scrap(it);
}

void check_bodies(void) {
  check_floating();
  check_setting();
  check_weighing();
  check_memory();
  check_pushes();
  check_motor();
  check_lines();
  check_stability();
}
