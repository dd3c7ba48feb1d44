/* Form drag, skin friction, and wave damping where no panel solve gives it. */
#include "world/body.h"

static void find(body *b, const instant *at, const wetted *surface) {
  if (!surface) return;
  float unsolved = 1 - b->loads.radiation.afloat;
  const drag_query query = {.velocity = to_floats(at->velocity),
                            .spin = at->spin,
                            .density = (float)at->around->density,
                            .gravity = (float)sea_gravity(at->around->sea),
                            .radius = (float)b->radius,
                            .bluffness = hull_bluffness(b->outer, unsolved * b->loads.wet_share),
                            .waves = unsolved};
  wetted_drag(surface, &query, &b->loads.sum.drag);
}

const load_kind drag_load = {.find = find};
