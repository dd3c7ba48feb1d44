// build: warm
/* Which tier a body runs at. */
#include "world/body/body.h"

enum { REVIEW = 16 /* ticks */ };

/* Whether a cheaper tier would move it much as its own does. */
static bool is_steady(const body *b, const surroundings *around) {
  const solution *s = b->flow.solves.held[AFLOAT];
  return s && glms_quat_rotatev(b->state.rotation, s->up).y > 0.9f &&
         fabs(b->state.position.y) < b->state.radius + sea_reach(around->sea);
}

/* Whether it floats, no trough can set it on the bed, and no wave can carry it to a wall. */
static bool can_ride(const body *b, const surroundings *around) {
  const double clear = b->state.radius + sea_reach(around->sea);
  if (sea_shallowest(around->sea, b->state.position.x, clear) < clear ||
      is_near_wall(around, b->state.position.x, clear + b->state.radius))
    return false;
  return !b->flow.solves.launched || b->flow.solves.held[AFLOAT];
}

static void choose(body *b, bool asks_loads) {
  const surroundings *around = body_around(b);
  plimsoll_tier next = b->tier.wanted;
  if (next == PLIMSOLL_TIER_AUTO) {
    /* The margin is wider than the waves can carry a body to and fro. */
    double reach = sea_reach(around->sea), distance = dnorm(dsub(b->state.position, around->focus));
    next = PLIMSOLL_TIER_FULL;
    for (plimsoll_tier t = PLIMSOLL_TIER_PONTOON; t <= PLIMSOLL_TIER_ANCHORED; t++) {
      double edge =
          (t == PLIMSOLL_TIER_PONTOON ? PONTOON_DISTANCE : ANCHORED_DISTANCE) * b->state.radius +
          2 * (int)t * reach;
      double margin = b->flow.solves.launched ? 0.1 * edge + reach : 0;
      if (distance > edge + (b->tier.now >= t ? -margin : margin)) next = t;
    }
    if (next == PLIMSOLL_TIER_ANCHORED &&
        (b->state.lock || sea_steepness(around->sea) > ANCHORED_STEEPNESS))
      next = PLIMSOLL_TIER_PONTOON;
    if (next > b->tier.now && b->flow.solves.launched && !is_steady(b, around)) next = b->tier.now;
    if (b->flow.ambient.sheltered) next = PLIMSOLL_TIER_FULL;
  }
  if (next == PLIMSOLL_TIER_ANCHORED && !can_ride(b, around)) next = PLIMSOLL_TIER_PONTOON;
  if (b->tier.upset == 1 && b->flow.solves.held[AFLOAT] && !is_steady(b, around))
    tier_upset(&b->tier);
  if (b->tier.upset > 0) next = PLIMSOLL_TIER_FULL;
  /* An anchored body goes where the water goes, whatever pushes it. */
  const bool windy = b->tier.wanted == PLIMSOLL_TIER_AUTO && wind_speed(around) > 0;
  if (next == PLIMSOLL_TIER_ANCHORED && (b->tier.disturbed > 0 || windy))
    next = PLIMSOLL_TIER_PONTOON;
  if (next != PLIMSOLL_TIER_FULL &&
      (b->attachments > 0 || rigid_is_fixed(&b->state) || needs_full_tier(around) ||
       (asks_loads && loads_demands(&b->loads, &b->state) & FULL_TIER)))
    next = PLIMSOLL_TIER_FULL;
  if (next != b->tier.now) b->tier.primed = false;
  b->tier.now = next;
}

void tier_choose(body *b) { choose(b, true); }

void tier_tick(body *b, uint64_t tick) {
  tier_state *own = &b->tier;
  /* A cheap body may be carried into the shallows, or to where a load acts. */
  const bool full = own->now == PLIMSOLL_TIER_FULL, due = !full && tick % REVIEW == 0;
  if (own->now != own->wanted || own->disturbed > 0 || own->upset > 0 || due)
    choose(b, full || due);
  own->upset -= own->upset > 0;
  own->disturbed -= own->disturbed > 0;
}

void tier_want(body *b, plimsoll_tier wanted) {
  b->tier.wanted = wanted;
  b->tier.primed = false;
  tier_choose(b);
}
