/* The significant height of the surface itself. In a steep sea the water crowds into the crests and
 * folds there, and the surface is lower than the waves' energy says. */
#include "sea/components.h"

enum { GROUPS = 1024 };
/* Under this steepness, or within this share, the waves' energy gives the height as well as
 * sampling can. */
#define GENTLE 0.5
#define NOISE 0.03

/* The points are Roberts's R2 sequence, over a square that is this many of the longest wave across.
 */
#define SPAN 61.0
static const double STEPS[2] = {0.7548776662466927, 0.5698402909980532};

static double sampled_height(const plimsoll_sea *sea, double period) {
  double k = INFINITY, sum = 0, squares = 0;
  for (const component *c = sea->now; c < sea->now + sea->count; c++)
    k = c->amplitude > 0 ? lesser(k, c->k) : k;
  for (uint32_t i = 0; i < cascade_count(sea); i++) k = lesser(k, sea->cascades->order[i]->k);
  for (int g = 0; g < GROUPS; g++) {
    vec3x4 points = {0};
    for (int lane = 0; lane < LANES; lane++) {
      const double x = (LANES * g + lane) * STEPS[0], z = (LANES * g + lane) * STEPS[1];
      points.x[lane] = (float)((x - floor(x)) * SPAN * 2 * PI / k);
      points.z[lane] = (float)((z - floor(z)) * SPAN * 2 * PI / k);
    }
    /* A baked sea may have standing waves, so the time varies too, but a grid holds only one. */
    const double time = cascade_count(sea) > 0 ? sea->time : g * period / 7.3;
    sea_water water;
    sea_surface_over(sea, &(sea_points){time, {{0}}, &points, 1, 0, &(wake_view){0}}, &water);
    sum += sum4(water.level) / (GROUPS * LANES);
    squares += sum4(water.level * water.level) / (GROUPS * LANES);
  }
  return 4 * sqrt(greater(0, squares - sum * sum));
}

double plimsoll_sea_significant_height(const plimsoll_sea *sea) {
  const plimsoll_sea_summary waves = plimsoll_sea_summarise(sea);
  const bool changes = sea->blend.active || sea->spec.storm.count > 0 || sea->spec.beach.count > 0;
  if (changes || has_wall(&sea->site) || waves.steepness < GENTLE) return waves.height;
  const double sampled = sampled_height(sea, waves.period);
  return fabs(sampled / waves.height - 1) > NOISE ? sampled : waves.height;
}
