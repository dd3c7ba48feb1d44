// build: warm
#include "world/flow/solves.h"

#include "hydrostatics/settle.h"

enum {
  MAX_SOLUTIONS = 256,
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

struct panel_solves {
  solution *solutions[MAX_SOLUTIONS];
  uint32_t count;
  uint64_t ticks;
  double water_density, level;
  int credit, launch_credit;

  solution *pending; /* what `work` is for */
  uint64_t pending_fingerprint;
  bool ahead; /* it is a new body's, begun before its first tick */
  radiation_fit work;
};

bool solves_reserve(panel_solves **at, ledger *blocks, uint32_t bodies) {
  if (!*at && (*at = ledger_calloc(blocks, 1, sizeof **at))) (*at)->launch_credit = LAUNCH_SHARE;
  panel_solves *s = *at;
  while (s && s->count < MAX_SOLUTIONS && s->count < 3 * bodies + 12) {
    if (!(s->solutions[s->count] = ledger_calloc(blocks, 1, sizeof(solution)))) return false;
    s->count++;
  }
  return s;
}

void solves_limit(panel_solves *s) {
  if (s) ledger_limit(s, s->pending ? sizeof *s : offsetof(panel_solves, work));
}

void solves_forget(panel_solves *s, const plimsoll_hull *hull) {
  if (s->work.bem.panels.at.hull == hull) s->pending = NULL;
}

static void work(panel_solves *s, int *credit) {
  while (s->pending && *credit > 0) {
    *credit -= radiation_step(&s->work);
    if (!s->work.done) continue;
    s->pending->valid = radiation_collect(&s->work, &s->pending->radiation);
    if (s->pending->valid) pontoon_weigh(&s->pending->pontoon, &s->pending->radiation);
    s->pending->fingerprint = s->pending_fingerprint;
    s->pending = NULL;
  }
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

static bool near(float a, float b, float share) { return fabsf(a - b) <= share * (a + b) / 2; }

/* What a body needs of a solution. */
typedef struct need {
  int kind;
  float share;
  vec3s center, up;
  mat3s gyration;
} need;

/* Loadings within a few per cent of each other share a solve. */
static solution *find(const panel_solves *s, const rigid_body *b, const need *n, float alike) {
  solution *best = NULL;
  for (uint32_t i = 0; i < s->count; i++) {
    solution *it = s->solutions[i];
    if (it->fingerprint != b->outer->fingerprint || it->kind != n->kind ||
        glms_vec3_distance(it->center, n->center) > 0.003f) {
      continue;
    }
    if (n->kind == DEEP) return it;
    bool suits = it->lock == (b->lock & ATTITUDE_LOCKS) && near(it->share, n->share, 0.03f) &&
                 near(1 - it->share, 1 - n->share, 0.1f);
    for (int j = 0; j < 3; j++) suits &= near(it->gyration.raw[j][j], n->gyration.raw[j][j], 0.1f);
    float cosine = fmaxf(glms_vec3_dot(it->up, n->up), glms_vec3_dot(it->from, n->up) - 0.01f);
    if (suits && cosine > alike) alike = cosine, best = it;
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
  radiation_problem problem = {hull,
                               {.center = b->mesh_center, .volume = n->share * hull->solid.volume},
                               n->kind == AFLOAT,
                               b->rotation,
                               n->gyration};
  need settled = *n;
  *credit -= 1000 + 2 * (int)hull->triangle_count;
  if (problem.afloat) {
    hull_settle(hull, &problem.rotation, &problem.weight,
                (settling){!(b->lock & PLIMSOLL_LOCK_ROLL), !(b->lock & PLIMSOLL_LOCK_PITCH),
                           5e-4 * hull->radius, NULL});
    settled.up = up_of(problem.rotation);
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
                   .lock = b->lock & ATTITUDE_LOCKS,
                   .center = n->center,
                   .gyration = n->gyration,
                   .up = settled.up,
                   .from = n->up,
                   .used = s->ticks + s->ahead};
  it->pontoon = pontoon_fit(&problem);
  s->pending_fingerprint = hull->fingerprint;
  radiation_begin(&s->work, &problem);
  hull_form_fit(&it->form, s->work.bem.panels.at);
  if (problem.afloat) pontoon_streamline(&it->pontoon, &it->form);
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
  if (it) take(s, c->own, n->kind, it);
  return it;
}

/* The share of its volume that it displaces at rest, which a lock on its height decides. */
static float displaced_share(const panel_solves *s, const solves_client *c) {
  const rigid_body *b = c->body;
  double volume = b->outer->solid.volume * b->scale * b->scale * b->scale;
  if (!(b->lock & PLIMSOLL_LOCK_Y))
    return (float)((b->mass / s->water_density + c->flooded_volume) / volume);
  double level = clamp(s->level - b->position.y, -2 * b->radius, 2 * b->radius) / b->scale;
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

static need need_of(const panel_solves *s, const solves_client *c) {
  const rigid_body *b = c->body;
  float length = (float)b->length;
  dvec3 offset = dsub(b->mesh_center, b->outer->solid.centroid);
  return (need){.kind = DEEP,
                .share = displaced_share(s, c),
                .center = to_floats(dscale(offset, 1 / b->outer->radius)),
                .up = glms_vec3_normalize(c->own->mean_up),
                .gyration = glms_mat3_scale(b->gyration, 1 / (length * length))};
}

static bool floats(const need *n) { return n->share > 1e-6f && n->share < 0.999f; }

/* Returns whether the body now has both solutions that it needs. */
static bool review(panel_solves *s, const solves_client *c) {
  need n = need_of(s, c);
  bool suited = supply(s, c, &n);
  n.kind = AFLOAT;
  if (floats(&n)) return supply(s, c, &n) && suited;
  take(s, c->own, AFLOAT, NULL);
  return suited;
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
  need n = need_of(s, c);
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
