// build: hot
/* The tick. Everything that happens to a world as time passes is called from here, in this order:
 *
 *   1. Each body gets its panel solves and its tier, and its loads advance their own state.
 *   2. The clock, the sea and the water's density move on.
 *   3. Anchored bodies follow the surface, and take no part in the rest.
 *   4. The constraints join the others into islands. Most islands are a single body, but in a tank
 *      the level joins them all.
 *   5. Each island that is awake takes its substeps, or a lone pontoon its own cheaper ones.
 *   6. A tank spills, and the wakes move on with what the substeps have stirred into them. */
#include "world/tiers/cheap.h"
#include "world/world.h"

enum { CACHE_LINE = 64, REVIEW = 16 /* ticks */, PREPARING = 2000 /* nominal microseconds */ };

/* Loads are refreshed before a blend moves on, as a read between ticks would have found them. */
static void prepare_bodies(plimsoll_world *world, double time) {
  if (world->solves) solves_tick(world->solves, world->density_target, world->around.basin.level);
  for (uint32_t i = 0; i < world->slot_count; i++) {
    body *b = &world->slots[i]->body;
    if (!b->hull) continue;
    solves_serve(world->solves, b, sea_gravity(world->sea));
    /* An anchored body may be carried into the shallows. */
    const bool due = b->tier.now == PLIMSOLL_TIER_ANCHORED && (world->ticks + i) % REVIEW == 0;
    if (b->tier.now != b->tier.wanted || b->loads.hand.holding || b->tier.stirred > 0 ||
        b->tier.upset > 0 || due)
      tier_choose(b, &world->around);
    b->tier.upset -= b->tier.upset > 0;
    b->tier.stirred -= b->tier.stirred > 0;
    b->last_position = b->position;
    b->last_rotation = b->rotation;
    if (b->sleep.asleep) sleep_watch(b, &world->around, time);
    if (is_cheap(b) || b->sleep.asleep) continue;
    loads_refresh(b, &world->around, time);
    loads_tick(b, &world->around, time);
  }
  if (world->solves) solves_end_tick(world->solves);
}

static void advance_water(plimsoll_world *world) {
  world->ticks++;
  sea_update(world->sea, world_time(world));
  if (world->density_ticks == 0) return;
  double left = world->density_ticks--;
  double gap = world->around.density - world->density_target;
  world->around.density = world->density_target + gap * (left - 1) / left;
}

/* Moves the anchored bodies, four at a time, and makes members of the rest. Returns whether there
 * are any of those. */
static bool enrol_bodies(plimsoll_world *world, double time) {
  body *anchored[LANES];
  int waiting = 0;
  bool any = false;
  for (uint32_t i = 0; i < world->slot_count; i++) {
    body *b = &world->slots[i]->body;
    member *m = &world->islands.members[i];
    m->body = NULL;
    m->onlooker = false;
    if (!b->hull) continue;
    if (b->tier.now == PLIMSOLL_TIER_ANCHORED && is_cheap(b)) {
      if (!b->tier.primed) b->loads.contact = (load){0};
      anchored[waiting++] = b;
      if (waiting == LANES) anchored_advance(anchored, LANES, &world->around, time);
      waiting %= LANES;
      any |= m->onlooker = b->tier.wanted == PLIMSOLL_TIER_AUTO;
      if (m->onlooker) m->body = b;
      continue;
    }
    any = true;
    if (!b->sleep.asleep) b->loads.contact = (load){0};
    shelter_reset(b, &world->around);
    if (is_cheap(b) || !retire_if_lost(b, &world->around)) m->body = b;
  }
  if (waiting > 0) anchored_advance(anchored, waiting, &world->around, time);
  world->islands.count = world->slot_count;
  return any;
}

static void form_islands(plimsoll_world *world, double time) {
  islands *all = &world->islands;
  islands_reset(all);
  EACH_CONSTRAINT (kind) kind->join(&world->constraints, all, &world->around);
  for (member *m = all->members; m < all->members + all->count; m++) {
    if (m->onlooker) m->body = NULL;
  }
  for (member *m = all->members, *last = NULL;
       in_tank(&world->around) && m < all->members + all->count; m++) {
    if (m->body && last) islands_join(last, m);
    if (m->body) last = m;
  }
  islands_gather(all);
  EACH_CONSTRAINT (kind) kind->assign(&world->constraints);

  for (member *m = all->members; m < all->members + all->count; m++) {
    body *b = m->body;
    if (!b) continue;
    /* A pontoon that touches something takes the tick with all its triangles. */
    bool promoted = is_cheap(b) && m->leader->constrained;
    const bool rehoused = b->shelter.within != b->shelter.was_within;
    if (rehoused) body_touch(b);
    if (!rehoused && (!promoted || b->sleep.asleep)) continue;
    b->tier.primed = false;
    loads_expire(&b->loads);
    loads_refresh(b, &world->around, time);
  }
}

/* Reads a byte of each cache line, as wasm has no prefetch. */
KERNEL void fetch(const void *from, const void *to) {
  for (const volatile char *at = from; at < (const char *)to; at += CACHE_LINE) (void)*at;
}

/* A large fleet outgrows the cache. Misses that are met together cost little more than one. */
KERNEL void fetch_body(const body *b) {
  const immersion_state *water = &b->immersion;
  fetch(b, b + 1);
  fetch(water->probes + (size_t)AFLOAT * water->probe_groups,
        water->trends + water->surface->groups);
}

/* The next substep: what is left of the tick, in equal parts that every constraint finds safe. */
static double next_step(member *leader, const surroundings *around, double longest, double left) {
  double h = longest;
  for (member *m = leader; m && longest == TICK / MAX_SUBSTEPS; m = m->next)
    h = lesser(h, body_landing_step(m->body, around));
  if (leader->constrained) {
    EACH_CONSTRAINT (kind) h = lesser(h, kind->safe_step(leader, around, longest, left));
  }
  return left / greater(1, ceil(left / greater(h, FINEST_STEP) - 1e-6));
}

static void advance_island(plimsoll_world *world, member *leader, double time) {
  const surroundings *around = &world->around;
  int substeps = 1;
  for (member *m = leader; m; m = m->next) {
    fetch_body(m->body);
    int needed = body_substeps(m->body, around);
    if (needed > substeps) substeps = needed;
  }
  for (double left = TICK; left > 0;) {
    double h = next_step(leader, around, TICK / substeps, left);
    left -= h;
    for (member *m = leader; m; m = m->next) body_kick(m->body, around, h / 2);
    if (leader->constrained) constraints_solve(leader, &(substep){around, h, false});
    if (in_tank(around)) tank_foresee(world, h);
    for (member *m = leader; m; m = m->next) {
      body_drift(m->body, around, time + (TICK - left), h);
      body_kick(m->body, around, h / 2);
    }
    if (leader->constrained) constraints_solve(leader, &(substep){around, h, true});
  }
  for (member *m = leader; m; m = m->next) body_end_tick(m->body);
  island_settle(leader, around, time + TICK);
}

static void move_bodies(plimsoll_world *world, double time) {
  if (!enrol_bodies(world, time)) return;
  form_islands(world, time);
  islands *all = &world->islands;
  for (member *m = all->members; m < all->members + all->count; m++) {
    if (!m->body || m->leader != m || island_sleeps(m, &world->around, time)) continue;
    if (is_cheap(m->body) && !m->constrained)
      pontoon_advance(m->body, &world->around, time);
    else
      advance_island(world, m, time);
    for (member *each = m; each; each = each->next) each->body->pushed = (load){0};
  }
}

static void tick(plimsoll_world *world) {
  double time = world_time(world);
  prepare_bodies(world, time);
  if (world->around.wakes) wakes_lease(world);
  advance_water(world);
  move_bodies(world, time);
  tank_spill(world);
  if (world->around.wakes) wakes_advance(world);
}

bool plimsoll_world_prepare(plimsoll_world *world) {
  int slice = PREPARING;
  for (uint32_t i = 0; i < world->slot_count; i++) {
    const body *b = &world->slots[i]->body;
    if (b->hull &&
        !solves_prepare(world->solves, b, world->density_target, world->around.basin.level, &slice))
      return false;
  }
  return true;
}

/* A browser speeds a function up only between calls of it, so the tick must not be inlined here. */
void plimsoll_world_step(plimsoll_world *world, uint32_t ticks) {
  void (*volatile const one)(plimsoll_world *) = tick;
  for (; ticks > 0; ticks--) one(world);
}
