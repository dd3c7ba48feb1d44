// build: warm
#include "world/idle/retire.h"

enum { RETIRING_TICKS = 120 * PLIMSOLL_TICKS_PER_SECOND };

/* A wave's motion has faded to a millionth at a depth of 14 / k. */
static bool is_out_of_reach(const body *b, const plimsoll_sea *sea) {
  double per_wavenumber = sea_reach(sea) / greater(sea_steepness(sea), 1e-9);
  return b->state.position.y < -(50 + 20 * b->state.radius + 14 * per_wavenumber);
}

bool retire_if_lost(body *b) {
  retire_state *own = &b->retirement;
  bool lost =
      b->state.position.y < 0 &&
      (b->state.mass > body_around(b)->water.density * b->state.volume || b->loads.flood.open) &&
      is_out_of_reach(b, body_around(b)->sea) &&
      isinf(plimsoll_sea_depth(body_around(b)->sea, b->state.position.x, b->state.position.z)) &&
      !body_is_driven(b);
  if (!lost || (own->sinking < RETIRING_TICKS && b->state.velocity.y >= 0)) own->sinking = 0;
  if (own->sinking < RETIRING_TICKS) {
    own->sinking += lost;
    return false;
  }
  b->state.velocity = dvec(0, 0, 0);
  b->state.spin = glms_vec3_zero();
  return true;
}
