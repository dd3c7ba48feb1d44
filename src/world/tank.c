/* A tank. Its water is conserved, so with A for its area,
 *   A level = what the bodies displace at that level - the water in them - what has spilled.
 * The same holds under each layer, where the layers above count as gone, and are the first to
 * spill. */
#include "hydrostatics/still.h"
#include "world/world.h"

/* Bodies are taken to leave at least this share of the surface open. */
#define LEAST_OPEN 0.01
enum { MOST_STEPS = 12 };

static double area_of(const plimsoll_tank *tank) { return tank->length * tank->width; }

/* What the tank would hold up to a level, beyond what it has of the fluids that begin at `depth`.
 * Its rate is the open area. */
static double excess_at(plimsoll_world *world, double depth, double level, double h, double *open) {
  *open = area_of(&world->tank);
  double excess = *open * level + greater(*open * depth, world->tank.spilled);
  EACH_BODY (&world->slots, b) {
    /* Cargo is inside its host, whose displacement counts it. */
    if (b->shelter.stowed) continue;
    /* What is in a hollow came from the layers that the body is in. */
    const double flooded = body_flooded_volume(b);
    const double whole = b->state.outer->solid.volume * cube(b->state.scale);
    const double solid = depth > 0 ? 1 - flooded / whole : 1;
    if (depth == 0) excess += flooded;
    const double over = level - b->state.position.y - h * b->state.velocity.y;
    if (fabs(over) >= b->state.radius + b->state.length) {
      excess -= (over > 0) * solid * whole;
      continue;
    }
    const versors half_turn = {{(float)(h / 2) * b->state.spin.x, (float)(h / 2) * b->state.spin.y,
                                (float)(h / 2) * b->state.spin.z, 1}};
    const versors rotation = glms_quat_normalize(glms_quat_mul(half_turn, b->state.rotation));
    const flotation cut = rigid_cut(&b->state, rotation, over);
    excess -= solid * cut.under.volume;
    *open -= solid * cut.area;
  }
  return excess;
}

static void set_level(plimsoll_world *world, double level) {
  world->around.basin.level = level;
  sea_set_basin(world->sea, world->around.basin);
}

typedef struct filling {
  double level, open; /* the area */
  double brimming;
} filling;

/* Where the top of the fluids that begin at `depth` is, from a guess, if it is no higher than
 * `rim`. It is Newton's method, kept within a bracket since the open area jumps at a flat face. */
static filling fill(plimsoll_world *world, double depth, double level, double rim, double h) {
  const double area = area_of(&world->tank);
  double low = -greater(depth, plimsoll_sea_depth(world->sea, 0, 0)), high = INFINITY;
  double open = area, brimming = 0;
  for (int i = 0; i < MOST_STEPS; i++) {
    const double excess = excess_at(world, depth, level, h, &open);
    open = greater(open, LEAST_OPEN * area);
    if (level == rim && excess < 0) brimming = -excess;
    *(excess > 0 ? &high : &low) = level;
    const double next = lesser(level - excess / open, rim);
    const bool found = fabs(next - level) < 1e-7 * sqrt(area) && (next < rim || level == rim);
    level = next >= low && next <= high ? next : (low + high) / 2;
    if (found) break;
  }
  return (filling){level, open, brimming};
}

void tank_foresee(plimsoll_world *world, double h) {
  if (!in_tank(&world->around)) return;
  filling top = fill(world, 0, world->around.basin.level, world->tank.rim, h);
  world->brimming = top.brimming;
  world->around.crowding = area_of(&world->tank) / top.open - 1;
  set_level(world, top.level);
  strata *layers = &world->around.strata;
  for (uint32_t i = 0; i < layers->count; i++) {
    top = fill(world, layers->depths[i], lesser(layers->bottoms[i], top.level), top.level, h);
    layers->bottoms[i] = top.level;
  }
}

/* Puts each surface where it is with nothing in the water. */
static void reset_levels(plimsoll_world *world) {
  set_level(world, 0);
  strata *layers = &world->around.strata;
  for (uint32_t i = 0; i < layers->count; i++) layers->bottoms[i] = -layers->depths[i];
}

static void stow(plimsoll_world *world) {
  EACH_BODY (&world->slots, guest) {
    guest->shelter.stowed = false;
    EACH_BODY (&world->slots, host) {
      guest->shelter.stowed |= host != guest && host->state.hull->hollow_count > 0 &&
                               dnorm(dsub(host->state.position, guest->state.position)) <
                                   host->state.radius + guest->state.radius &&
                               shelter_find(host, guest) >= 0;
    }
  }
}

void tank_spill(plimsoll_world *world) {
  if (!in_tank(&world->around)) return;
  /* A rope that does not stretch can overpower the walls, but may not take a body out. */
  const double *half = world->around.basin.half;
  EACH_BODY (&world->slots, b) {
    b->state.position.x = clamp(b->state.position.x, -half[0] - world->tank.table, half[0]);
    b->state.position.z = clamp(b->state.position.z, -half[1], half[1]);
  }
  stow(world);
  tank_foresee(world, 0);
  world->tank.spilled += world->brimming;
  world->brimming = 0;
}

void tank_disturb(plimsoll_world *world) {
  if (!in_tank(&world->around)) return;
  stow(world);
  /* From the same start, a scene that is saved and opened again has the same level. */
  reset_levels(world);
  tank_foresee(world, 0);
  world_invalidate_bodies(world);
}

plimsoll_status plimsoll_world_set_tank(plimsoll_world *world, const plimsoll_tank *tank) {
  if (!world) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_tank next = tank ? *tank : (plimsoll_tank){0};
  if (ALL_EQUAL(next, world->tank) && (!tank || in_tank(&world->around))) return PLIMSOLL_OK;
  const sea_basin basin = {{next.length / 2, next.width / 2}, 0, next.table, next.rim};
  if (tank) {
    const double depth = plimsoll_sea_depth(world->sea, 0, 0);
    bool valid = is_positive(next.length) && is_positive(next.width) && next.rim >= 0 &&
                 is_amount(next.spilled) && is_amount(next.table) &&
                 (next.table == 0 || isfinite(next.rim)) && !has_wall(world->around.site) &&
                 isfinite(depth) && next.spilled <= area_of(&next) * depth &&
                 !plimsoll_draw_beach(world->sea, &(plimsoll_beach_table){0}) &&
                 sea_reach(world->sea) == 0 && dnorm(site_current(world->around.site)) == 0;
    EACH_BODY (&world->slots, b) {
      const plimsoll_motion motion = rigid_motion(&b->state);
      valid &= hull_fits(b->state.hull, b->state.scale, &motion, &basin);
    }
    if (!valid) return PLIMSOLL_INVALID_ARGUMENT;
  }
  world->tank = next;
  world->brimming = world->around.crowding = 0;
  world->around.basin = basin;
  reset_levels(world);
  EACH_BODY (&world->slots, b) tier_want(b, b->tier.wanted);
  world_invalidate_bodies(world);
  tank_disturb(world);
  return PLIMSOLL_OK;
}

plimsoll_fill plimsoll_world_fill(const plimsoll_world *world) {
  return (plimsoll_fill){world->around.basin.level, world->tank.spilled, world->brimming};
}
