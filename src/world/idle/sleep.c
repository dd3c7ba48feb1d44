#include "world/constraints/contact.h"

/* A body is at rest under this Froude number on its radius, */
#define AT_REST 5e-4
/* and borne while its contacts balance its other loads to within this share. */
#define BORNE 0.02
/* It must be both for this long, in units of sqrt(radius / g), which shows up a slow toppling. */
#define PATIENCE 4
/* The share of what bears it by which the water's load may leave its range. */
#define MARGIN 0.01
/* In radii. A body that only trembles keeps its range, and soon sleeps again. */
#define NEAR_HOME 0.002
enum { LEAST_TICKS = 30, TREMBLE_TICKS = 6, EVERY_LOCK = 63 };

/* Roughly the water's load over the body's buoyancy, from the slope of its pressure and its speed.
 * Only the balance of the two matters, as the load is only ever compared with itself. */
static vec3s load_from(const body *b, vec3s slope, vec3s froude) {
  const mass_properties *solid = &b->outer->solid;
  const float drag = (float)(solid->area * b->radius / (10 * solid->volume * b->scale));
  return glms_vec3_muladds(froude, drag * glms_vec3_norm(froude), glms_vec3_scale(slope, -1.7f));
}

/* A push moves a body sooner when it comes with a lift. So the load is taken along six bearings,
 * each tilted up and down by the angle of friction. The rest is how deep the body is. */
static void sound(body *b, const surroundings *around, double time, f32x4 state[SOUNDINGS]) {
  memset(state, 0, SOUNDINGS * sizeof *state);
  if (b->position.y - b->radius > body_reach(b, around)) return;
  const float radius = (float)b->radius;
  const vec3x4 corners = {{1, 1, -1, -1}, {1, -1, 1, -1}, {1, -1, -1, 1}};
  const vec3x4 offsets = scale3x4(corners, splat(radius / 2));
  const sea_points points = body_points(b, time, &offsets, 1, 1e-3);
  sea_water water;
  sea_water_at(around->sea, &points, (float)TICK, &b->sleep.guess, &water);
  const f32x4 head = (water.level - (float)b->position.y) / radius;
  if (all4(head < -1)) return;
  const vec3s slope = {
      {sum4(head * corners.x) / 2, sum4(head * corners.y) / 2, sum4(head * corners.z) / 2}};
  const vec3s flow = {{sum4(water.velocity.x), sum4(water.velocity.y), sum4(water.velocity.z)}};
  const float speed = sqrtf((float)sea_gravity(around->sea) * radius);
  const vec3s f = load_from(b, slope, glms_vec3_scale(flow, 1 / (4 * speed)));
  static const float COSINES[3] = {0.966f, 0.707f, 0.259f};
  const f32x4 lift = (float)FRICTION * f.y * (f32x4){1, 1, -1, -1};
  for (int i = 0; i < 3; i++)
    state[i] = lift + COSINES[i] * f.x + COSINES[2 - i] * f.z * (f32x4){1, -1, 1, -1};
  state[3] = (f32x4){(float)clamp(1 + sum4(head) / 4, 0, 2), f.y};
}

/* Blends and floods change these. */
static double setting_of(const body *b, const surroundings *around) {
  const double depth = plimsoll_sea_depth(around->sea, b->sleep.home.x, b->sleep.home.z);
  return around->density + sea_gravity(around->sea) + 1 / (2 * b->radius + fabs(depth)) +
         flood_volume(b) / b->volume;
}

static void awaken(body *b, const surroundings *around, double time) {
  b->sleep.asleep = false;
  b->sleep.waking = true;
  b->loads.contact = (load){0};
  loads_expire(&b->loads);
  loads_refresh(b, around, time);
}

void sleep_watch(body *b, const surroundings *around, double time) {
  const sleep_state *own = &b->sleep;
  f32x4 state[SOUNDINGS];
  sound(b, around, time, state);
  bool known = setting_of(b, around) == own->setting;
  for (int i = 0; i < SOUNDINGS; i++)
    known &=
        all4((state[i] > own->least[i] - own->margin) & (state[i] < own->most[i] + own->margin));
  loads_expire(&b->loads);
  if (!known) awaken(b, around, time);
}

bool island_sleeps(member *leader, const surroundings *around, double time) {
  bool all = true;
  for (member *m = leader; m; m = m->next) all &= m->body->sleep.asleep && m->body->sleep.still > 0;
  for (member *m = leader; m && !all; m = m->next) {
    if (m->body->sleep.asleep) awaken(m->body, around, time);
  }
  return all;
}

/* A body that creeps through honey, or that barely sinks, is slow and yet not borne. */
static bool is_borne(const body *b, const surroundings *around) {
  if (b->lock == EVERY_LOCK) return true;
  load net = load_add(loads_at_rest(b, around), b->loads.contact, 1);
  for (int i = 0; i < 3; i++) {
    net.force.raw[i] *= !(b->lock >> i & 1);
    net.torque.raw[i] *= !(b->lock >> (3 + i) & 1);
  }
  return dnorm(net.force) + dnorm(net.torque) / b->radius < BORNE * dnorm(b->loads.contact.force);
}

static bool is_left_alone(const body *b) {
  return b->lines == 0 && !b->loads.hand.holding && b->loads.motor.setting.thrust == 0 &&
         !(b->shelter.within && isfinite(b->shelter.level)) && !b->wake.patch;
}

/* Returns whether it has been still for long enough. */
static bool count_stillness(body *b, const surroundings *around, double time) {
  sleep_state *own = &b->sleep;
  const double gravity = sea_gravity(around->sea), swing = sqrt(b->radius / gravity);
  /* An overlap is undone with no velocity. */
  const double moved = dnorm(dsub(b->position, b->last_position)) / TICK;
  const double speed = greater(moved, dnorm(b->velocity)) + glms_vec3_norm(b->spin) * b->radius;
  const uint32_t needed = (uint32_t)greater(LEAST_TICKS, PATIENCE * swing / TICK);
  if (setting_of(b, around) != own->setting ||
      dnorm(dsub(b->position, own->home)) > NEAR_HOME * b->radius)
    sleep_rouse(own);
  if (speed > AT_REST * gravity * swing || !is_left_alone(b) || !is_borne(b, around)) {
    own->still = own->still >= needed - TREMBLE_TICKS ? needed - TREMBLE_TICKS : 0;
    return false;
  }
  f32x4 state[SOUNDINGS];
  if (own->still == 0) own->guess = (sea_guess){0};
  if (!own->settled) own->home = b->position;
  sound(b, around, time, state);
  for (int i = 0; i < SOUNDINGS; i++) {
    own->least[i] = own->settled ? min4(own->least[i], state[i]) : state[i];
    own->most[i] = own->settled ? max4(own->most[i], state[i]) : state[i];
  }
  const double buoyancy = around->density * gravity * b->outer->solid.volume * cube(b->scale);
  own->margin =
      b->lock == EVERY_LOCK ? INFINITY : (float)(MARGIN * dnorm(b->loads.contact.force) / buoyancy);
  own->setting = setting_of(b, around);
  own->settled = true;
  return ++own->still >= needed;
}

/* Bodies that only float on each other drift with the least push. */
static bool is_grounded(const member *leader) {
  bool grounded = false;
  for (const member *m = leader; m; m = m->next) grounded |= m->body->lock == EVERY_LOCK;
  for (const contact_pair *pair = leader->pairs; pair; pair = pair->next)
    grounded |= !pair->b->body;
  return grounded;
}

void island_settle(member *leader, const surroundings *around, double time) {
  /* A tank's level answers to every body in it. */
  const bool grounded = leader->pairs && !in_tank(around) && is_grounded(leader);
  bool all = grounded;
  for (member *m = leader; m; m = m->next) {
    m->body->sleep.waking = false;
    if (grounded)
      all &= count_stillness(m->body, around, time);
    else
      sleep_rouse(&m->body->sleep);
  }
  for (member *m = leader; m && all; m = m->next) {
    body *b = m->body;
    b->sleep.asleep = true;
    b->velocity = dvec(0, 0, 0);
    b->spin = glms_vec3_zero();
    b->integration = (integration_state){0};
    loads_expire(&b->loads);
  }
}
