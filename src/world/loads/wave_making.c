// build: warm
/* The resistance of the waves that a hull leaves behind it at a steady speed. */
#include "world/body.h"

static void find(body *b, const instant *at, const wetted *surface) {
  (void)surface;
  const float weight = b->loads.radiation.afloat;
  if (!(weight > 0)) return;
  const solution *afloat = b->solves.held[AFLOAT];
  const dvec3 slip = dsub(at->velocity, b->loads.flow), level = dvec(slip.x, 0, slip.z);
  const double gravity = sea_gravity(at->around->sea), speed = dnorm(level);
  const float own_speed = (float)(speed / sqrt(gravity * b->length));
  const wave_resistance *tables = afloat->form.waves;
  if (own_speed <= tables[0].slowest && own_speed <= tables[1].slowest) return;

  const double ahead =
      ddot(level, rotated_by(b->rotation, to_doubles(afloat->form.axes.col[0]))) / speed;
  const double per_square = ahead * ahead * michell_at(&tables[0], own_speed) +
                            (1 - ahead * ahead) * michell_at(&tables[1], own_speed);
  /* The waves' height goes as what it displaces, which is less once it planes. */
  const double displaced = afloat->pontoon.volume * cube(b->length) * at->around->density * gravity;
  const double share = clamp(b->loads.sum.pressure.force.y / displaced, 0, 1);
  const double damping =
      weight * share * share * at->around->density * b->length * b->length * per_square * speed;
  for (int axis = 0; axis < 3; axis += 2) {
    b->loads.sum.drag.matrix[axis][axis] += damping;
    b->loads.sum.drag.push[axis] += damping * b->loads.flow.raw[axis];
  }
}

const load_kind wave_making_load = {.find = find};
