// build: hot
/* The water that a body must accelerate with itself, from its panel solves. */
#include "world/loads/load.h"

/* Until the deep solve is done: a potential of (3 V / 2 S) N, which is a sphere's. */
static void add_estimate(const plimsoll_hull *hull, float weight, float added[6][6]) {
  const double square = hull->radius * hull->radius;
  const double half = weight * hull->solid.volume / (2 * square * hull->radius);
  for (int i = 0; i < 3; i++) {
    added[i][i] += (float)half;
    for (int j = 0; j < 3; j++)
      added[3 + i][3 + j] += (float)(3 * half * hull->turning[i][j] / (hull->solid.area * square));
  }
}

static void add_solved(const float *solved, float weight, float *added) {
  for (int i = 0; i < 6 * 6; i += LANES)
    store4(added + i, load4(added + i) + weight * load4(solved + i));
}

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    const float weight = f->weights[kind];
    const radiation *r = flow_radiation(f, kind);
    if (!(weight > 0)) continue;
    if (r)
      add_solved((const float *)r->added, weight, (float *)sum->added);
    else
      add_estimate(f->body->outer, weight, sum->added);
  }
}

/* The body shares its momentum with the water that it picks up. */
static void add_lumped(const lumped_flow *f, void *state, lumped_loads *sum) {
  (void)state;
  for (int part = 0; part < 2; part++) {
    sum->added[part] += f->wet * f->hull->added[part];
    sum->force[part] -= f->wetting * f->hull->added[part] * f->relative_velocity[part];
  }
}

const load_kind added_mass_load = {.add = add, .add_lumped = add_lumped};
