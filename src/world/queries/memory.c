/* All that a body carries from one tick to the next, besides what a scene says of it in words. A
 * change to that needs a new version, and a reader for the old one, which stored scenes still hold.
 *
 * Version 2 is a `remembered`, a `remembered_line` for each of its lines, and a `recipe` for each
 * panel solve. Each of those is written as a number with a bit for each of its parts, and then the
 * parts that are not all zeroes. */
#include <stdlib.h>

#include "world/flow/recipes.h"
#include "world/idle/sleep.h"
#include "world/world.h"

enum { VERSION = 2 };
/* Most values are rounded to this many parts of a unit, which keeps links short. */
#define FINENESS 1e5
enum { MOST_TICKS = 1000000, MOST_POOLS = 8, MOST_LINES = 14 };

/* It is all floats. Version 1 is the part before `flags`, written in full. */
typedef struct remembered {
  state_space radiated, scattered;
  float mean_level;
  vec3s mean_up;
  twist lag;

  float flags;
  /* The rest holds only for the body that has this signature, which is 0 before its first tick. */
  float signature;
  float review_in, debt;
  float tier, disturbed, upset;
  float anchor[2]; /* from the body */
  vec3s water[2];
  float wet;
  vec3s lumped[4];  /* the radiation state: two outputs, and two integrals */
  float displaced;  /* in its host's pool, as a share of its volume */
  float pool_level; /* over the body */
  vec3s pool_velocity;
  struct {
    float hollow, share; /* of it, that the bodies in it displace */
  } guests[MOST_POOLS];
  float lines;
  restraint restraint;
  float
      booms[PLIMSOLL_MAX_PARTS]; /* of its sails, plus a whole turn; 0 for one that has not swung */
} remembered;

/* A line is saved by the body at its first end that has one. */
typedef struct remembered_line {
  float span; /* between its ends, and its own length: these tell it from the others */
  float length;
  float pull, mean_pull, borne[2]; /* over the body's mass */
  float stretch;
} remembered_line;

enum {
  RADIATING = 1,
  DRIFTING = 2,
  PRIMED = 4,
  SHELTERED = 8,
  IN_POOL = 16,
  ASLEEP = 32,
  ALL_FLAGS = 63
};

/* The number of floats in each part, and 0 at the end. A part that is negative is not rounded. */
static const int8_t BODY_PARTS[] = {12, 12, 1,  3, 6, 1, 1,  1, 1, 1, 1,  1,
                                    2,  7,  12, 1, 4, 2, 14, 1, 4, 3, 29, 0};
static const int8_t LINE_PARTS[] = {2, 2, 2, 1, 0};
/* A solve's panels are cut by a grid, so that the last bit of its attitude can count. */
static const int8_t RECIPE_PARTS[] = {1, 1, -1, -4, 3, 3, 9, 1, 1, 1, -2, -2, 0};
_Static_assert(sizeof(remembered) == 120 * sizeof(float), "BODY_PARTS is out of date");
_Static_assert(sizeof(recipe) == 29 * sizeof(float), "RECIPE_PARTS is out of date");

/* Returns where it ends. A record that does not fit is left out. */
static int write_record(float *values, int start, const void *record, const int8_t *parts) {
  const char *from = record;
  float written[1 + sizeof(remembered) / sizeof(float)] = {0};
  int count = 1;
  for (int part = 0; parts[part]; part++) {
    const int size = abs(parts[part]);
    memcpy(written + count, from, size * sizeof(float));
    from += size * sizeof(float);
    bool any = false;
    for (float *value = written + count; value < written + count + size; value++) {
      if (parts[part] > 0) *value = (float)(rint(*value * FINENESS) / FINENESS);
      any |= *value != 0;
    }
    if (any) written[0] += (float)(1 << part), count += size;
  }
  if (start + count > PLIMSOLL_MEMORY_VALUES) return start;
  memcpy(values + start, written, count * sizeof(float));
  return start + count;
}

/* Fills a zeroed record, and returns where it ends. */
static int read_record(const float *values, int at, void *record, const int8_t *parts) {
  char *to = record;
  const uint32_t present = (uint32_t)clamp(values[at++], 0, 1 << 24);
  for (int part = 0; parts[part]; part++) {
    const int size = abs(parts[part]);
    if (present >> part & 1 && at + size <= PLIMSOLL_MEMORY_VALUES) {
      memcpy(to, values + at, size * sizeof(float));
      at += size;
    }
    to += size * sizeof(float);
  }
  return at;
}

static recipe_owner owner_of(const plimsoll_world *world, body *b) {
  return (recipe_owner){world->solves, body_solves_client(b), world->density_target,
                        world->around.basin.level};
}

/* A person may edit a saved scene. This is a sum, with weights that have nothing in common, of what
 * would then leave a body's solves and its tier out of date. */
static float signature_of(const plimsoll_world *world, const body *b) {
  const rigid_body *s = &b->state;
  double sum = (double)(s->outer->fingerprint % 1009) / 1009 + 0.37 * s->lock +
               0.61 * b->tier.wanted + log(s->mass / (world->density_target * s->volume)) +
               0.83 * log(s->scale);
  for (int i = 0; i < 3; i++) {
    sum += sqrt(2 + i) * s->center.raw[i] / s->length + sqrt(5 + i) * up_of(s->rotation).raw[i] +
           sqrt(10 + i) * s->gyration.raw[i][i] / (s->radius * s->radius);
  }
  return (float)(1 + fabs(sum - 2 * rint(sum / 2)));
}

static void scale_model(state_space *model, float by) {
  for (int i = 0; i < 6; i++) model->output[i] *= by, model->integral[i] *= by;
}

/* A light hull feels a force that is small in a `radiation`'s units. So version 2 has the models in
 * units of the body's weight. One of them acts through the root of the damping. */
static void scale_models(remembered *m, const plimsoll_world *world, const body *b, bool saving) {
  const double weight =
      clamp(b->state.mass / (world->density_target * cube(b->state.length)), 1e-3, 1);
  const float by = (float)(saving ? 1 / weight : weight);
  scale_model(&m->radiated, sqrtf(by));
  scale_model(&m->scattered, by);
}

static void note_waves(remembered *m, const body *b, double time) {
  const radiation_state *waves = &b->loads.wave_damping.full;
  if (waves->started && time <= waves->until) {
    m->flags += RADIATING;
    m->radiated = waves->radiated;
    m->scattered = waves->scattered;
  }
  if (b->loads.drift.started) m->flags += DRIFTING, m->mean_level = b->loads.drift.mean_level;
  m->mean_up = b->flow.solves.mean_up;
  if (b->tier.now == PLIMSOLL_TIER_FULL) m->lag = b->integration.lag;
}

static void recall_waves(body *b, const remembered *m, uint32_t flags, double time) {
  b->loads.wave_damping.full = (radiation_state){.radiated = m->radiated,
                                                 .scattered = m->scattered,
                                                 .until = time + RADIATION_LAPSE,
                                                 .started = flags & RADIATING};
  b->loads.drift = (drift_state){m->mean_level, flags & DRIFTING};
  b->integration.lag = m->lag;
}

static void note_tier(remembered *m, const body *b) {
  const tier_state *own = &b->tier;
  m->tier = (float)own->now;
  m->disturbed = (float)own->disturbed;
  m->upset = (float)own->upset;
  if (!own->primed || own->now == PLIMSOLL_TIER_FULL) return;
  m->flags += PRIMED;
  if (own->now == PLIMSOLL_TIER_ANCHORED) {
    m->anchor[0] = (float)(own->anchor[0] - b->state.position.x);
    m->anchor[1] = (float)(own->anchor[1] - b->state.position.z);
    return;
  }
  memcpy(m->water, own->water, sizeof m->water);
  m->wet = own->wet;
  for (int part = 0; part < 2; part++) {
    m->lumped[part] = from_lanes(b->loads.wave_damping.output[part]);
    m->lumped[2 + part] = from_lanes(b->loads.wave_damping.integral[part]);
  }
}

static void recall_tier(body *b, const remembered *m, uint32_t flags) {
  tier_state *own = &b->tier;
  own->now = (plimsoll_tier)clamp(m->tier, PLIMSOLL_TIER_FULL, PLIMSOLL_TIER_ANCHORED);
  own->disturbed = (uint32_t)clamp(m->disturbed, 0, MOST_TICKS);
  own->upset = (uint32_t)clamp(m->upset, 0, MOST_TICKS);
  own->primed = flags & PRIMED;
  own->anchor[0] = b->state.position.x + m->anchor[0];
  own->anchor[1] = b->state.position.z + m->anchor[1];
  memcpy(own->water, m->water, sizeof m->water);
  own->wet = (float)clamp(m->wet, 0, 1);
  for (int part = 0; part < 2; part++) {
    b->loads.wave_damping.output[part] = to_lanes(m->lumped[part]);
    b->loads.wave_damping.integral[part] = to_lanes(m->lumped[2 + part]);
  }
  /* The rest of the scene may have been edited. */
  if (own->now != PLIMSOLL_TIER_FULL && (b->attachments > 0 || needs_full_tier(body_around(b))))
    tier_choose(b);
}

static void note_cargo(remembered *m, const body *b) {
  const plimsoll_hull *hull = b->state.hull;
  for (int i = 0, n = 0; i < hull->hollow_count && n < MOST_POOLS; i++) {
    const double share = b->loads.flood.in[i].guests / hull->hollows[i].space->solid.volume;
    if (share == 0) continue;
    m->guests[n].hollow = (float)i;
    m->guests[n++].share = (float)share;
  }
  const ambient *a = &b->flow.ambient;
  if (!a->sheltered) return;
  m->flags += SHELTERED;
  m->displaced = (float)(b->shelter.displaced / b->state.volume);
  if (!isfinite(a->level)) return;
  m->flags += IN_POOL;
  m->pool_level = (float)(a->level - b->state.position.y);
  m->pool_velocity = to_floats(a->velocity);
}

static void recall_cargo(body *b, const remembered *m, uint32_t flags) {
  const plimsoll_hull *hull = b->state.hull;
  for (int n = 0; n < MOST_POOLS && m->guests[n].share > 0; n++) {
    const int i = (int)clamp(m->guests[n].hollow, 0, MAX_HOLLOWS);
    if (i >= hull->hollow_count) continue;
    b->loads.flood.in[i].guests =
        lesser(m->guests[n].share, 1) * hull->hollows[i].space->solid.volume;
  }
  ambient *a = &b->flow.ambient;
  a->sheltered = flags & SHELTERED;
  a->level = flags & IN_POOL ? b->state.position.y + m->pool_level : -INFINITY;
  a->velocity = to_doubles(m->pool_velocity);
  b->shelter.displaced = greater(0, m->displaced) * b->state.volume;
}

static void note_booms(remembered *m, const body *b) {
  for (uint32_t i = 0, n = 0; i < b->loads.parts.count; i++) {
    const fitting *p = &b->loads.parts.at[i];
    if (p->kind == PLIMSOLL_PART_SAIL) m->booms[n++] = p->swung ? (float)(p->boom + 2 * PI) : 0;
  }
}

static void recall_booms(body *b, const remembered *m) {
  for (uint32_t i = 0, n = 0; i < b->loads.parts.count; i++) {
    fitting *p = &b->loads.parts.at[i];
    if (p->kind != PLIMSOLL_PART_SAIL) continue;
    p->swung = m->booms[n] != 0;
    p->boom = clamp(m->booms[n++] - 2 * PI, -PI, PI);
  }
}

static bool is_saved_by(const line *l, const body *b) {
  return !l->chain && l->ends.bodies[l->ends.bodies[0] ? 0 : 1] == b;
}

static int by_span(const void *a, const void *b) {
  const remembered_line *x = a, *y = b;
  const float order = x->span != y->span ? x->span - y->span : x->length - y->length;
  return (order > 0) - (order < 0);
}

/* In an order that does not depend on which slots the lines happen to have. */
static int note_lines(remembered_line *out, const lines_state *all, const body *b) {
  int count = 0;
  if (b->attachments == 0) return 0;
  EACH_ATTACHED (all, line, l) {
    if (!is_saved_by(l, b) || !l->known || count == MOST_LINES) continue;
    const double per_mass = 1 / b->state.mass, *borne = l->latest.borne;
    out[count++] = (remembered_line){(float)span_of_line(l).length,
                                     (float)l->def.length,
                                     (float)(l->latest.pull * per_mass),
                                     (float)(l->mean_pull * per_mass),
                                     {(float)(borne[0] * per_mass), (float)(borne[1] * per_mass)},
                                     (float)l->latest.stretch};
  }
  qsort(out, (size_t)count, sizeof *out, by_span);
  return count;
}

static bool is_rounded(float saved, double value) {
  return fabs(saved - value) < (1 + value / 10) / FINENESS;
}

static void recall_line(lines_state *all, const body *b, const remembered_line *m) {
  EACH_ATTACHED (all, line, l) {
    if (!is_saved_by(l, b) || l->known) continue;
    const double span = span_of_line(l).length;
    if (!is_rounded(m->span, span) || !is_rounded(m->length, l->def.length)) continue;
    const double mass = b->state.mass;
    l->latest = (line_force){m->pull * mass,
                             {m->borne[0] * mass, m->borne[1] * mass},
                             clamp(m->stretch, 0, span + l->def.length)};
    l->mean_pull = m->mean_pull * mass;
    l->known = true;
    return;
  }
}

static int read_lines(plimsoll_world *world, const body *b, int count, const float *values,
                      int at) {
  for (int i = 0; i < count; i++) {
    remembered_line m = {0};
    at = read_record(values, at, &m, LINE_PARTS);
    recall_line(&world->constraints.lines, b, &m);
  }
  return at;
}

/* A solve that no body holds is saved by the westmost that it concerns. The order of the slots
 * decides only a tie, since a scene does not keep it. */
static bool is_keeper(const plimsoll_world *world, const body *keeper, const solution *it) {
  const dvec3 place = keeper->state.position;
  bool earlier = true;
  EACH_BODY (&world->slots, b) {
    earlier &= b != keeper;
    const dvec3 other = b->state.position;
    const double ahead = other.x != place.x ? place.x - other.x : place.z - other.z;
    if (!b->flow.solves.launched || !(ahead > 0 || (ahead == 0 && earlier))) continue;
    const recipe_owner owner = owner_of(world, b);
    if (recipe_concerns(&owner, it)) return false;
  }
  return true;
}

static void write_solves(const plimsoll_world *world, body *b, float *values, int at) {
  const recipe_owner owner = owner_of(world, b);
  for (int kind = DEEP; kind < SOLUTION_KINDS; kind++) {
    if (!b->flow.solves.held[kind]) continue;
    const recipe r = recipe_of(&owner, b->flow.solves.held[kind]);
    at = write_record(values, at, &r, RECIPE_PARTS);
  }
  for (const solution *it = NULL; (it = recipes_next_unheld(world->solves, it));) {
    if (!recipe_concerns(&owner, it) || !is_keeper(world, b, it)) continue;
    const recipe r = recipe_of(&owner, it);
    at = write_record(values, at, &r, RECIPE_PARTS);
  }
}

static void read_solves(plimsoll_world *world, body *b, const remembered *m, const float *values,
                        int at) {
  solves_state *own = &b->flow.solves;
  solves_release(own);
  own->launched = own->recalled = true;
  own->review_in = (int)clamp(m->review_in, 0, MOST_TICKS);
  own->restraint = (restraint){
      (float)clamp(m->restraint.ticks, 0, MOST_TICKS), (float)clamp(m->restraint.bearing, 0, 1),
      (float)clamp(m->restraint.share, 0, 1), (float)clamp(m->restraint.supports, 0, 2)};
  solves_owe(world->solves, (int)clamp(m->debt, 0, MOST_TICKS));
  const recipe_owner owner = owner_of(world, b);
  while (at < PLIMSOLL_MEMORY_VALUES && values[at] != 0) {
    recipe r = {0};
    at = read_record(values, at, &r, RECIPE_PARTS);
    recipe_recall(&owner, &r, world->blocks);
  }
  if (!own->held[DEEP] && own->review_in == 0) solves_review(own);
}

plimsoll_status plimsoll_body_get_memory(plimsoll_world *world, plimsoll_body_id id,
                                         plimsoll_memory *memory) {
  body *b = world_body(world, id);
  if (!b || !memory) return PLIMSOLL_INVALID_ARGUMENT;
  *memory = (plimsoll_memory){0};
  remembered m = {0};
  note_waves(&m, b, world_time(world));
  const bool launched = b->flow.solves.launched;
  if (!launched && m.flags == 0) return PLIMSOLL_OK;
  remembered_line lines[MOST_LINES];
  const int line_count = launched ? note_lines(lines, &world->constraints.lines, b) : 0;
  if (launched) {
    m.lines = (float)line_count;
    m.signature = signature_of(world, b);
    m.review_in = (float)b->flow.solves.review_in;
    m.restraint = b->flow.solves.restraint;
    m.debt = (float)solves_debt(world->solves);
    if (b->sleep.asleep || b->sleep.resuming) m.flags += ASLEEP;
    note_tier(&m, b);
    note_cargo(&m, b);
    note_booms(&m, b);
  }
  memory->version = VERSION;
  scale_models(&m, world, b, true);
  int end = write_record(memory->values, 0, &m, BODY_PARTS);
  for (int i = 0; i < line_count; i++)
    end = write_record(memory->values, end, &lines[i], LINE_PARTS);
  if (launched) write_solves(world, b, memory->values, end);
  return PLIMSOLL_OK;
}

static remembered read_version_1(const float *values) {
  remembered m = {0};
  memcpy(&m, values, offsetof(remembered, flags));
  bool any = false;
  for (size_t i = 0; i < offsetof(remembered, flags) / sizeof(float); i++) any |= values[i] != 0;
  m.flags = (float)(any * RADIATING + (m.mean_level != 0) * DRIFTING);
  return m;
}

plimsoll_status plimsoll_body_set_memory(plimsoll_world *world, plimsoll_body_id id,
                                         const plimsoll_memory *memory) {
  body *b = world_body(world, id);
  if (!b || !memory) return PLIMSOLL_INVALID_ARGUMENT;
  /* A memory is rounded, so its own would change the body. */
  plimsoll_memory own = {0};
  plimsoll_body_get_memory(world, id, &own);
  bool is_own = memory->version == own.version;
  for (int i = 0; i < PLIMSOLL_MEMORY_VALUES; i++) {
    if (!isfinite(memory->values[i])) return PLIMSOLL_INVALID_ARGUMENT;
    is_own &= memory->values[i] == own.values[i];
  }
  if (is_own) return PLIMSOLL_OK;
  remembered m = memory->version == 1 ? read_version_1(memory->values) : (remembered){0};
  int end = memory->version == VERSION ? read_record(memory->values, 0, &m, BODY_PARTS) : 0;
  if (memory->version == VERSION) scale_models(&m, world, b, false);
  const uint32_t flags = (uint32_t)clamp(m.flags, 0, ALL_FLAGS);
  const bool same = fabsf(m.signature - signature_of(world, b)) < 5 / FINENESS;
  recall_waves(b, &m, flags, world_time(world));
  if (glms_vec3_norm(m.mean_up) > 0 && (same || m.signature == 0))
    b->flow.solves.mean_up = glms_vec3_clamp(m.mean_up, -1, 1);
  if (same) {
    end = read_lines(world, b, (int)clamp(m.lines, 0, MOST_LINES), memory->values, end);
    read_solves(world, b, &m, memory->values, end);
    recall_tier(b, &m, flags);
    recall_cargo(b, &m, flags);
    recall_booms(b, &m);
  }
  body_invalidate(b);
  if (same && flags & ASLEEP) sleep_resume(b);
  return PLIMSOLL_OK;
}
