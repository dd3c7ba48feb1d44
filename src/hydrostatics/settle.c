#include "hydrostatics/settle.h"

enum { MAX_STEPS = 60 };
/* The longest step of a descent, in radians. */
#define MAX_TURN 0.2

stiffness balance_stiffness(const balance *b) {
  const flotation *f = &b->flotation;
  stiffness s = {b->arm.y, b->arm.y, 0};
  if (f->under.volume > 0) {
    s.roll += f->zz / f->under.volume;
    s.pitch += f->xx / f->under.volume;
    s.coupling = -f->xz / f->under.volume;
  }
  if (b->loose.volume > 0) {
    s.roll -= b->loose.zz / b->weight;
    s.pitch -= b->loose.xx / b->weight;
    s.coupling += b->loose.xz / b->weight;
  }
  return s;
}

static balance balance_at(plimsoll_hull *hull, versors rotation, loading weight, const pools *water,
                          double level) {
  loose_water loose = water ? loose_water_at(water, rotation, weight.center) : (loose_water){0};
  weight.volume += loose.volume;
  return balance_of(hull_float_near(hull, rotation, &weight, level), loose, weight.volume);
}

/* The arms that turn it about X and Z. */
static dvec3 turning_of(const balance *b, settling how) {
  return dvec(how.rolls ? -b->arm.z : 0, 0, how.pitches ? b->arm.x : 0);
}

/* The energy over the weight is the height of G above B. Its gradient is the righting arm and its
 * Hessian holds the metacentric heights, so this is Newton's method with a trust region. */
balance hull_settle(plimsoll_hull *hull, versors *rotation, const loading *weight, settling how) {
  balance b = balance_at(hull, *rotation, *weight, how.water, NAN);
  double reach = MAX_TURN;
  for (int steps = 0; steps < MAX_STEPS && b.flotation.under.volume > 0; steps++) {
    const dvec3 turning = turning_of(&b, how);
    double roll = turning.x, pitch = turning.z, arm = sqrt(roll * roll + pitch * pitch);
    if (arm <= how.tolerance) break;
    stiffness s = balance_stiffness(&b);
    if (!how.pitches) s = (stiffness){s.roll, s.roll, 0};
    if (!how.rolls) s = (stiffness){s.pitch, s.pitch, 0};
    double shift = greater(0, arm / reach - weakest_of(s));
    double rr = s.roll + shift, pp = s.pitch + shift, rp = s.coupling;
    double half = 0.5 / (rr * pp - rp * rp);
    vec3s step = to_floats(dscale(dvec(pp * roll - rp * pitch, 0, rr * pitch - rp * roll), half));
    if (fabsf(step.x) + fabsf(step.z) < 5e-7f) break;
    versors turned = turned_by(*rotation, step);
    /* A small turn leaves the waterplane's centre on the water. */
    const dvec3 pivot = dvec(b.flotation.x, b.flotation.level, b.flotation.z);
    const double level = rotated_by(glms_quat_init(step.x, 0, step.z, 1), pivot).y;
    balance next = balance_at(hull, turned, *weight, how.water, level);
    if (b.loose.spills || next.loose.spills) {
      /* Two attitudes that keep different water have no energy to compare. So the work of the arms
       * judges the step, and one that passes the balance shortens the next. */
      const dvec3 along = to_doubles(step);
      double before = ddot(turning, along), after = ddot(turning_of(&next, how), along);
      reach = after < 0 ? dnorm(along) : lesser(MAX_TURN, 1.5 * reach);
      if (before + after < 0) continue;
    } else if (next.arm.y < b.arm.y - 1e-6 * hull->radius) {
      reach /= 4;
      continue;
    } else {
      reach = lesser(MAX_TURN, 2 * reach);
    }
    b = next;
    *rotation = turned;
  }
  return b;
}
