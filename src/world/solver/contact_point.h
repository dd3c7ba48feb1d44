/* What the two solves of contacts share: how an impulse at a point moves a pair. */
#ifndef PLIMSOLL_WORLD_SOLVER_CONTACT_POINT_H
#define PLIMSOLL_WORLD_SOLVER_CONTACT_POINT_H

#include "world/solver/contact_rows.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_POINT(root, pair, p)                                   \
  for (contact_pair *pair = (root)->pairs; pair; pair = pair->next) \
    for (contact_point *p = pair->points; p < pair->points + pair->count; p++)
// NOLINTEND(bugprone-macro-parentheses)

/* From each body's centre of mass to a point. Bodies in deep penetration act through their centres.
 */
typedef struct arms {
  dvec3 a, b;
} arms;

KERNEL arms arms_of(const contact_pair *pair, const contact_point *p) {
  const dvec3 point = to_doubles(p->point);
  return (arms){point, pair->deep ? point : dadd(point, pair->offset)};
}

KERNEL dvec3 velocity_at(const dvec3 motion[2], dvec3 arm) {
  return dadd(motion[0], dcross(motion[1], arm));
}

KERNEL dvec3 relative_velocity(const contact_pair *pair, arms r) {
  return dsub(velocity_at(pair->a->motion, r.a), velocity_at(pair->b->motion, r.b));
}

/* The impulse is on the first body. */
KERNEL void apply_at(const contact_pair *pair, arms r, dvec3 impulse) {
  member_respond(pair->a, (load){impulse, dcross(r.a, impulse)}, pair->a->motion);
  if (pair->b->body)
    member_respond(pair->b, (load){dscale(impulse, -1), dcross(impulse, r.b)}, pair->b->motion);
}

/* Sets the point's masses and `response`, from the members' mobilities. */
void point_weigh(const contact_pair *pair, contact_point *p);

#endif
