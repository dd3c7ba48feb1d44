// build: warm
/* A foil as light as air would bob faster than the finest substep can follow. So while it is wet it
 * carries a film of water, of just enough mass to slow it to that. The film is some microns thick,
 * and has no weight. Any heavier body has none. */
#include "world/loads/load.h"

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  const rigid_body *b = f->body;
  const double fastest = MAX_PHASE * MAX_SUBSTEPS / TICK;
  const double excess = ambient_frequency_squared(f->ambient, b) / (fastest * fastest) - 1;
  if (!f->wet || excess <= 0) return;
  const float mass = (float)(excess * b->mass / (f->water.density * cube(b->length)));
  const float square = (float)(b->length * b->length);
  for (int i = 0; i < 3; i++) {
    sum->added[i][i] += mass;
    for (int j = 0; j < 3; j++) sum->added[3 + i][3 + j] += mass * b->gyration.raw[i][j] / square;
  }
}

const load_kind film_load = {.add = add, .negligible_when_lumped = true};
