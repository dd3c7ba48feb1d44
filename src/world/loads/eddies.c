/* The eddies that a hull sheds as it swings. Quadratic drag alone never stops a gentle swing, and
 * many hulls make almost no waves as they roll, nor does a spar as it heaves. */
#include "world/body.h"

/* The damping ratio that they give a sharp-edged body. */
#define RATIO 0.015

/* Resists moving along an axis, from mode 0, or turning about it, from mode 3. */
static void resist(body *b, int mode, dvec3 axis, double damping) {
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j <= i; j++)
      b->loads.sum.drag.matrix[mode + i][mode + j] += damping * axis.raw[i] * axis.raw[j];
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
    resist(b, 3, axis_of(b, p, i), rate * mass * length * length * p->added[3 + i]);

  /* Critical damping is twice the root of stiffness times mass. */
  double heave = 2 * RATIO * b->hull->sharpness * mass *
                 sqrt(gravity / length * p->area * (p->volume + p->added[1]));
  dvec3 up = axis_of(b, p, 1);
  resist(b, 0, up, heave);
  for (int i = 0; i < 3; i++)
    b->loads.sum.drag.push[i] += heave * up.raw[i] * ddot(up, b->loads.flow);
}

const load_kind eddies_load = {.find = find};
