/* Form drag, skin friction and eddies, and wave damping where no panel solve gives it. */
#include "world/body.h"

/* The damping ratio that eddies give a sharp-edged body, however gently it rolls. */
#define EDDY_DAMPING 0.015

/* Quadratic drag alone never stops a roll, and many hulls make almost no waves as they roll. */
static void add_eddies(body *b, const surroundings *around) {
  const mat3s *g = &b->gyration;
  double frequency = sqrt(sea_gravity(around->sea) / sqrt(lesser(g->m00, lesser(g->m11, g->m22))));
  double borne =
      lesser(1, dnorm(b->loads.sum.pressure.force) / (b->mass * sea_gravity(around->sea)));
  double rate = 2 * EDDY_DAMPING * (0.3 + 0.7 * b->hull->sharpness) * frequency * borne;
  for (int i = 3; i < 6; i++) {
    for (int j = 3; j <= i; j++) b->loads.sum.drag.matrix[i][j] += rate * b->loads.inertia[i][j];
  }
}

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
  add_eddies(b, at->around);
}

const load_kind drag_load = {.find = find};
