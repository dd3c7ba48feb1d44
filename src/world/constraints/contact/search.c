// build: warm
#include "world/constraints/contact/search.h"

#include "contact/convex.h"
#include "world/constraints/contact/ground.h"

/* Contacts that have not undone an overlap in this many seconds are holding it in place. */
#define STUCK_SECONDS 2.0

/* Places a body's hull about a point of the world. */
static void place(placement *p, const body *b, const dvec3 *origin) {
  /* The matrix is made in doubles, for the sake of a small body far out on a large one. */
  *p = (placement){
      .hull = b->state.hull, .origin = dsub(b->state.position, *origin), .scale = b->state.scale};
  UNROLLED for (int i = 0; i < 3; i++) {
    p->axes[i] = rotated_by(b->state.rotation, daxis(i));
    p->origin = dsub(p->origin, dscale(p->axes[i], b->state.center.raw[i]));
  }
}

/* A small body leaves a large one by the nearest face. Others part level, which takes no work. */
static dvec3 way_apart(const contact_pair *pair, const placement *second) {
  if (is_small(pair))
    return pair->deep ? to_doubles(pair->points->normal) : placed_way_out(second, dvec(0, 0, 0));
  dvec3 way = dvec(pair->offset.x, 0, pair->offset.z);
  if (dnorm(way) < pair->slop) {
    /* Each slot has a spot of its own, so that a heap spreads in every direction. */
    double a = pair->first, b = pair->second;
    way = dvec(fmod(a * 0.7549, 1) - fmod(b * 0.7549, 1), 0,
               fmod(a * 0.5698, 1) - fmod(b * 0.5698, 1) + 1e-9);
  }
  return dscale(way, 1 / dnorm(way));
}

static bool overlap(const manifold *t, const placement *first, const placement *second,
                    double depth) {
  return placed_inside(first, second, 2 * t->slop + depth) ||
         placed_cross(first, second, t->slop, depth);
}

/* Two hulls that run through each other have contacts that hold them so. Whether no short move
 * frees these: up, down, straight apart, or along one of their axes. */
static bool is_knotted(const manifold *t, const contact_pair *pair, const placement *first,
                       const placement *second) {
  if (!overlap(t, first, second, 4 * t->slop)) return false;
  const dvec3 ways[] = {daxis(1),        pair->offset,   second->axes[0], second->axes[1],
                        second->axes[2], first->axes[0], first->axes[1],  first->axes[2]};
  for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
    const double length = dnorm(ways[i]);
    bool tried = length == 0;
    for (size_t j = 0; j < i; j++)
      tried |= fabs(ddot(ways[i], ways[j])) > 0.99 * length * dnorm(ways[j]);
    if (tried) continue;
    placement moved = *first;
    moved.origin = dadd(moved.origin,
                        dscale(ways[i], copysign(t->depth, ddot(ways[i], pair->offset)) / length));
    if (!overlap(t, &moved, second, 4 * t->slop)) return false;
  }
  return true;
}

/* As manifold_find_convex. Shallow overlaps are tried first, since they cost less and are surer. */
static bool find_on_triangles(manifold *t, const contact_pair *pair, const placement *first,
                              const placement *second) {
  const double deepest = t->depth;
  manifold_clear(t);
  if (pair->deep ? overlap(t, first, second, 0)
                 : is_new(pair) && !is_small(pair) && is_knotted(t, pair, first, second))
    return false;
  for (t->depth = 8 * t->slop;; t->depth = lesser(4 * t->depth, deepest)) {
    manifold_find(t, first, second);
    if (t->nearest.gap <= t->slop) return true;
    if (!t->crossed) return !placed_inside(first, second, 2 * t->slop);
    if (t->depth >= deepest) return false;
  }
}

static void find_between(manifold *t, contact_pair *pair, const placement *first) {
  const body *a = pair->a->body, *b = pair->b->body;
  placement second;
  place(&second, b, &a->state.position);
  /* A deeper overlap could be a clear pass by the far side of both. */
  double deepest = lesser((thickness(a) + thickness(b)) / 4, a->state.radius / 2);
  t->depth = pair->deep ? t->slop : deepest;
  const dvec3 guess = pair->count > 0 ? to_doubles(pair->points->normal) : pair->offset;
  bool deep = a->state.hull->convex && b->state.hull->convex
                  ? !manifold_find_convex(t, first, &second, guess)
                  : !find_on_triangles(t, pair, first, &second);
  const double harmless = greater(4 * t->slop, a->state.radius / 500);
  if (t->nearest.gap > -harmless && t->pierced < greater(harmless, deepest)) pair->overlapped = 0;
  deep |= pair->overlapped > STUCK_SECONDS;
  if (deep) {
    t->count = 1;
    t->found[0] = (manifold_point){.normal = way_apart(pair, &second)};
    /* Pairs that penetrate deeply at one time take turns to be looked at again. */
    pair->overlapped = pair->deep ? 0 : (pair->first + pair->second) % LOOK_TICKS * TICK;
  }
  pair->deep = deep;
}

void pair_search(contact_pair *pair, const surroundings *around, manifold *t) {
  const body *a = pair->a->body;
  placement first;
  place(&first, a, &a->state.position);
  if (pair->b->body)
    find_between(t, pair, &first);
  else
    ground_find(t, &a->state, &first, around);
}
