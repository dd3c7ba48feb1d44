// build: hot
#include "world/body.h"

#define ADDRESS(name) &name##_load,
static const load_kind *const KINDS[] = {LOADS(ADDRESS, ADDRESS)};
enum { KIND_COUNT = sizeof KINDS / sizeof(const load_kind *) };

static void find_inertia(body *b) {
  mat3s turn = glms_quat_mat3(b->rotation);
  mat3s gyration = glms_mat3_mul(glms_mat3_mul(turn, b->gyration), glms_mat3_transpose(turn));
  memset(b->loads.inertia, 0, sizeof b->loads.inertia);
  for (int i = 0; i < 3; i++) {
    b->loads.inertia[i][i] = b->mass;
    for (int j = 0; j <= i; j++) b->loads.inertia[3 + i][3 + j] = b->mass * gyration.raw[i][j];
  }
}

void loads_find(body *b, const instant *at) {
  loads_state *loads = &b->loads;
  const wetted *surface = immersion_find(b, at);
  loads->fresh = true;
  loads->wet = surface;
  loads->sum = (accounts){0};
  find_inertia(b);
  for (int i = 0; i < KIND_COUNT; i++) KINDS[i]->find(b, at, surface);
  if (loads->wet) radiation_add_matrix(b, loads->sum.added, at->around->density, loads->inertia);
}

void loads_refresh(body *b, const surroundings *around, double time) {
  if (b->loads.fresh) return;
  retire_wake(&b->retirement);
  const twist lag = b->tier.now == PLIMSOLL_TIER_FULL ? b->integration.lag : (twist){0};
  loads_find(b, &(instant){around, time, 0, dadd(b->velocity, to_doubles(lag.velocity)),
                           glms_vec3_add(b->spin, lag.spin)});
}

load loads_at_rest(const body *b, const surroundings *around) {
  const accounts *sum = &b->loads.sum;
  load net = b->pushed;
  net.force.y -= b->mass * sea_gravity(around->sea);
#define STEADY(name) net = load_add(net, sum->name, 1);
#define RESISTING(name) \
  net = load_add(net, (load){dload(sum->name.push), dload(sum->name.push + 3)}, 1);
  ACCOUNTS(STEADY, RESISTING)
  return net;
}

void loads_tick(body *b, const surroundings *around, double time) {
  for (int i = 0; i < KIND_COUNT; i++) {
    if (KINDS[i]->tick) KINDS[i]->tick(b, around, time);
  }
}

bool loads_reserve(body *b, const plimsoll_hull *hull) {
  for (int i = 0; i < KIND_COUNT; i++) {
    if (KINDS[i]->reserve && !KINDS[i]->reserve(b, hull)) return false;
  }
  return true;
}

void loads_release(body *b) {
  for (int i = 0; i < KIND_COUNT; i++) {
    if (KINDS[i]->release) KINDS[i]->release(b);
  }
}

void loads_define(body *b, const redefinition *change) {
  for (int i = 0; i < KIND_COUNT; i++) {
    if (KINDS[i]->define) KINDS[i]->define(b, change);
  }
}
