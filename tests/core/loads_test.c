/* The loads, as independent readers of one flow. */
#include "harbour.h"
#include "world/world.h"

enum { SHUFFLES = 6, MOST_HOLLOWS = 4, NUMBERS = offsetof(accumulators, added) / sizeof(double) };

/* A body's loads, with a copy of all that they write to. */
typedef struct trial {
  loads_state loads;
  flood hollows[MOST_HOLLOWS];
} trial;

static void run(trial *t, const body *b, const flow *f, const int *order, int count) {
  t->loads = b->loads;
  t->loads.sum = (accumulators){0};
  t->loads.flood.in = t->hollows;
  for (int i = 0; i < b->state.hull->hollow_count; i++) t->hollows[i] = b->loads.flood.in[i];
  for (int i = 0; i < count; i++) loads_add_one(&t->loads, order[i], f);
}

static double number_of(const accumulators *sum, int index) {
  if (index >= NUMBERS) return sum->added[(index - NUMBERS) / 6][(index - NUMBERS) % 6];
  double value;
  memcpy(&value, (const char *)sum + index * sizeof value, sizeof value);
  return value;
}

static void shuffle(int order[LOAD_COUNT], uint32_t *seed) {
  for (int i = 0; i < LOAD_COUNT; i++) {
    *seed = *seed * 1664525u + 1013904223u;
    const int other = (int)((*seed >> 8) % (uint32_t)(i + 1));
    order[i] = i;
    order[i] = order[other];
    order[other] = i;
  }
}

/* Every order must give the sum of what each load gives alone. Returns a bit for each load that
 * gave anything. */
static uint32_t check_orders(body *b, double time, uint32_t *seed) {
  flow f;
  flow_find(&f, &b->flow, &b->state, &(instant){time, TICK / 4, b->state.velocity, b->state.spin});
  double alone[NUMBERS + 36] = {0}, size[NUMBERS + 36] = {0};
  uint32_t acting = 0;
  trial t;
  for (int kind = 0; kind < LOAD_COUNT; kind++) {
    run(&t, b, &f, &kind, 1);
    for (int i = 0; i < NUMBERS + 36; i++) {
      const double value = number_of(&t.loads.sum, i);
      alone[i] += value;
      size[i] += fabs(value);
      acting |= (uint32_t)(value != 0) << kind;
    }
  }
  for (int n = 0; n < SHUFFLES; n++) {
    int order[LOAD_COUNT];
    shuffle(order, seed);
    run(&t, b, &f, order, LOAD_COUNT);
    for (int i = 0; i < NUMBERS + 36; i++)
      CHECK_NEAR(number_of(&t.loads.sum, i), alone[i], size[i] * (i < NUMBERS ? 1e-12 : 1e-6));
  }
  return acting;
}

static void launch_one_of_each(harbour *h) {
  plimsoll_body_def tub = body_of_file(h, TUB);
  tub.mass = 1500;
  tub.flooded_volume = 0.5;
  tub.motion.velocity[0] = 2;
  const plimsoll_body_id boat = launch(h, &tub);
  plimsoll_motor motor;
  CHECK(plimsoll_body_default_motor(h->world, boat, &motor) == PLIMSOLL_OK);
  motor.thrust = 900, motor.angle = 10;
  CHECK(plimsoll_body_set_motor(h->world, boat, &motor) == PLIMSOLL_OK);

  plimsoll_body_def skimmer = body_of_shape(h, PLIMSOLL_SHAPE_BOX, 2, 0.4, 1);
  skimmer.lock = 63 & ~PLIMSOLL_LOCK_X;
  skimmer.motion.position[1] = 0, skimmer.motion.position[2] = 18;
  skimmer.motion.velocity[0] = 8;
  launch(h, &skimmer);

  plimsoll_body_def diver = body_of_shape(h, PLIMSOLL_SHAPE_BOX, 0.6, 0.1, 0.3);
  diver.mass *= 2;
  diver.motion.position[1] = -2, diver.motion.position[2] = 9;
  const plimsoll_grip grip = {{0.1, 0, 0}, {0.3, -2, 9}};
  CHECK(plimsoll_body_hold(h->world, launch(h, &diver), &grip) == PLIMSOLL_OK);

  plimsoll_body_def foil = body_of_shape(h, PLIMSOLL_SHAPE_BOX, 1, 1e-4, 1);
  foil.mass = 2e-4;
  foil.lock = 63;
  foil.motion.position[1] = -1, foil.motion.position[2] = -9;
  launch(h, &foil);
}

static void the_order_of_the_loads_changes_only_the_rounding(void) {
  harbour h = harbour_open();
  plimsoll_sea_def sea = plimsoll_default_sea_def();
  sea.waves = &(plimsoll_wave){.wavelength = 20, .steepness = 0.06, .direction = 30};
  sea.count = 1;
  CHECK(plimsoll_world_set_sea(h.world, &sea, 0) == PLIMSOLL_OK);
  CHECK(plimsoll_world_set_air(h.world, &(plimsoll_air){.density = 1.225, .wind = {4, 3}}) ==
        PLIMSOLL_OK);
  launch_one_of_each(&h);
  uint32_t seed = 1, acting = 0;
  for (int round = 0; round < 4; round++) {
    plimsoll_world_step(h.world, 10);
    EACH_BODY (&h.world->slots, b) acting |= check_orders(b, world_time(h.world), &seed);
  }
  const plimsoll_sea_def calm = plimsoll_default_sea_def();
  CHECK(plimsoll_world_set_sea(h.world, &calm, 0) == PLIMSOLL_OK);
  const plimsoll_layers oil = {&(plimsoll_layer){900, 0.08, 1}, 1};
  CHECK(plimsoll_world_set_layers(h.world, &oil) == PLIMSOLL_OK);
  const plimsoll_air air = {.density = 1.225, .buoyancy = true};
  CHECK(plimsoll_world_set_air(h.world, &air) == PLIMSOLL_OK);
  plimsoll_body_def egg = body_of_shape(&h, PLIMSOLL_SHAPE_BOX, 0.5, 0.5, 0.5);
  egg.motion.position[1] = -1, egg.motion.position[2] = -20;
  launch(&h, &egg);
  plimsoll_world_step(h.world, 1);
  EACH_BODY (&h.world->slots, b) acting |= check_orders(b, world_time(h.world), &seed);
  /* These were all tried, but for the wake's source, which is no force. */
  for (int kind = 0; kind < LOAD_COUNT; kind++)
    CHECK_NEAR(acting >> kind & 1, kind != wake_source_number, 0);
  harbour_close(&h);
}

int main(void) {
  the_order_of_the_loads_changes_only_the_rounding();
  return failures > 0;
}
