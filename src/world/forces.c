/* The loads on a body, by name. */
#include "world/world.h"

static load load_of(const double v[6]) { return (load){dload(v), dload(v + 3)}; }

/* What it takes to give the body alone this acceleration. */
static load own_inertia(const body *b, const double acceleration[6]) {
  vec3s turning =
      glms_quat_rotatev(glms_quat_conjugate(b->rotation), to_floats(dload(acceleration + 3)));
  turning = glms_quat_rotatev(b->rotation, glms_mat3_mulv(b->gyration, turning));
  return (load){dscale(dload(acceleration), b->mass), dscale(to_doubles(turning), b->mass)};
}

void body_forces(const body *b, const surroundings *around, load out[BODY_FORCES]) {
  enum { GRAVITY, PRESSURE, DRAG, RADIATION, CONTACT, CONSTRAINT };
  out[GRAVITY] = (load){.force = dvec(0, -b->mass * sea_gravity(around->sea), 0)};
  out[PRESSURE] = b->loads.sum.pressure;
  out[DRAG] = body_resisted(b, &b->loads.sum.drag);
  out[RADIATION] = body_resisted(b, &b->loads.sum.radiation);
  out[CONTACT] = b->loads.contact;
  out[CONSTRAINT] = body_resisted(b, &b->loads.sum.constraint);
  load net = {0};
  for (int i = 0; i < BODY_FORCES; i++) net = load_add(net, out[i], 1);

  double acceleration[6], needed[6] = {0};
  dstore(acceleration, net.force);
  dstore(acceleration + 3, net.torque);
  solve_motion(b->loads.inertia, acceleration, b->lock);
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++)
      needed[i] += (j <= i ? b->loads.inertia[i][j] : b->loads.inertia[j][i]) * acceleration[j];
  }
  /* The locks make up the difference, and the added mass resists with its share. */
  if (b->lock) out[CONSTRAINT] = load_add(out[CONSTRAINT], load_add(load_of(needed), net, -1), 1);
  if (!b->loads.wet) return;
  out[RADIATION] =
      load_add(out[RADIATION], load_add(own_inertia(b, acceleration), load_of(needed), -1), 1);

  /* The last drift's change of motion was the water's doing, but for the body's own wobble. */
  load carried = own_inertia(b, b->integration.carried);
  const double spin[6] = {0, 0, 0, b->spin.x, b->spin.y, b->spin.z};
  carried.torque = dadd(carried.torque, dcross(dload(spin + 3), own_inertia(b, spin).torque));
  out[RADIATION] = load_add(out[RADIATION], carried, 1);
}
