// build: hot
#include "world/solver/contact_point.h"

void point_weigh(const contact_pair *pair, contact_point *p) {
  const arms r = arms_of(pair, p);
  const dvec3 n = to_doubles(p->normal);
  dvec3 response = {0};
  double all = 0;
  for (int side = 0; side < (pair->b->body ? 2 : 1); side++) {
    const dvec3 arm = side ? r.b : r.a;
    UNROLLED for (int i = 0; i < 3; i++) {
      dvec3 motion[2] = {0};
      member_respond(side ? pair->b : pair->a, (load){daxis(i), dcross(arm, daxis(i))}, motion);
      const dvec3 moved = velocity_at(motion, arm);
      all += moved.raw[i];
      response.raw[i] += ddot(moved, n);
    }
  }
  const double normal = ddot(response, n);
  p->response = to_floats(response);
  /* Locks can leave a point no way to move. */
  p->normal_mass = normal > 1e-6 * all ? (float)(1 / normal) : 0;
  /* The sum over the two tangents bounds the compliance along any of them. */
  p->sliding_mass = all - normal > 1e-6 * all && !pair->deep ? (float)(1 / (all - normal)) : 0;
}
