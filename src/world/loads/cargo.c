/* The water in a hollow passes on to its hull the weight of whatever floats in it. */
#include "world/body.h"

static void find(body *b, const instant *at, const wetted *surface) {
  (void)at, (void)surface;
  b->loads.sum.pressure = load_add(b->loads.sum.pressure, b->shelter.cargo, 1);
}

const load_kind cargo_load = {.find = find};
