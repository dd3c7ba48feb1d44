/* What layers add to a flow. */
#include "world/flow/flow.h"

void flow_stratify(flow *f) {
  const surroundings *around = f->ambient->around;
  const rigid_body *b = f->body;
  const double wet = f->pressure.force.y / (f->water.density * f->gravity);
  if (!(wet > 0)) return;
  f->interface_count = around->strata.count;
  for (uint32_t i = 0; i < f->interface_count; i++) {
    f->interfaces[i] = rigid_cut(b, b->rotation, around->strata.bottoms[i] - b->position.y);
    const displacement under = f->interfaces[i].under;
    const double step = density_step(around, i), share = lesser(1, under.volume / wet);
    const dvec3 lift = dvec(0, step * f->gravity * under.volume, 0);
    f->pressure = load_add(f->pressure, (load){lift, dcross(under.center, lift)}, 1);
    f->water.density += share * step;
    f->water.viscosity += share * (stratum(around, i + 1).viscosity - stratum(around, i).viscosity);
  }
}
