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

/* The forces by name, before they are written out. */
typedef struct named {
  load gravity, contact;
#define FIELD(name) load name;
  ACCOUNTS(FIELD, FIELD)
} named;

/* Two forces are never found as such, but follow from the acceleration that the rest give: the
 * locks', and the added mass's. */
static void add_reactions(const body *b, named *f) {
  load net = f->gravity;
#define ADD(name) net = load_add(net, f->name, 1);
  ACCOUNTS(ADD, ADD)
  ADD(contact)

  const double(*inertia)[6] = b->loads.inertia;
  double acceleration[6], needed[6] = {0};
  dstore(acceleration, net.force);
  dstore(acceleration + 3, net.torque);
  solve_motion(inertia, acceleration, b->lock);
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++)
      needed[i] += (j <= i ? inertia[i][j] : inertia[j][i]) * acceleration[j];
  }
  /* The locks make up the difference, and the added mass resists with its share. */
  if (b->lock) f->constraint = load_add(f->constraint, load_add(load_of(needed), net, -1), 1);
  if (!b->loads.wet) return;
  f->radiation =
      load_add(f->radiation, load_add(own_inertia(b, acceleration), load_of(needed), -1), 1);

  /* The last drift's change of motion was the water's doing, but for the body's own wobble. */
  load carried = own_inertia(b, b->integration.carried);
  const double spin[6] = {0, 0, 0, b->spin.x, b->spin.y, b->spin.z};
  carried.torque = dadd(carried.torque, dcross(dload(spin + 3), own_inertia(b, spin).torque));
  f->radiation = load_add(f->radiation, carried, 1);
}

static void store_load(plimsoll_load *out, load l) {
  dstore(out->force, l.force);
  dstore(out->torque, l.torque);
}

plimsoll_status plimsoll_body_forces(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_forces *forces) {
  const body *b = world_loaded_body(world, id);
  if (!b || !forces) return PLIMSOLL_INVALID_ARGUMENT;
  named f = {.gravity = {.force = dvec(0, -b->mass * sea_gravity(world->sea), 0)},
             .contact = b->loads.contact};
#define STEADY(name) f.name = b->loads.sum.name;
#define RESISTING(name) f.name = body_resisted(b, &b->loads.sum.name);
  ACCOUNTS(STEADY, RESISTING)
  add_reactions(b, &f);
#define STORE(name) store_load(&forces->name, f.name);
  ACCOUNTS(STORE, STORE)
  STORE(gravity)
  STORE(contact)
  return PLIMSOLL_OK;
}
