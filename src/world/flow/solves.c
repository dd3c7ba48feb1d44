// build: warm
#include "world/flow/solves_table.h"

#include "hydrostatics/settle.h"

enum {
  /* Nominal microseconds of work in a tick: in the background, and for new bodies. */
  SHARE = 500,
  LAUNCH_SHARE = 600000,
  /* Between reviews: of a body that lacks a solution, and of one whose hollows may be filling. */
  RETRY_TICKS = 15,
  FLOOD_TICKS = 120
};
/* Cosines: of the tilt at which a body wants another attitude, and between two that are one. */
#define STRAYED 0.92f
#define SAME_ATTITUDE 0.985f
/* The locks that decide how a body comes to rest. */
#define ATTITUDE_LOCKS (PLIMSOLL_LOCK_ROLL | PLIMSOLL_LOCK_PITCH)

bool solves_reserve(panel_solves **at, ledger *blocks, uint32_t bodies) {
  if (!*at && (*at = ledger_calloc(blocks, 1, sizeof **at))) {
    (*at)->launch_credit = LAUNCH_SHARE;
    (*at)->ticks = OLDEST_SOLUTION + 1;
  }
  panel_solves *s = *at;
  while (s && s->count < MAX_SOLUTIONS && s->count < 3 * bodies + 12) {
    if (!(s->solutions[s->count] = ledger_calloc(blocks, 1, sizeof(solution)))) return false;
    s->count++;
  }
  return s;
}

void solves_limit(panel_solves *s) {
  if (s) ledger_limit(s, s->loaded ? sizeof *s : offsetof(panel_solves, work));
}

void solves_forget(panel_solves *s, const plimsoll_hull *hull) {
  if (s->pending_hull == hull) s->pending = NULL;
  if (s->loaded && s->work.bem.panels.at.hull == hull) s->loaded = NULL;
}

/* Takes up a solve, from as far as it had come. */
static void load_work(panel_solves *s, solution *it, plimsoll_hull *hull) {
  const radiation_problem problem = {
      hull,
      {.center = it->mesh_center, .volume = it->share * hull->solid.volume},
      it->kind == AFLOAT,
      it->rotation,
      it->gyration};
  it->pontoon = pontoon_fit(&problem);
  radiation_begin(&s->work, &problem);
  hull_form_fit(&it->form, s->work.bem.panels.at);
  if (problem.afloat) pontoon_streamline(&it->pontoon, &it->form);
  for (uint32_t i = 0; i < it->steps && !s->work.done; i++) radiation_step(&s->work);
  s->loaded = it;
}

/* Does a small share of a solve, and returns its cost. */
static int step(panel_solves *s, solution *it, plimsoll_hull *hull) {
  if (s->loaded != it) load_work(s, it, hull);
  const int cost = s->work.done ? 0 : radiation_step(&s->work);
  it->steps++;
  if (!s->work.done) return cost;
  it->valid = radiation_collect(&s->work, &it->radiation);
  if (it->valid) pontoon_weigh(&it->pontoon, &it->radiation);
  it->unsolved = false;
  s->loaded = NULL;
  return cost;
}

static void work(panel_solves *s, int *credit) {
  while (s->pending && *credit > 0) {
    *credit -= step(s, s->pending, s->pending_hull);
    if (s->pending->unsolved) continue;
    s->pending->fingerprint = s->pending_hull->fingerprint;
    s->pending = NULL;
  }
}

/* A solve that a saved scene had done costs no credit, so that the others keep their timing. */
static void redo(panel_solves *s, solution *it, const rigid_body *b) {
  while (it && it->unsolved) step(s, it, b->outer);
}

void solves_tick(panel_solves *s, double water_density, double level) {
  s->ticks++;
  s->water_density = water_density;
  s->level = level;
  s->credit = SHARE + (s->credit < 0 ? s->credit : 0);
  if (s->ahead) work(s, &s->launch_credit);
  s->ahead = false;
  work(s, &s->credit);
}

void solves_end_tick(panel_solves *s) { s->launch_credit = LAUNCH_SHARE; }

/* Loadings within a few per cent of each other share a solve. */
bool solution_suits(const solution *it, const need *n) {
  if (glms_vec3_distance(it->center, n->center) > 0.003f) return false;
  if (it->kind == DEEP) return true;
  bool suits = it->lock == n->lock && is_near(it->share, n->share, 0.03f) &&
               is_near(1 - it->share, 1 - n->share, 0.1f);
  for (int j = 0; j < 3; j++) suits &= is_near(it->gyration.raw[j][j], n->gyration.raw[j][j], 0.1f);
  return suits;
}

static solution *find(const panel_solves *s, const rigid_body *b, const need *n, float alike) {
  solution *best = NULL;
  for (uint32_t i = 0; i < s->count; i++) {
    solution *it = s->solutions[i];
    if (it->fingerprint != b->outer->fingerprint || it->kind != n->kind || !solution_suits(it, n))
      continue;
    if (n->kind == DEEP) return it;
    float cosine = fmaxf(glms_vec3_dot(it->up, n->up), glms_vec3_dot(it->from, n->up) - 0.01f);
    if (cosine > alike) alike = cosine, best = it;
  }
  return best;
}

static solution *least_used(const panel_solves *s) {
  solution *oldest = NULL;
  for (uint32_t i = 0; i < s->count; i++) {
    solution *it = s->solutions[i];
    if (it->users == 0 && (!oldest || it->used < oldest->used)) oldest = it;
  }
  return oldest;
}

/* Starts a solve, unless the body turns out to settle to an attitude that already has one. */
static void begin(panel_solves *s, const rigid_body *b, const need *n, int *credit) {
  plimsoll_hull *hull = b->outer;
  const loading weight = {.center = b->mesh_center, .volume = n->share * hull->solid.volume};
  versors rotation = b->rotation;
  need settled = *n;
  *credit -= 1000 + 2 * (int)hull->triangle_count;
  if (n->kind == AFLOAT) {
    hull_settle(hull, &rotation, &weight,
                (settling){!(b->lock & PLIMSOLL_LOCK_ROLL), !(b->lock & PLIMSOLL_LOCK_PITCH),
                           5e-4 * hull->radius, NULL});
    settled.up = up_of(rotation);
    solution *known = find(s, b, &settled, SAME_ATTITUDE);
    if (known) {
      known->from = n->up;
      return;
    }
  }
  solution *it = s->pending = least_used(s);
  if (!it) return;
  *it = (solution){.kind = n->kind,
                   .share = n->share,
                   .lock = n->lock,
                   .center = n->center,
                   .gyration = n->gyration,
                   .mesh_center = b->mesh_center,
                   .rotation = rotation,
                   .up = settled.up,
                   .from = n->up,
                   .used = s->ticks + s->ahead,
                   .unsolved = true};
  s->pending_hull = hull;
  load_work(s, it, hull);
}

static void let_go(solves_state *own, int kind) {
  if (own->held[kind]) own->held[kind]->users--;
  own->held[kind] = NULL;
}

void solves_release(solves_state *own) {
  for (int kind = DEEP; kind < SOLUTION_KINDS; kind++) let_go(own, kind);
}

static void take(panel_solves *s, solves_state *own, int kind, solution *it) {
  if (own->held[kind] == it) return;
  let_go(own, kind);
  own->held[kind] = it;
  own->probed[kind] = 0;
  if (!it) return;
  it->users++;
  it->used = s->ticks;
}

/* Returns whether the body now has what it needs. */
static bool supply(panel_solves *s, const solves_client *c, const need *n) {
  const rigid_body *b = c->body;
  solution *it = find(s, b, n, STRAYED);
  bool urgent = !c->own->launched && s->launch_credit > 0;
  if (!it && urgent) {
    s->pending = NULL;
    begin(s, b, n, &s->launch_credit);
    work(s, &s->launch_credit);
  } else if (!it && !s->pending && s->credit > 0) {
    begin(s, b, n, &s->credit);
  }
  if (!it) it = find(s, b, n, STRAYED);
  redo(s, it, b);
  if (it) take(s, c->own, n->kind, it);
  return it;
}

/* The share of its volume that it displaces at rest, which a lock on its height decides. */
static float displaced_share(const solves_client *c, double water_density, double surface) {
  const rigid_body *b = c->body;
  double volume = b->outer->solid.volume * b->scale * b->scale * b->scale;
  if (!(b->lock & PLIMSOLL_LOCK_Y))
    return (float)((b->mass / water_density + c->flooded_volume) / volume);
  double level = clamp(surface - b->position.y, -2 * b->radius, 2 * b->radius) / b->scale;
  return (float)(hull_cut(b->outer, b->rotation, b->mesh_center, level).under.volume /
                 b->outer->solid.volume);
}

/* Follows the body's mean attitude, and returns whether that has left the one it was solved at. */
static bool has_strayed(const solves_client *c, double gravity) {
  solves_state *own = c->own;
  const rigid_body *b = c->body;
  /* The mean is over about two swings. */
  float rate = (float)lesser(0.2, 0.1 * TICK * sqrt(gravity / b->radius));
  own->mean_up = glms_vec3_lerp(own->mean_up, up_of(b->rotation), rate);
  /* It is short while the body tumbles, and then no attitude is of use. */
  float steadiness = glms_vec3_norm(own->mean_up);
  const solution *afloat = own->held[AFLOAT];
  return afloat && c->wet && steadiness > 0.9f &&
         glms_vec3_dot(own->mean_up, afloat->up) < STRAYED * steadiness;
}

need solves_need(const solves_client *c, double water_density, double level) {
  const rigid_body *b = c->body;
  float length = (float)b->length;
  dvec3 offset = dsub(b->mesh_center, b->outer->solid.centroid);
  return (need){.kind = DEEP,
                .share = displaced_share(c, water_density, level),
                .lock = b->lock & ATTITUDE_LOCKS,
                .center = to_floats(dscale(offset, 1 / b->outer->radius)),
                .up = glms_vec3_normalize(c->own->mean_up),
                .gyration = glms_mat3_scale(b->gyration, 1 / (length * length))};
}

static bool floats(const need *n) { return n->share > 1e-6f && n->share < 0.999f; }

/* Returns whether the body now has both solutions that it needs. */
static bool review(panel_solves *s, const solves_client *c) {
  need n = solves_need(c, s->water_density, s->level);
  bool suited = supply(s, c, &n);
  n.kind = AFLOAT;
  if (floats(&n)) return supply(s, c, &n) && suited;
  take(s, c->own, AFLOAT, NULL);
  return suited;
}

void solves_resume(panel_solves *s, const solves_client *c) {
  for (int kind = DEEP; kind < SOLUTION_KINDS; kind++) redo(s, c->own->held[kind], c->body);
  c->own->recalled = false;
}

void solves_serve(panel_solves *s, const solves_client *c, double gravity) {
  solves_state *own = c->own;
  bool strayed = has_strayed(c, gravity), may_flood = c->body->hull->hollow_count > 0;
  if (own->review_in == 0) own->review_in = strayed ? RETRY_TICKS : may_flood ? FLOOD_TICKS : 0;
  if (own->review_in == 0 || --own->review_in > 0) return;
  if (!review(s, c)) own->review_in = RETRY_TICKS;
  own->launched = true;
}

/* It does what `supply` would, in the same order and on the same credit. */
bool solves_prepare(panel_solves *s, const solves_client *c, double water_density, double level,
                    int *slice) {
  const rigid_body *b = c->body;
  s->water_density = water_density;
  s->level = level;
  for (int kind = DEEP; kind < SOLUTION_KINDS; kind++) {
    for (solution *it = c->own->held[kind]; it && it->unsolved; *slice -= step(s, it, b->outer)) {
      if (*slice <= 0) return false;
    }
  }
  if (c->own->launched) return true;
  need n = solves_need(c, water_density, level);
  for (; n.kind <= (floats(&n) ? AFLOAT : DEEP); n.kind++) {
    while (s->launch_credit > 0 && !find(s, b, &n, STRAYED)) {
      if (*slice <= 0) return false;
      const int before = *slice;
      if (!(s->ahead && s->pending)) {
        s->pending = NULL;
        s->ahead = true;
        begin(s, b, &n, slice);
      }
      work(s, slice);
      s->launch_credit -= before - *slice;
    }
  }
  return true;
}
