// build: warm
/* The constraints of an island are relaxed in turn until all agree, so that a rope can pull on a
 * block that friction holds. */
#include "world/constraints/constraints.h"

/* At speeds that outrun the finest step, a solve could otherwise feed on itself until it overflows.
 */
static dvec3 within(dvec3 v, double most) {
  return dvec(clamp(v.x, -most, most), clamp(v.y, -most, most), clamp(v.z, -most, most));
}

void constraints_solve(member *leader, const substep *step) {
  for (member *m = leader; m; m = m->next) body_mobility(m->body, step->h / 2, m->mobility);
  EACH_CONSTRAINT (kind) kind->prepare(leader, step);
  for (member *m = leader; m; m = m->next) {
    m->motion[0] = m->body->velocity;
    m->motion[1] = to_doubles(m->body->spin);
  }
  EACH_CONSTRAINT (kind) kind->warm_start(leader, step);
  for (effort spent = effort_for(leader); keep_sweeping(&spent);) {
    EACH_CONSTRAINT (kind) kind->relax(leader, step, &spent);
  }
  for (member *m = leader; m; m = m->next) {
    m->body->velocity = within(m->motion[0], PLIMSOLL_MAX_SPEED);
    m->body->spin = to_floats(within(m->motion[1], PLIMSOLL_MAX_SPIN));
  }
  EACH_CONSTRAINT (kind) kind->finish(leader, step);
}
