// build: warm
/* The air's drag on whatever is above the water, by the rule that the water's form drag follows. */
#include "world/body.h"

/* Newton's coefficients. They give a cube 1.05 with its friction, and a ball 0.47. */
#define SHARP 1.02
#define SMOOTH 0.9
#define FRICTION 0.005

static void find(body *b, const instant *at, const wetted *surface) {
  const plimsoll_air *air = &at->around->air;
  if (air->density == 0 || (surface && surface->submerged)) return;
  const double form = SMOOTH + (SHARP - SMOOTH) * b->outer->sharpness;
  const drag_query query = {.velocity = to_floats(at->velocity),
                            .spin = at->spin,
                            .radius = (float)b->radius,
                            .form = (float)(air->density / 2 * form),
                            .friction = (float)(air->density / 2 * FRICTION)};
  wetted_drag(immersion_exposed(b, at->around), &query, &b->loads.sum.air);
}

const load_kind air_load = {.find = find};
