/* The damping of the waves that a body makes on an interface between layers. It is the estimate
 * that serves at the surface, for the two fluids' summed density and the reduced gravity
 * g (rho_under - rho_over) / (rho_under + rho_over). */
#include "world/loads/load.h"

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  const surroundings *around = f->ambient->around;
  for (uint32_t i = 0; i < f->interface_count; i++) {
    const flotation *plane = &f->interfaces[i];
    if (!(plane->area > 0)) continue;
    const double both = stratum(around, i).density + stratum(around, i + 1).density;
    const double reduced = f->gravity * fabs(density_step(around, i)) / both;
    /* A disc's area over its perimeter. */
    const double length = sqrt(plane->area / PI) / 2;
    const double stress = LOCAL_WAVE_DAMPING * both * sqrt(reduced * length);
    damp_at(&sum->drag, dvec(plane->x, 0, plane->z), daxis(1), stress * plane->area, dvec(0, 0, 0));
    sum->drag.matrix[3][3] += stress * greater(0, plane->zz);
    sum->drag.matrix[5][5] += stress * greater(0, plane->xx);
  }
}

/* No body in layers runs cheaply. */
const load_kind internal_load = {.add = add, .negligible_when_lumped = true};
