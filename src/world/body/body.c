// build: warm
#include "world/body/body.h"

plimsoll_body_def plimsoll_default_body_def(plimsoll_hull *hull) {
  plimsoll_body_def def = {.hull = hull, .scale = 1, .motion = {.rotation = {0, 0, 0, 1}}};
  plimsoll_loading solid = plimsoll_default_loading();
  plimsoll_weigh(&def, &solid, NULL);
  return def;
}

plimsoll_status body_define(body *b, const plimsoll_body_def *def, uint32_t keep,
                            const surroundings *around, flow_scratch *scratch, ledger *blocks) {
  if (!def || !rigid_def_is_valid(def)) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_motion motion = rigid_motion_after(&b->state, def, keep);
  if (in_tank(around) && !hull_fits(def->hull, def->scale, &motion, &around->basin))
    return PLIMSOLL_INVALID_ARGUMENT;
  const bool new_hull = def->hull != b->state.hull;
  if (!hull_grow_tree(def->hull) || !loads_reserve(&b->loads, def->hull, blocks) ||
      (new_hull &&
       !immersion_take_hull(&b->flow.immersion, hull_outer(def->hull), scratch, blocks))) {
    if (!b->state.hull) body_free(b);
    return PLIMSOLL_OUT_OF_MEMORY;
  }
  rigid_define(&b->state, def, &motion);
  b->last_position = b->state.position;
  b->last_rotation = b->state.rotation;

  b->flow.ambient.around = around;
  body_suit_sea(b);
  if (new_hull) solves_release(&b->flow.solves);
  solves_review(&b->flow.solves);
  b->flow.solves.mean_up = up_of(b->state.rotation);

  loads_define(&b->loads, &b->state, &(redefinition){def, keep, new_hull});
  b->integration = (integration_state){0};
  tier_want(b, def->tier);
  body_invalidate(b);
  return PLIMSOLL_OK;
}

void body_free(body *b) {
  immersion_release(&b->flow.immersion);
  solves_release(&b->flow.solves);
  loads_release(&b->loads);
  *b = (body){0};
}

void body_suit_sea(body *b) {
  if (immersion_suit_sea(&b->flow.immersion, &b->state, &b->flow.ambient)) body_invalidate(b);
}

void body_attach(body *b, bool attached) {
  b->attachments = attached ? b->attachments + 1 : b->attachments - 1;
  body_wake(b);
  tier_choose(b);
}

void body_find_loads(body *b, const instant *at) {
  flow f;
  flow_find(&f, &b->flow, &b->state, at);
  loads_find(&b->loads, &f);
  b->loads.fresh = true;
}

void body_refresh(body *b, double time) {
  if (b->loads.fresh) return;
  retire_wake(&b->retirement);
  const twist lag = b->tier.now == PLIMSOLL_TIER_FULL ? b->integration.lag : (twist){0};
  body_find_loads(b, &(instant){time, 0, dadd(b->state.velocity, to_doubles(lag.velocity)),
                                glms_vec3_add(b->state.spin, lag.spin)});
}

void body_read(body *b, double time) {
  if (b->loads.fresh) return;
  if (!b->read) b->was_wet = b->loads.wet;
  b->read = true;
  body_refresh(b, time);
}

void body_forget_reading(body *b) {
  b->read = false;
  b->loads.wet = b->was_wet;
  body_expire(b);
}

load body_load_at_rest(const body *b) {
  const accumulators *sum = &b->loads.sum;
  load net = b->pushed;
  net.force.y -= b->state.mass * body_gravity(b);
#define EXPLICIT(name) net = load_add(net, sum->name, 1);
#define IMPLICIT(name) net = load_add(net, load_of(sum->name.explicit_term), 1);
  ACCUMULATORS(EXPLICIT, IMPLICIT)
  return net;
}
