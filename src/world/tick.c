// build: hot
/* The tick. Everything that happens to a world as time passes is called from here, in this order:
 *
 *   1. Each body gets its panel solves and its tier, and its loads advance their own state.
 *   2. The clock, the sea, the water's density and the winches move on.
 *   3. Anchored bodies follow the surface, and take no part in the rest.
 *   4. The constraints join the others into islands. Most islands are a single body, but in a tank
 *      the level joins them all.
 *   5. Each island that is awake takes its substeps, or a lone pontoon its own cheaper ones.
 *   6. Lines part, and contacts are logged. A tank spills, and the wakes move on with what the
 * substeps have put into them. */
#include "world/idle/retire.h"
#include "world/idle/sleep.h"
#include "world/tiers/tiers.h"
#include "world/world.h"

enum { CACHE_LINE = 64, PREPARING = 2000 /* nominal microseconds */ };

/* A body that is asleep or in a cheap tier keeps the solves that it has, unless it is changed. */
static void serve_solves(plimsoll_world *world, body *b) {
  if (b->flow.solves.recalled) {
    const solves_client client = body_solves_client(b);
    solves_resume(world->solves, &client);
    body_expire(b);
  }
  if ((b->sleep.asleep || b->tier.now != PLIMSOLL_TIER_FULL) && b->flow.solves.review_in == 0)
    return;
  if (!b->flow.solves.launched) body_invalidate(b);
  const solves_client client = body_solves_client(b);
  solves_serve(world->solves, &client, world->around.site->gravity);
}

/* Loads are refreshed before a blend moves on. */
static void prepare_bodies(plimsoll_world *world, double time) {
  if (world->solves) solves_tick(world->solves, world->density_target, world->around.basin.level);
  for (uint32_t i = 0; i < world->slots.count; i++) {
    body *b = &world->slots.at[i]->body;
    if (!b->state.hull) continue;
    if (b->read) body_forget_reading(b);
    serve_solves(world, b);
    tier_tick(b, world->ticks + i);
    warnings_tick(b, world->ticks + i);
    b->last_velocity = b->state.velocity;
    b->last_position = b->state.position;
    b->last_rotation = b->state.rotation;
    if (b->sleep.asleep) sleep_watch(b, time);
    if (is_cheap(b) || b->sleep.asleep) continue;
    body_refresh(b, time);
    loads_tick(&b->loads, &b->state, &b->flow.ambient, time);
  }
  if (world->solves) solves_end_tick(world->solves);
}

static void advance_water(plimsoll_world *world) {
  world->ticks++;
  sea_update(world->sea, world_time(world));
  if (world->density_ticks == 0) return;
  double left = world->density_ticks--;
  double gap = world->around.water.density - world->density_target;
  world->around.water.density = world->density_target + gap * (left - 1) / left;
}

/* Moves the anchored bodies, four at a time, and makes members of the rest. Returns whether there
 * are any of those. */
static bool enrol_bodies(plimsoll_world *world, double time) {
  body *anchored[LANES];
  int waiting = 0;
  bool any = false;
  for (uint32_t i = 0; i < world->slots.count; i++) {
    body *b = &world->slots.at[i]->body;
    member *m = &world->islands.members[i];
    m->body = NULL;
    m->sensor = false;
    if (!b->state.hull) continue;
    if (b->tier.now == PLIMSOLL_TIER_ANCHORED && is_cheap(b)) {
      if (!b->tier.primed) b->loads.contact = (load){0};
      anchored[waiting++] = b;
      if (waiting == LANES) anchored_advance(anchored, LANES, &world->around, time);
      waiting %= LANES;
      any |= m->sensor = b->tier.wanted == PLIMSOLL_TIER_AUTO;
      if (m->sensor) m->body = b;
      continue;
    }
    any = true;
    if (!b->sleep.asleep) b->loads.contact = (load){0};
    shelter_reset(b);
    if (is_cheap(b) || !retire_if_lost(b)) m->body = b;
  }
  if (waiting > 0) anchored_advance(anchored, waiting, &world->around, time);
  world->islands.count = world->slots.count;
  return any;
}

/* A pontoon that touches something, or is in another's hollow, takes the tick with all its
 * triangles. */
static bool is_lone_pontoon(const member *m) {
  return is_cheap(m->body) && !island_is_constrained(m->root) &&
         ambient_is_open(&m->body->flow.ambient);
}

/* Readies a body to take this tick with all its triangles. */
static void promote(body *b, double time) {
  b->tier.primed = false;
  body_expire(b);
  body_refresh(b, time);
}

static void form_islands(plimsoll_world *world, double time) {
  islands *all = &world->islands;
  islands_reset(all);
  constraints_attach(&world->constraints, all);
  contacts_join(&world->contacts, all, &world->around);
  for (member *m = all->members; m < all->members + all->count; m++) {
    if (m->sensor) m->body = NULL;
  }
  for (member *m = all->members, *last = NULL;
       in_tank(&world->around) && m < all->members + all->count; m++) {
    if (m->body && last) islands_join(last, m);
    if (m->body) last = m;
  }
  islands_gather(all);
  contacts_assign(&world->contacts);

  for (member *m = all->members; m < all->members + all->count; m++) {
    body *b = m->body;
    if (!b) continue;
    const bool promoted = is_cheap(b) && !is_lone_pontoon(m);
    const bool rehoused = b->flow.ambient.sheltered != b->shelter.was_sheltered;
    if (rehoused) body_invalidate(b);
    if (rehoused || (promoted && !b->sleep.asleep)) promote(b, time);
  }
}

/* Reads a byte of each cache line, as wasm has no prefetch. */
KERNEL void fetch(const void *from, const void *to) {
  for (const volatile char *at = from; at < (const char *)to; at += CACHE_LINE) (void)*at;
}

/* A large fleet outgrows the cache. Misses that are met together cost little more than one. */
KERNEL void fetch_body(const body *b) {
  const immersion_state *water = &b->flow.immersion;
  fetch(b, b + 1);
  fetch(water->probes + (size_t)AFLOAT * water->probe_groups,
        water->trends + water->surface->groups);
}

/* The next substep: what is left of the tick, in equal parts that every constraint finds safe.
 * After a substep that was too long for a blow, less is `bearable` for a while. */
static double next_step(member *root, const surroundings *around, double longest, double bearable,
                        double left) {
  double h = lesser(longest, bearable);
  for (member *m = root; m && longest == TICK / MAX_SUBSTEPS; m = m->next)
    h = lesser(h, body_landing_step(m->body));
  if (root->rows) h = lesser(h, constraints_safe_step(root, around, longest, left));
  if (root->pairs) h = lesser(h, contacts_safe_step(root, around, longest, left));
  return left / greater(1, ceil(left / greater(h, FINEST_STEP) - 1e-6));
}

static void follow_restraint(const member *m) {
  body *b = m->body;
  const load on_body = load_add(b->pushed, load_of(m->impulse), 1 / TICK);
  const solves_client client = body_solves_client(b);
  const bearing now = {on_body, m->supports, solves_free_share(&client, body_fluid(b).density),
                       b->flow.submerged, !b->loads.wet};
  restraint_follow(&b->flow.solves.restraint, &b->state, &now, body_gravity(b));
}

static void advance_island(plimsoll_world *world, member *root, double time) {
  const surroundings *around = &world->around;
  const bool constrained = island_is_constrained(root);
  int substeps = 1;
  for (member *m = root; m; m = m->next) {
    fetch_body(m->body);
    int needed = body_substeps(m->body);
    if (needed > substeps) substeps = needed;
  }
  for (double left = TICK, bearable = TICK; left > 0;) {
    const double h = next_step(root, around, TICK / substeps, bearable, left);
    for (member *m = root; m; m = m->next) body_kick(m->body, h / 2);
    if (constrained && !island_solve(root, &(substep){around, h, false, left})) {
      for (member *m = root; m; m = m->next) body_undo_kick(m->body);
      bearable = h / 4;
      continue;
    }
    bearable *= 2;
    left -= h;
    if (in_tank(around)) tank_foresee(world, h);
    for (member *m = root; m; m = m->next) {
      body_drift(m->body, time + (TICK - left), h);
      body_kick(m->body, h / 2);
    }
    if (constrained) island_solve(root, &(substep){around, h, true, left});
  }
  for (member *m = root; m; m = m->next) {
    body_end_tick(m->body);
    follow_restraint(m);
  }
  island_settle(root, time + TICK);
}

/* Waves beat on a fixed body while all that lies on it sleeps, and their load has a memory. */
static void follow_waves(member *root, double time) {
  for (member *m = root; m; m = m->next) {
    if (!member_moves(m) && sea_reach(body_around(m->body)->sea) > 0)
      body_find_loads(m->body, &(instant){.time = time + TICK, .elapsed = TICK});
  }
}

static void move_bodies(plimsoll_world *world, double time) {
  if (!enrol_bodies(world, time)) return;
  form_islands(world, time);
  islands *all = &world->islands;
  for (member *m = all->members; m < all->members + all->count; m++) {
    if (!m->body || m->root != m) continue;
    if (island_sleeps(m, time)) {
      follow_waves(m, time);
      continue;
    }
    if (!is_lone_pontoon(m)) {
      advance_island(world, m, time);
    } else if (!pontoon_advance(m->body, time)) {
      promote(m->body, time);
      advance_island(world, m, time);
    }
    for (member *each = m; each; each = each->next) each->body->pushed = (load){0};
  }
}

static void tick(plimsoll_world *world) {
  double time = world_time(world);
  prepare_bodies(world, time);
  if (world->around.wakes) wakes_lease(world->leases, &world->slots, &world->around);
  advance_water(world);
  constraints_begin(&world->constraints, &world->around, time);
  move_bodies(world, time);
  constraints_end(&world->constraints, &world->around);
  contact_log_tick(&world->contacts, &world->slots);
  tank_spill(world);
  if (world->around.wakes) wakes_advance(&world->slots, &world->around, world_time(world));
}

bool plimsoll_world_prepare(plimsoll_world *world) {
  int slice = PREPARING;
  /* A new body's solves cannot be put ahead of one that another may begin in this tick. */
  bool contested = false;
  EACH_BODY (&world->slots, b)
    contested |= b->flow.solves.launched && b->flow.solves.review_in == 1;
  EACH_BODY (&world->slots, b) {
    if (b->flow.solves.launched ? !b->flow.solves.recalled : contested) continue;
    const solves_client client = body_solves_client(b);
    if (!solves_prepare(world->solves, &client, world->density_target, world->around.basin.level,
                        &slice))
      return false;
  }
  return true;
}

/* A browser speeds a function up only between calls of it, so the tick must not be inlined here. */
void plimsoll_world_continue(plimsoll_world *world, uint32_t ticks) {
  void (*volatile const one)(plimsoll_world *) = tick;
  for (; ticks > 0; ticks--) one(world);
}

void plimsoll_world_step(plimsoll_world *world, uint32_t ticks) {
  contact_log_clear(&world->contacts.log);
  plimsoll_world_continue(world, ticks);
}
