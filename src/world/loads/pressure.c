// build: hot
/* The undisturbed water's pressure on the wetted surface: buoyancy, and the Froude-Krylov force. */
#include "world/body.h"

static void find(body *b, const instant *at, const wetted *surface) {
  double area = 0;
  if (surface) {
    double weight = at->around->density * sea_gravity(at->around->sea);
    load *sum = &b->loads.sum.pressure;
    *sum = load_add(*sum, wetted_pressure(surface, weight, &area), 1);
  }
  b->loads.wet_share = (float)(area / (b->outer->solid.area * b->scale * b->scale));
}

const load_kind pressure_load = {.find = find};
