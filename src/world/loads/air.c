// build: warm
/* The air's drag on whatever is above the water, by the rule that the water's form drag follows. */
#include "world/loads/load.h"

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  if (!f->dry) return;
  const rigid_body *b = f->body;
  const plimsoll_air *air = &f->ambient->around->air;
  const double form =
      AIR_NEWTON_SMOOTH + (AIR_NEWTON_SHARP - AIR_NEWTON_SMOOTH) * b->outer->sharpness;
  const drag_query query = {.velocity = to_floats(f->at.velocity),
                            .spin = f->at.spin,
                            .radius = (float)b->radius,
                            .form = (float)(air->density / 2 * form),
                            .friction = (float)(air->density / 2 * AIR_FRICTION)};
  wetted_drag(f->dry, &query, &sum->air);
}

static void add_lumped(const lumped_flow *f, void *state, lumped_loads *sum) {
  (void)state;
  if (f->air_density == 0) return;
  damp_lumped(sum, 0, LUMPED_WINDAGE * f->air_density / 2 * norm4(f->air_velocity) * f->dry_area,
              f->air_velocity);
}

const load_kind air_load = {.add = add, .add_lumped = add_lumped};
