/* The constraints of an island are relaxed in turn until all agree, so that a rope can pull on a
 * block that friction holds. */
#include "world/constraints/constraints.h"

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
    m->body->velocity = m->motion[0];
    m->body->spin = to_floats(m->motion[1]);
  }
  EACH_CONSTRAINT (kind) kind->finish(leader, step);
}
