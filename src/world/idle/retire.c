// build: warm
#include "world/body.h"

enum { PATIENCE = 120 * PLIMSOLL_TICKS_PER_SECOND };

/* A wave's motion has faded to a millionth at a depth of 14 / k. */
static bool is_out_of_reach(const body *b, const plimsoll_sea *sea) {
  double per_wavenumber = sea_reach(sea) / greater(sea_steepness(sea), 1e-9);
  return b->position.y < -(50 + 20 * b->radius + 14 * per_wavenumber);
}

bool retire_if_lost(body *b, const surroundings *around) {
  retire_state *own = &b->retirement;
  bool lost = b->position.y < 0 && !b->loads.hand.holding && b->lines == 0 &&
              b->loads.motor.setting.thrust == 0 &&
              (b->mass > around->density * b->volume || b->loads.flood.open) &&
              is_out_of_reach(b, around->sea) &&
              isinf(plimsoll_sea_depth(around->sea, b->position.x, b->position.z));
  if (!lost || (own->sinking < PATIENCE && b->velocity.y >= 0)) own->sinking = 0;
  if (own->sinking < PATIENCE) {
    own->sinking += lost;
    return false;
  }
  b->velocity = dvec(0, 0, 0);
  b->spin = glms_vec3_zero();
  return true;
}
