/* Contact impulses by projected Gauss-Seidel, warm-started, with Coulomb friction and no bounce.
 *
 * Standing still always satisfies the constraints, so the impulses can only take energy away.
 * Overlaps are undone by a second solve that moves the bodies and is then forgotten. */
#include "world/constraints/contact.h"

#define FRICTION 0.5
/* The fraction of an overlap that a substep undoes. */
#define EASING 0.2
/* How fast tangled bodies part, in radii a second. */
#define PARTING_RATE 1.5

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_POINT(leader, pair, p)                                   \
  for (contact_pair *pair = (leader)->pairs; pair; pair = pair->next) \
    for (contact_point *p = pair->points; p < pair->points + pair->count; p++)
// NOLINTEND(bugprone-macro-parentheses)

/* From a body's centre of mass to the point. Tangled bodies act through their centres. */
static dvec3 arm(const contact_pair *pair, const contact_point *p, int side) {
  return side && !pair->tangled ? dadd(p->at.point, pair->offset) : p->at.point;
}

static dvec3 relative_velocity(const contact_pair *pair, const contact_point *p) {
  const dvec3 *a = pair->a->motion, *b = pair->b->motion;
  return dsub(dadd(a[0], dcross(a[1], arm(pair, p, 0))), dadd(b[0], dcross(b[1], arm(pair, p, 1))));
}

static double opening_speed(const contact_pair *pair, const contact_point *p) {
  return ddot(relative_velocity(pair, p), p->at.normal);
}

static load load_on(const contact_pair *pair, const contact_point *p, int side, dvec3 impulse) {
  if (side) impulse = dscale(impulse, -1);
  return (load){impulse, dcross(arm(pair, p, side), impulse)};
}

static void apply(const contact_pair *pair, const contact_point *p, dvec3 impulse) {
  for (int side = 0; side < (pair->b->body ? 2 : 1); side++) {
    member *m = side ? pair->b : pair->a;
    member_respond(m, load_on(pair, p, side, impulse), m->motion);
  }
}

static void stand_still(member *m) { m->motion[0] = m->motion[1] = dvec(0, 0, 0); }

/* The speed along a direction that a unit impulse along it gives the point. */
static double compliance(const contact_pair *pair, const contact_point *p, dvec3 direction) {
  stand_still(pair->a);
  stand_still(pair->b);
  apply(pair, p, direction);
  return ddot(relative_velocity(pair, p), direction);
}

static void find_masses(const contact_pair *pair, contact_point *p) {
  double normal = compliance(pair, p, p->at.normal), all = 0;
  for (int i = 0; i < 3; i++) all += compliance(pair, p, daxis(i));
  /* Locks can leave a point no way to move. */
  p->normal_mass = normal > 1e-6 * all ? 1 / normal : 0;
  /* The sum over the two tangents bounds the compliance along any of them. */
  p->sliding_mass = all - normal > 1e-6 * all && !pair->tangled ? 1 / (all - normal) : 0;
}

/* Each of these improves one point, and returns the speed by which it changed. */
static double relax_velocity(const contact_pair *pair, contact_point *p, double rate) {
  dvec3 n = p->at.normal;
  double before = ddot(p->impulse, n);
  double excess = opening_speed(pair, p) + greater(0, p->at.gap) * rate;
  double pressing = p->normal_mass > 0 ? greater(0, before - excess * p->normal_mass) : 0;
  if (before == 0 && pressing == 0) return 0;
  apply(pair, p, dscale(n, pressing - before));

  dvec3 grip = dsub(p->impulse, dscale(n, before));
  dvec3 wanted = dsub(grip, dscale(relative_velocity(pair, p), p->sliding_mass));
  wanted = dsub(wanted, dscale(n, ddot(wanted, n)));
  double size = dnorm(wanted), most = p->sliding_mass > 0 ? FRICTION * pressing : 0;
  if (size > most) wanted = dscale(wanted, most / size);
  dvec3 change = dsub(wanted, grip);
  apply(pair, p, change);
  p->impulse = dadd(wanted, dscale(n, pressing));
  return p->normal_mass > 0 ? (fabs(pressing - before) + dnorm(change)) / p->normal_mass : 0;
}

static double relax_overlap(const contact_pair *pair, contact_point *p, double rate) {
  if (p->normal_mass == 0) return 0;
  double gap = p->at.gap;
  double wanted = gap > 0 ? -gap * rate : EASING * greater(0, -gap - pair->slop) * rate;
  if (pair->tangled) wanted = PARTING_RATE * sqrt(pair->a->body->radius * pair->b->body->radius);
  double change = greater(-p->push, (wanted - opening_speed(pair, p)) * p->normal_mass);
  p->push += change;
  if (change != 0) apply(pair, p, dscale(p->at.normal, change));
  return fabs(change) / p->normal_mass;
}

static void sweep(member *leader, double (*relax)(const contact_pair *, contact_point *, double),
                  double rate, effort *spent) {
  EACH_POINT(leader, pair, p) {
    if (relax(pair, p, rate) * TICK > 1e-4 * pair->slop) spent->unsettled = true;
    spent->visits++;
  }
}

void impulses_relax(member *leader, const substep *step, effort *spent) {
  sweep(leader, relax_velocity, 1 / step->h, spent);
}

/* Applies as much of the last impulses as lowers the energy most. After a blow that is none. */
void impulses_warm_start(member *leader, const substep *step) {
  const double rate = 1 / step->h;
  double slope = 0, curvature = 0;
  EACH_POINT(leader, pair, p) {
    double work = ddot(p->impulse, relative_velocity(pair, p));
    slope += work + ddot(p->impulse, p->at.normal) * greater(0, p->at.gap) * rate;
    curvature -= work;
  }
  EACH_POINT(leader, pair, p) apply(pair, p, p->impulse);
  EACH_POINT(leader, pair, p) curvature += ddot(p->impulse, relative_velocity(pair, p));
  double share = curvature > 0 ? clamp(-slope / curvature, 0, 1) : 0;
  EACH_POINT(leader, pair, p) {
    apply(pair, p, dscale(p->impulse, share - 1));
    p->impulse = dscale(p->impulse, share);
  }
}

static void record(member *leader) {
  EACH_POINT(leader, pair, p) {
    for (int side = 0; side < (pair->b->body ? 2 : 1); side++) {
      body *b = (side ? pair->b : pair->a)->body;
      load *sum = &b->loads.contact;
      load l = load_on(pair, p, side, dscale(p->impulse, 1 / TICK));
      *sum = load_add(*sum, l, 1);
      /* A body that is borne does not gain in the second kick what it gained in the first. */
      if (ddot(p->impulse, p->at.normal) > 0)
        memset(b->integration.kicked, 0, sizeof b->integration.kicked);
    }
  }
}

/* Bodies part as if nothing coupled their axes, so that a level push never lifts or tilts one. */
static void undo_overlaps(member *leader, double h) {
  for (member *m = leader; m; m = m->next) {
    for (int i = 0; i < 36; i++) m->mobility[i / 6][i % 6] *= i % 7 == 0;
  }
  EACH_POINT(leader, pair, p) find_masses(pair, p);
  for (member *m = leader; m; m = m->next) stand_still(m);
  for (effort spent = {0}; keep_sweeping(&spent);) sweep(leader, relax_overlap, 1 / h, &spent);
  for (member *m = leader; m; m = m->next) {
    body *b = m->body;
    b->position = dadd(b->position, dscale(m->motion[0], h));
    b->rotation = turned_by(b->rotation, to_floats(dscale(m->motion[1], h / 2)));
  }
}

void impulses_prepare(member *leader, const substep *step) {
  EACH_POINT(leader, pair, p) {
    find_masses(pair, p);
    if (!step->drifted) {
      p->impulse = dscale(p->impulse, step->h / pair->step);
      continue;
    }
    /* A point that is still apart is left to the next substep. */
    if (p->at.gap > pair->slop) {
      p->normal_mass = 0;
      p->impulse = dvec(0, 0, 0);
    }
    p->at.gap = 0;
  }
}

void impulses_finish(member *leader, const substep *step) {
  record(leader);
  if (step->drifted) return;
  bool overlapping = false;
  EACH_POINT(leader, pair, p) {
    overlapping |= pair->tangled || p->at.gap < -1.5 * pair->slop;
    /* An overlap's depth is kept for undo_overlaps. */
    if (p->at.gap > 0 && !pair->tangled) p->at.gap += step->h * opening_speed(pair, p);
  }
  for (contact_pair *pair = leader->pairs; pair; pair = pair->next) {
    pair->step = step->h;
    pair->overlapped += step->h;
  }
  if (overlapping) undo_overlaps(leader, step->h);
}
