// build: warm
/* A foil as light as air would bob faster than the finest substep can follow. So while it is wet it
 * carries a film of water, of just enough mass to slow it to that. The film is some microns thick,
 * and has no weight. Any heavier body has none. */
#include "world/body.h"

static void find(body *b, const instant *at, const wetted *surface) {
  const double fastest = MAX_PHASE * MAX_SUBSTEPS / TICK;
  const double excess = body_frequency_squared(b, at->around) / (fastest * fastest) - 1;
  if (!surface || excess <= 0) return;
  const float mass = (float)(excess * b->mass / (at->around->density * cube(b->length)));
  const float square = (float)(b->length * b->length);
  for (int i = 0; i < 3; i++) {
    b->loads.sum.added[i][i] += mass;
    for (int j = 0; j < 3; j++)
      b->loads.sum.added[3 + i][3 + j] += mass * b->gyration.raw[i][j] / square;
  }
}

const load_kind film_load = {.find = find};
