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
  load gravity, contact, lines;
#define FIELD(name) load name;
  ACCOUNTS(FIELD, FIELD)
} named;

/* What the locks add to a load. It also gives the acceleration, and the load that would cause that.
 */
static load lock_reaction(const body *b, load net, double acceleration[6], double needed[6]) {
  const double(*inertia)[6] = b->loads.inertia;
  dstore(acceleration, net.force);
  dstore(acceleration + 3, net.torque);
  solve_motion(inertia, acceleration, b->lock);
  for (int i = 0; i < 6; i++) {
    needed[i] = 0;
    for (int j = 0; j < 6; j++)
      needed[i] += (j <= i ? inertia[i][j] : inertia[j][i]) * acceleration[j];
  }
  return load_add(load_of(needed), net, -1);
}

/* Two forces are never found as such, but follow from the acceleration that the rest give: the
 * locks', and the added mass's. */
static void add_reactions(const body *b, named *f) {
  load net = f->gravity;
#define ADD(name) net = load_add(net, f->name, 1);
  ACCOUNTS(ADD, ADD)
  ADD(contact)
  ADD(lines)

  double acceleration[6], needed[6];
  /* The locks make up the difference, and the added mass resists with its share. */
  const load reaction = lock_reaction(b, net, acceleration, needed);
  if (b->lock) f->constraint = load_add(f->constraint, reaction, 1);
  if (!b->loads.wet) return;
  f->radiation =
      load_add(f->radiation, load_add(own_inertia(b, acceleration), load_of(needed), -1), 1);

  /* The last drift's change of motion was the water's doing, but for the body's own wobble. */
  load carried = own_inertia(b, b->integration.carried);
  const double spin[6] = {0, 0, 0, b->spin.x, b->spin.y, b->spin.z};
  carried.torque = dadd(carried.torque, dcross(dload(spin + 3), own_inertia(b, spin).torque));
  f->radiation = load_add(f->radiation, carried, 1);
}

/* A lock also bears Kirchhoff's terms, which are the load of carrying the water round: the Munk
 * moment, and the like. */
static void add_munk_reaction(const body *b, double density, named *f) {
  double added[6][6] = {{0}}, carried[6] = {0}, turned[6] = {0};
  radiation_add_matrix(b, b->loads.sum.added, density, added);
  const dvec3 slip = dsub(b->velocity, b->loads.flow), spin = to_doubles(b->spin);
  const double motion[6] = {slip.x, slip.y, slip.z, spin.x, spin.y, spin.z};
  const dvec3 veer = dcross(spin, slip);
  for (int n = 0; n < 36; n++) {
    const int i = n / 6, j = n % 6;
    const double entry = j <= i ? added[i][j] : added[j][i];
    carried[i] += entry * motion[j];
    if (j < 3) turned[i] += entry * veer.raw[j];
  }
  const load momentum = load_of(carried);
  const load change = {dcross(spin, momentum.force),
                       dadd(dcross(spin, momentum.torque), dcross(slip, momentum.force))};
  double acceleration[6], needed[6];
  const load reaction =
      lock_reaction(b, load_add(load_of(turned), change, -1), acceleration, needed);
  f->constraint = load_add(f->constraint, reaction, 1);
  f->radiation = load_add(f->radiation, reaction, -1);
}

/* No contact is solved for a body that is asleep. They balance whatever else is on it now. */
static load bearing_of(const body *b, const surroundings *around) {
  load contact = load_add((load){0}, loads_at_rest(b, around), -1);
  for (int i = 0; i < 3; i++) {
    if (b->lock >> i & 1) contact.force.raw[i] = b->loads.contact.force.raw[i];
    if (b->lock >> (3 + i) & 1) contact.torque.raw[i] = b->loads.contact.torque.raw[i];
  }
  return contact;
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
  f.applied = load_add(f.applied, b->pushed, 1);
  if (b->lines > 0) f.lines = lines_load_on(world, id);
  if (b->sleep.asleep) f.contact = bearing_of(b, &world->around);
  add_reactions(b, &f);
  if (b->lock && b->loads.wet) add_munk_reaction(b, world->around.density, &f);
#define STORE(name) store_load(&forces->name, f.name);
  ACCOUNTS(STORE, STORE)
  STORE(gravity)
  STORE(contact)
  STORE(lines)
  return PLIMSOLL_OK;
}
