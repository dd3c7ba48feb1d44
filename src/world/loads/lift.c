// build: hot
/* Lift, by slender-body theory. A hull that slips through the water gives it momentum across its
 * course, and the flow leaves the stern without giving that back. Sideways this is what holds a
 * course, and upwards it is planing. The rest of the theory is the added mass's own Munk moment. */
#include "world/body.h"

static void find(body *b, const instant *at, const wetted *surface) {
  if (!surface) return;
  const radiation_state *blend = &b->loads.radiation;
  const mat3s turn = glms_quat_mat3(b->rotation);
  const vec3s slip = to_floats(dsub(at->velocity, b->loads.flow));
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    const double weight = kind == AFLOAT ? blend->afloat : blend->weights[DEEP];
    if (!(weight > 0) || !b->solves.held[kind]) continue;
    const hull_form *form = &b->solves.held[kind]->form;
    const mat3s axes = glms_mat3_mul(turn, form->axes);
    for (int way = 0; way < 2; way++) {
      const float speed = glms_vec3_dot(slip, axes.col[way ? 2 : 0]);
      const double unit = weight * at->around->density * b->length * b->length * fabsf(speed);
      for (int cross = 0; cross < 2; cross++) {
        const trailing_edge *edge = &form->courses[way][speed < 0].edges[cross];
        if (edge->mass == 0) continue;
        resist_at(&b->loads.sum.drag,
                  dscale(to_doubles(glms_mat3_mulv(turn, edge->place)), b->length),
                  to_doubles(axes.col[cross == 0 ? 1
                                      : way      ? 0
                                                 : 2]),
                  unit * edge->mass, b->loads.flow);
      }
    }
  }
}

const load_kind lift_load = {.find = find};
