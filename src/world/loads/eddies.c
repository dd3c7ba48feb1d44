// build: warm
/* The eddies that a hull sheds as it swings. Quadratic drag alone never stops a gentle swing, and
 * many hulls make almost no waves as they roll, nor does a spar as it heaves. */
#include "world/body.h"

/* The damping ratio that they give a sharp-edged body. */
#define RATIO 0.015

static void resist_turning(body *b, dvec3 axis, double damping) {
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j <= i; j++)
      b->loads.sum.drag.matrix[3 + i][3 + j] += damping * axis.raw[i] * axis.raw[j];
  }
}

static dvec3 axis_of(const body *b, const pontoon *p, int index) {
  return to_doubles(glms_quat_rotatev(b->rotation, p->axes.col[index]));
}

static void find(body *b, const instant *at, const wetted *surface) {
  if (!surface) return;
  const double gravity = sea_gravity(at->around->sea), afloat = b->loads.radiation.afloat;
  const mat3s *g = &b->gyration;
  double frequency = sqrt(gravity / sqrt(lesser(g->m00, lesser(g->m11, g->m22))));
  double borne = lesser(1, dnorm(b->loads.sum.pressure.force) / (b->mass * gravity));
  double rate = 2 * RATIO * (0.3 + 0.7 * b->hull->sharpness) * frequency * borne;
  for (int i = 3; i < 6; i++) {
    for (int j = 3; j <= i; j++) b->loads.sum.drag.matrix[i][j] += rate * b->loads.inertia[i][j];
  }
  if (!(afloat > 0)) return;

  /* A fin or a flange swings far more water than its own mass. */
  const pontoon *p = &b->solves.held[AFLOAT]->pontoon;
  const double length = b->length, mass = afloat * at->around->density * cube(length);
  for (int i = 0; i < 3; i += 2)
    resist_turning(b, axis_of(b, p, i), rate * mass * length * length * p->added[3 + i]);

  /* Critical damping is twice the root of stiffness times mass. */
  double heave = 2 * RATIO * b->hull->sharpness * mass *
                 sqrt(gravity / length * p->area * (p->volume + p->added[1]));
  b->loads.sum.drag.matrix[1][1] += heave;
  b->loads.sum.drag.push[1] += heave * b->loads.flow.y;
}

const load_kind eddies_load = {.find = find};
