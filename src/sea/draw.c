/* The sea, as a renderer reads it. */
#include "sea/components.h"

uint32_t plimsoll_draw_waves(const plimsoll_sea *sea, double time, double x, double z,
                             plimsoll_wave_row *rows) {
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    float sway = (float)greater(1e-30, sea->now[i].sway);
    rows[i] = (plimsoll_wave_row){
        w->kx / 2, w->kz / 2, phase_at(w, time, x, z) / 2, w->a, w->rides ? -sway : sway, w->lever};
  }
  return sea->count;
}

double plimsoll_draw_grid_error(const plimsoll_sea *sea, double cell) {
  double sum = 0, squares = 0;
  for (uint32_t i = 0; i < sea->count; i++) {
    /* A chord of length l strays k^2 a l^2 / 8, and the longest is the cell's diagonal. */
    double error = lesser(2 * sea->now[i].amplitude, sea->terms[i].most.bend * cell * cell / 4);
    sum += error;
    squares += error * error;
  }
  for (uint32_t i = 0; i < cascade_count(sea); i++) {
    const moments *m = &sea->cascades->order[i]->sums;
    double deviation = lesser(2 * sqrt(m->variance), sqrt(m->k4) * cell * cell / 4);
    sum += 4 * deviation;
    squares += 2 * deviation * deviation;
  }
  return sea_images(sea) * likely(sum, squares);
}

bool plimsoll_draw_beach(const plimsoll_sea *sea, plimsoll_beach_table *table) {
  if (sea->spec.beach.count == 0) return false;
  const sea_beach *beach = &sea->beach;
  *table = (plimsoll_beach_table){.start = beach->start,
                                  .step = beach->step,
                                  .revision = beach->revision,
                                  .floats = (const float *)beach->rows,
                                  .float_count = (1 + sea->count) * BEACH_NODES * LANES};
  return true;
}

bool plimsoll_draw_grids(plimsoll_sea *sea, double time, double x, double z,
                         plimsoll_grids *grids) {
  uint32_t count = cascade_count(sea);
  if (count == 0) return false;
  cascades_draw(sea->cascades, time, x - carried_by(&sea->site, time, 0),
                z - carried_by(&sea->site, time, 1));
  const cascades_picture *picture = &sea->cascades->picture;
  *grids = (plimsoll_grids){.cascades = (const float *)picture->rows,
                            .texels = (const float *)picture->texels,
                            .cascade_count = count,
                            .texel_count = count * FFT_SIDE * FFT_SIDE};
  return true;
}

double plimsoll_draw_bare_height(const plimsoll_sea *sea, double time, double x, double z) {
  sea_water water;
  sea_surface_over(sea, &(sea_points){time, dvec(x, 0, z), &(vec3x4){0}, 1, 0, &(wake_view){0}},
                   &water);
  return water.level[0];
}

bool plimsoll_draw_wake(plimsoll_sea *sea, uint32_t index, double time, plimsoll_wake *drawn) {
  return wake_draw(sea->wakes, index, time, drawn);
}
