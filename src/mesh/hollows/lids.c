/* A hollow is all that its pool covers, upright or at any tilt. Each tilt's pool has a flat top
 * that touches the rim from below, so together they make a lid that follows a sheer. A few tilts
 * are enough, and they are chosen by how many of a cloud of points each adds. */
#include "mesh/hollows/stages.h"

enum { POINTS = 12000, BEARINGS = 8, TILTS = 3, MOST_LIDS = 12 };
/* The tangents of the tilts, in a solid that has been stretched to a cube. */
static const double TANGENTS[TILTS] = {0.15, 0.45, 1.2};
/* A tilt must add this share to the hollows. */
#define WORTHWHILE 0.003

typedef struct probe {
  dvec3 point;
  uint32_t cell;
  bool held;
} probe;

/* A direction, with the pools of it that join a hollow. */
typedef struct candidate {
  pools pools;
  bool *joins; /* for each spout */
} candidate;

typedef struct lid {
  uint32_t cell;
  plane top;
} lid;

typedef struct search {
  const partition *p;
  const bool *plugged;
  dvec3 sides;
  LIST(probe) probes;
  uint32_t held_probes;
  LIST(candidate) candidates;
  LIST(lid) lids;
  bool *whole; /* for each cell: it is all in a hollow */
} search;

/* Roberts's sequence, through the bounds of the solid cells. */
static void scatter_probes(search *s) {
  const partition *p = s->p;
  bounds b = NO_BOUNDS;
  for (const portal *way = p->portals.at; way != END(p->portals); way++) {
    if (p->cells.at[way->cells[BACK]].solid != p->cells.at[way->cells[FRONT]].solid)
      b = convex_bounds(&p->store, way->shape, b);
  }
  if (b.low.x > b.high.x) return;
  s->sides = dsub(b.high, b.low);
  const dvec3 step = dvec(0.8191725134, 0.6710436067, 0.5497004779);
  for (int i = 1; i <= POINTS; i++) {
    dvec3 point;
    for (int axis = 0; axis < 3; axis++)
      point.raw[axis] =
          b.low.raw[axis] + s->sides.raw[axis] * (i * step.raw[axis] - floor(i * step.raw[axis]));
    uint32_t c = partition_locate(p, point);
    if (is_air(p, c)) APPEND(p->job, s->probes) = (probe){point, c, false};
  }
}

static bool counts(const candidate *c, uint32_t index) {
  return !c->joins || (c->pools.spout[index] != NONE && c->joins[c->pools.spout[index]]);
}

static bool covers(const candidate *c, const probe *at) {
  return ddot(at->point, c->pools.up) < c->pools.level[at->cell] && counts(c, at->cell);
}

static void adopt(search *s, const candidate *c) {
  const partition *p = s->p;
  for (probe *at = s->probes.at; at != END(s->probes); at++) {
    if (at->held || !covers(c, at)) continue;
    at->held = true;
    s->held_probes++;
  }
  for (uint32_t i = 0; i < p->cells.count; i++) {
    if (!is_air(p, i) || p->cells.at[i].outside || s->whole[i] || !counts(c, i)) continue;
    range r = cell_range(p, i, c->pools.up);
    double level = c->pools.level[i];
    if (!(level > r.low + p->tolerance)) continue;
    s->whole[i] = level >= r.high - p->tolerance;
    if (!s->whole[i]) APPEND(p->job, s->lids) = (lid){i, {c->pools.up, level}};
  }
}

/* Adds a candidate, and returns whether it has a pool in a hollow. `spill` receives the point over
 * which the largest of those spills. */
static bool consider(search *s, dvec3 up, dvec3 *spill) {
  const partition *p = s->p;
  candidate c = {.pools = find_pools(p, up, s->plugged)};
  uint32_t *votes = NEW(p->job, uint32_t, p->portals.count), best = NONE;
  bool *joins = NEW(p->job, bool, p->portals.count);
  for (const probe *at = s->probes.at; at != END(s->probes); at++) {
    uint32_t spout = c.pools.spout[at->cell];
    if (!at->held || spout == NONE || !covers(&c, at)) continue;
    joins[spout] = true;
    votes[spout]++;
    if (best == NONE || votes[spout] > votes[best]) best = spout;
  }
  job_free(p->job, votes);
  c.joins = joins;
  APPEND(p->job, s->candidates) = c;
  if (best == NONE) return false;
  convex shape = p->portals.at[best].shape;
  *spill = convex_corner(&p->store, shape, 0);
  for (uint32_t i = 1; i < shape.count; i++) {
    dvec3 corner = convex_corner(&p->store, shape, i);
    if (ddot(dsub(corner, *spill), up) < 0) *spill = corner;
  }
  return true;
}

/* Three points of a flat rim give its lid exactly, however it is tilted in the file. */
static void consider_plane_through(search *s, dvec3 up, dvec3 a, dvec3 b, dvec3 c) {
  dvec3 normal = dcross(dsub(b, a), dsub(c, a)), unused;
  if (dnorm(normal) > 1e-6 * s->p->size * s->p->size)
    consider(s, dunit(dscale(normal, ddot(normal, up) < 0 ? -1 : 1)), &unused);
}

static void consider_tilts(search *s, int direction) {
  static const double COSINES[BEARINGS] = {1, 0.7, 0, -0.7, -1, -0.7, 0, 0.7};
  int axis = direction / 2, u = (axis + 1) % 3, v = (axis + 2) % 3;
  for (int tilt = 0; tilt < TILTS; tilt++) {
    dvec3 spills[BEARINGS];
    int count = 0;
    for (int i = 0; i < BEARINGS; i++) {
      dvec3 up = direction_of(direction);
      up.raw[u] = TANGENTS[tilt] * COSINES[i] * s->sides.raw[axis] / s->sides.raw[u];
      up.raw[v] =
          TANGENTS[tilt] * COSINES[(i + 6) % BEARINGS] * s->sides.raw[axis] / s->sides.raw[v];
      count += consider(s, dunit(up), &spills[count]);
    }
    if (count >= 3)
      consider_plane_through(s, direction_of(direction), spills[0], spills[count / 3],
                             spills[2 * count / 3]);
  }
}

static void adopt_best_tilts(search *s) {
  for (int lids = 0; lids < MOST_LIDS; lids++) {
    const candidate *best = NULL;
    double most = WORTHWHILE * s->held_probes;
    for (const candidate *c = s->candidates.at; c != END(s->candidates); c++) {
      uint32_t gain = 0;
      for (const probe *at = s->probes.at; at != END(s->probes); at++)
        gain += !at->held && covers(c, at);
      if (gain > most) most = gain, best = c;
    }
    if (!best) return;
    adopt(s, best);
  }
}

static uint32_t *apply_lids(partition *p, const search *s) {
  job *j = p->job;
  uint32_t before = p->cells.count;
  /* What is left of each cell over its lids so far. */
  uint32_t *rest = disjoint_sets(j, before),
           *labels = NEW(j, uint32_t, before + 2 * (size_t)s->lids.count);
  for (const lid *l = s->lids.at; l != END(s->lids); l++) {
    if (s->whole[l->cell]) continue;
    partition_cut(p, rest[l->cell], l->top);
    labels[p->cells.count - 2] = 1;
    rest[l->cell] = p->cells.count - 1;
  }
  for (uint32_t c = 0; c < before; c++) labels[c] = p->cells.at[c].solid ? SOLID : s->whole[c];
  job_free(j, rest);
  if (p->cells.count > before) partition_link(p);
  return labels;
}

uint32_t *cut_lids(partition *p, unsigned seeds, const bool *plugged) {
  job *j = p->job;
  search s = {.p = p, .plugged = plugged, .whole = NEW(j, bool, p->cells.count)};
  scatter_probes(&s);
  static const int ORDER[6] = {UP, DOWN, 0, 1, 4, 5};
  for (int i = 0; i < 6; i++) {
    if (!(seeds >> ORDER[i] & 1)) continue;
    candidate upright = {.pools = find_pools(p, direction_of(ORDER[i]), plugged)};
    uint32_t before = s.held_probes;
    adopt(&s, &upright);
    pools_free(j, &upright.pools);
    if (s.held_probes - before <= WORTHWHILE * s.held_probes) continue;
    consider_tilts(&s, ORDER[i]);
    adopt_best_tilts(&s);
    while (s.candidates.count > 0) {
      candidate *c = &s.candidates.at[--s.candidates.count];
      pools_free(j, &c->pools);
      job_free(j, c->joins);
    }
  }
  uint32_t *labels = apply_lids(p, &s);
  job_free(j, s.probes.at);
  job_free(j, s.candidates.at);
  job_free(j, s.lids.at);
  job_free(j, s.whole);
  return labels;
}
