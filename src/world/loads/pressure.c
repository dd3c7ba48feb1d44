// build: hot
/* The undisturbed water's pressure on the wet surface: buoyancy, and the Froude-Krylov force. */
#include "world/loads/load.h"

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  sum->pressure = load_add(sum->pressure, f->pressure, 1);
}

const load_kind pressure_load = {.add = add};
