// build: hot
/* Contact impulses by projected Gauss-Seidel, warm-started, with Coulomb friction and no bounce.
 *
 * Standing still always satisfies the constraints, so the impulses can only take energy away. */
#include "world/constraints/point.h"

/* Improves one point, and returns the square of the change in its impulse. */
KERNEL double relax(const contact_pair *pair, contact_point *p, double rate) {
  const arms r = arms_of(pair, p);
  const dvec3 n = to_doubles(p->normal), old = to_doubles(p->impulse);
  const dvec3 velocity = relative_velocity(pair, r);
  const double before = ddot(old, n), excess = ddot(velocity, n) + greater(0, p->slack) * rate;
  const double pressing = before - excess * p->normal_mass;
  p->change = (vec3s){0};
  if (pressing > 0) {
    const dvec3 sliding = dadd(velocity, dscale(to_doubles(p->yield), pressing - before));
    dvec3 grip = dsub(old, dscale(sliding, p->sliding_mass));
    grip = dsub(grip, dscale(n, ddot(grip, n)));
    const double square = ddot(grip, grip), most = p->sliding_mass > 0 ? FRICTION * pressing : 0;
    if (square > most * most) grip = dscale(grip, most / sqrt(square));
    p->impulse = to_floats(dadd(grip, dscale(n, pressing)));
  } else if (ddot(old, old) > 0) {
    p->impulse = (vec3s){0};
  } else {
    return 0;
  }
  const dvec3 change = dsub(to_doubles(p->impulse), old);
  apply_at(pair, r, change);
  p->change = to_floats(change);
  return ddot(change, change);
}

/* Goes on past the last sweep, along a conjugate direction (Silcowitz-Hansen, Niebe and Erleben,
 * 2010). A stack of n bodies then needs about n sweeps, and not n squared. */
static void extrapolate(member *leader, float share) {
  EACH_POINT(leader, pair, p) {
    const vec3s further = glms_vec3_scale(p->heading, share);
    p->impulse = glms_vec3_add(p->impulse, further);
    p->heading = glms_vec3_add(further, p->change);
  }
  for (member *m = leader; m; m = m->next) {
    for (int i = 0; i < 2; i++) {
      const dvec3 further = dscale(m->heading[i], share);
      m->heading[i] = dadd(further, dsub(m->motion[i], m->unswept[i]));
      m->unswept[i] = m->motion[i] = dadd(m->motion[i], further);
    }
  }
}

void impulses_relax(member *leader, const substep *step, effort *spent) {
  /* Lines move the members too, by impulses that are not extrapolated. */
  if (spent->sweeps > 1 && !leader->lines)
    extrapolate(leader, spent->progress < 1 ? (float)spent->progress : 0);
  const double rate = 1 / step->h;
  double energy = 0;
  for (contact_pair *pair = leader->pairs; pair; pair = pair->next) {
    const double settled = SETTLED * pair->slop / TICK;
    for (contact_point *p = pair->points; p < pair->points + pair->count; p++) {
      if (p->normal_mass == 0) continue;
      const double square = relax(pair, p, rate), least = settled * p->normal_mass;
      energy += square / p->normal_mass;
      spent->unsettled |= square > least * least;
    }
    spent->visits += (int)pair->count;
  }
  spent->progress = energy / spent->energy;
  spent->energy = energy;
}

static double work_of(const contact_pair *pair, const contact_point *p) {
  return ddot(to_doubles(p->impulse), relative_velocity(pair, arms_of(pair, p)));
}

/* Applies as much of the last impulses as lowers the energy most. After a blow that is none. */
void impulses_warm_start(member *leader, const substep *step) {
  const double rate = 1 / step->h;
  double slope = 0, curvature = 0;
  for (member *m = leader; m; m = m->next) memcpy(m->unswept, m->motion, sizeof m->motion);
  EACH_POINT(leader, pair, p) {
    const double work = work_of(pair, p);
    slope += work + glms_vec3_dot(p->impulse, p->normal) * greater(0, p->slack) * rate;
    curvature -= work;
  }
  EACH_POINT(leader, pair, p) apply_at(pair, arms_of(pair, p), to_doubles(p->impulse));
  EACH_POINT(leader, pair, p) curvature += work_of(pair, p);
  const float share = curvature > 0 ? (float)clamp(-slope / curvature, 0, 1) : 0;
  EACH_POINT(leader, pair, p) {
    p->impulse = glms_vec3_scale(p->impulse, share);
    p->change = (vec3s){0};
  }
  for (member *m = leader; m; m = m->next) {
    for (int i = 0; i < 2; i++) {
      const dvec3 added = dsub(m->motion[i], m->unswept[i]);
      m->unswept[i] = m->motion[i] = dadd(m->unswept[i], dscale(added, share));
    }
  }
}

static void record(member *leader) {
  for (contact_pair *pair = leader->pairs; pair; pair = pair->next) {
    load sums[2] = {0};
    for (const contact_point *p = pair->points; p < pair->points + pair->count; p++) {
      const arms r = arms_of(pair, p);
      const dvec3 impulse = to_doubles(p->impulse);
      sums[0] = load_add(sums[0], (load){impulse, dcross(r.a, impulse)}, 1);
      sums[1] = load_add(sums[1], (load){impulse, dcross(r.b, impulse)}, -1);
    }
    for (int side = 0; side < (pair->b->body ? 2 : 1); side++) {
      body *b = (side ? pair->b : pair->a)->body;
      b->loads.contact = load_add(b->loads.contact, sums[side], 1 / TICK);
      /* A body that is borne does not gain in the second kick what it gained in the first. */
      if (dnorm(sums[0].force) > 0) memset(b->integration.kicked, 0, sizeof b->integration.kicked);
    }
  }
}

void impulses_prepare(member *leader, const substep *step) {
  EACH_POINT(leader, pair, p) {
    if (!step->drifted) {
      p->impulse = glms_vec3_scale(p->impulse, (float)(step->h / pair->step));
      p->slack = p->gap;
      point_weigh(pair, p);
    } else if (p->slack > pair->slop) {
      /* A point that is still apart is left to the next substep. */
      p->normal_mass = 0;
    } else {
      p->slack = 0;
      point_weigh(pair, p);
    }
    if (p->normal_mass == 0) p->impulse = (vec3s){0};
  }
}

void impulses_finish(member *leader, const substep *step) {
  record(leader);
  if (step->drifted) return;
  bool overlapping = false;
  EACH_POINT(leader, pair, p) {
    overlapping |= pair->tangled || p->gap < -1.5 * pair->slop;
    /* An overlap's depth is kept for overlaps_undo. */
    if (p->gap <= 0) continue;
    const dvec3 velocity = relative_velocity(pair, arms_of(pair, p));
    p->slack += (float)(step->h * ddot(velocity, to_doubles(p->normal)));
  }
  for (contact_pair *pair = leader->pairs; pair; pair = pair->next) {
    pair->step = step->h;
    pair->overlapped += step->h;
  }
  if (overlapping) overlaps_undo(leader, step->h);
}
