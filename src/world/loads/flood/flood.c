// build: warm
#include "world/loads/flood/flood.h"
#include "world/loads/flood/exchange.h"
#include "world/loads/flood/fill.h"

displacement flood_deduct(const flood_state *own, const rigid_body *b, displacement under) {
  double volume = under.volume;
  dvec3 moment = dscale(under.center, volume);
  for (int i = 0; i < b->hull->hollow_count; i++) {
    const flood *water = &own->in[i];
    volume -= water->volume * cube(b->scale);
    moment = dsub(moment, dscale(water->center, water->volume * cube(b->scale)));
  }
  return volume > 1e-9 * under.volume ? (displacement){volume, dscale(moment, 1 / volume)}
                                      : (displacement){0};
}

/* Levels the water in one hollow, and returns the volume that weighs on it, before scaling. The
 * walls feel the same whether a guest is there, or the water that it displaces. */
static double level_pool(flood *water, const rigid_body *b, plimsoll_hull *space) {
  const double pool = lesser(water->volume + water->guests, space->solid.volume);
  const flotation cut =
      hull_float(space, b->rotation, &(loading){.center = b->mesh_center, .volume = pool});
  water->level = lesser(cut.level, cut.top) * b->scale;
  water->area = cut.area * b->scale * b->scale;
  water->center = dscale(cut.under.center, b->scale);
  return pool;
}

/* It moves with the body as a point mass at its centre. */
static void add_pool_mass(const flood *water, const rigid_body *b, float added[6][6]) {
  const double mass = water->volume * cube(b->scale / b->length);
  const dvec3 arm =
      rotated_by(glms_quat_conjugate(b->rotation), dscale(water->center, 1 / b->length));
  double lower[6][6] = {{0}}, mode[6];
  for (int axis = 0; axis < 3; axis++) {
    mode_at(mode, arm, daxis(axis));
    mat6_add_outer(lower, mass, mode);
  }
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++) added[i][j] += (float)mat6_entry(lower, i, j);
  }
}

static void add(const flow *f, void *state, accumulators *sum) {
  flood_state *own = state;
  const rigid_body *b = f->body;
  for (int i = 0; i < b->hull->hollow_count; i++) {
    flood *water = &own->in[i];
    water->level = -INFINITY;
    water->area = 0;
    water->center = dvec(0, 0, 0);
    if (water->volume <= 0) continue;
    const double pool = level_pool(water, b, b->hull->hollows[i].space);
    const dvec3 weight = dvec(0, -f->water.density * f->gravity * pool * cube(b->scale), 0);
    sum->pressure = load_add(sum->pressure, (load){weight, dcross(water->center, weight)}, 1);
    add_pool_mass(water, b, sum->added);
    sum->holds_water = true;
  }
}

/* A cheap tier cannot carry loose water. Its weight is steady, so the body may still sleep. */
static unsigned demands(const rigid_body *b, const void *state) {
  return flood_volume(state, b) > 0 ? FULL_TIER : 0;
}

static bool reserve(const plimsoll_hull *hull, ledger *blocks, void *state) {
  flood_state *own = state;
  if (hull->hollow_count <= own->room) return true;
  flood *more = ledger_grow(blocks, own->in, hull->hollow_count, sizeof *more);
  if (!more) return false;
  own->in = more;
  own->room = hull->hollow_count;
  return true;
}

static void release(void *state) { ledger_free(((flood_state *)state)->in); }

static void define(const rigid_body *b, const redefinition *change, void *state) {
  flood_state *own = state;
  own->open = change->def->open;
  const bool kept = change->keep & PLIMSOLL_KEEP_FLOOD;
  for (int i = 0; i < b->hull->hollow_count; i++) {
    if (change->new_hull || !kept || !flood_counts(own, b, i))
      own->in[i] = (flood){.air = b->hull->hollows[i].space->solid.volume};
  }
  if (!kept) flood_fill(own, b, change->def->flooded_volume / cube(b->scale));
}

const load_kind flood_load = {.add = add,
                              .demands = demands,
                              .tick = flood_exchange,
                              .reserve = reserve,
                              .release = release,
                              .define = define};
