// build: hot
/* The undisturbed water's pressure on the wet surface: buoyancy, and the Froude-Krylov force. */
#include "world/loads/load.h"

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  sum->pressure = load_add(sum->pressure, f->pressure, 1);
}

static void add_lumped(const lumped_flow *f, void *state, lumped_loads *sum) {
  (void)state;
  for (int part = 0; part < 2; part++) sum->force[part] += f->pressure[part];
}

const load_kind pressure_load = {.add = add, .add_lumped = add_lumped};
