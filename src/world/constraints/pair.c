/* The points of contact between two bodies, or between a body and the bed or a tank's walls. */
#include "world/constraints/contact.h"

/* Contacts that have not undone an overlap in this many seconds are holding it in place. */
#define STUCK_SECONDS 2.0

/* Places a body's hull about a point of the world. */
static void place(placement *p, const body *b, const dvec3 *origin) {
  /* The matrix is made in doubles, for the sake of a small body far out on a large one. */
  *p = (placement){.hull = b->hull, .origin = dsub(b->position, *origin), .scale = b->scale};
  for (int i = 0; i < 3; i++) {
    p->axes[i] = rotated_by(b->rotation, daxis(i));
    p->origin = dsub(p->origin, dscale(p->axes[i], b->center.raw[i]));
  }
}

/* That of a plate or a shell; a third of a cube's side. */
static double thickness(const body *b) {
  return 2 * b->scale * b->hull->solid.volume / b->hull->solid.area;
}

/* The velocity of the first centre of mass against the second body, and the speed that turning adds
 * to the rest of the first. */
static dvec3 relative_motion(const contact_pair *pair, double *turning) {
  const body *a = pair->a->body, *b = pair->b->body;
  dvec3 spin = b ? to_doubles(b->spin) : dvec(0, 0, 0);
  *turning = dnorm(dsub(to_doubles(a->spin), spin)) * a->radius;
  return b ? dsub(a->velocity, dadd(b->velocity, dcross(spin, pair->offset))) : a->velocity;
}

static void find_on_bed(touches *t, const body *b, const placement *p, const surroundings *around) {
  const plimsoll_sea *sea = around->sea;
  touches_clear(t);
  t->depth = INFINITY;
  for (uint32_t v = 0; v < b->hull->vertex_count; v++) {
    dvec3 point = placed_vertex(p, v), at = dadd(b->position, point);
    for (int wall = 0; wall < 4 && in_tank(around); wall++) {
      const dvec3 inward = dscale(daxis(wall & 2), wall % 2 ? 1 : -1);
      touches_add(t, &(touch){point, inward, around->basin.half[wall / 2] + ddot(at, inward)});
    }
    double depth = plimsoll_sea_depth(sea, at.x, at.z);
    if (at.y + depth > 2 * t->margin) continue;
    dvec3 up = dvec(plimsoll_sea_depth(sea, at.x + t->slop, at.z) - depth, t->slop,
                    plimsoll_sea_depth(sea, at.x, at.z + t->slop) - depth);
    up = dscale(up, 1 / dnorm(up));
    touches_add(t, &(touch){point, up, (at.y + depth) * up.y});
  }
  touches_reduce(t);
}

/* A small body leaves a large one by the nearest face. Others part level, which takes no work. */
static dvec3 way_apart(const contact_pair *pair, const placement *second) {
  if (pair->a->body->radius < pair->b->body->radius / 2)
    return pair->tangled ? pair->points->at.normal : placed_way_out(second, dvec(0, 0, 0));
  dvec3 way = dvec(pair->offset.x, 0, pair->offset.z);
  if (dnorm(way) < pair->slop) {
    /* Each slot has a spot of its own, so that a heap spreads in every direction. */
    double a = pair->first, b = pair->second;
    way = dvec(fmod(a * 0.7549, 1) - fmod(b * 0.7549, 1), 0,
               fmod(a * 0.5698, 1) - fmod(b * 0.5698, 1) + 1e-9);
  }
  return dscale(way, 1 / dnorm(way));
}

static void find_between(touches *t, contact_pair *pair, const placement *first) {
  const body *a = pair->a->body, *b = pair->b->body;
  placement second;
  place(&second, b, &a->position);
  /* A deeper overlap could be a clear pass by the far side of both. Shallow ones are tried first,
   * since they cost less and are surer. */
  double deepest = lesser((thickness(a) + thickness(b)) / 4, a->radius / 2);
  t->depth = 8 * t->slop;
  bool unexplained;
  for (;;) {
    touches_find(t, first, &second);
    unexplained = t->crossed && (t->nearest.gap > t->slop || pair->tangled);
    if (!unexplained || pair->tangled || t->depth >= deepest) break;
    t->depth = lesser(4 * t->depth, deepest);
  }
  if (t->nearest.gap > -4 * t->slop) pair->overlapped = 0;
  bool tangled = unexplained || pair->overlapped > STUCK_SECONDS;
  if (!tangled && (pair->tangled || t->nearest.gap > t->slop))
    tangled = placed_inside(first, &second, 2 * t->slop);
  if (tangled) {
    t->count = 1;
    t->found[0] = (touch){.normal = way_apart(pair, &second)};
    pair->overlapped = 0;
  }
  pair->tangled = tangled;
}

void pair_update(contact_pair *pair, const surroundings *around, double h) {
  const body *a = pair->a->body, *b = pair->b->body;
  if (b) pair->offset = dsub(a->position, b->position);
  /* The second term is the precision of the larger body's rotation. */
  pair->slop = 2e-3 * lesser(thickness(a), thickness(b ? b : a)) + (b ? 1e-7 * b->radius : 0);
  double turning;
  touches t;
  t.size = a->radius;
  t.slop = pair->slop;
  t.shift = dscale(relative_motion(pair, &turning), h);
  double gain = pair->a->knock + pair->b->knock + 2 * sea_gravity(around->sea) * h;
  t.margin = dnorm(t.shift) + (turning + gain) * h + a->radius / 50;

  placement first;
  place(&first, a, &a->position);
  if (b) {
    find_between(&t, pair, &first);
  } else {
    find_on_bed(&t, a, &first, around);
  }

  /* Each old impulse passes to the nearest new point. */
  dvec3 impulses[MAX_TOUCHES] = {0};
  for (uint32_t i = 0; i < pair->count; i++) {
    const contact_point *old = &pair->points[i];
    uint32_t heir = t.count;
    double least = a->radius / 4;
    for (uint32_t j = 0; j < t.count; j++) {
      double distance = dnorm(dsub(t.found[j].point, old->at.point));
      if (distance >= least || ddot(t.found[j].normal, old->at.normal) < 0.9) continue;
      least = distance;
      heir = j;
    }
    if (heir < t.count) impulses[heir] = dadd(impulses[heir], old->impulse);
  }
  pair->count = t.count;
  for (uint32_t i = 0; i < t.count; i++)
    pair->points[i] = (contact_point){.at = t.found[i], .impulse = impulses[i]};
}

double pair_safe_step(const contact_pair *pair) {
  double turning, step = INFINITY;
  dvec3 velocity = relative_motion(pair, &turning);
  for (uint32_t i = 0; i < pair->count && !pair->tangled; i++) {
    const touch *at = &pair->points[i].at;
    double closing = greater(0, -ddot(velocity, at->normal)) + turning;
    if (closing > 0)
      step = lesser(step, (greater(0, at->gap) + pair->a->body->radius / 4) / closing);
  }
  return step;
}
