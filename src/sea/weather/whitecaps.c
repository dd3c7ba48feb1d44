/* Foam that is born where a crest breaks, stays with its water and fades.
 *
 * A crest breaks where the longer waves' heights, each times its wavenumber, add up to more than a
 * level. Rice's formula says how often a point crosses that level, which is set so that the foam
 * covers the weather's share. */
#include "math/spline.h"
#include "sea/weather/weather.h"

enum {
  SIDE = PLIMSOLL_FOAM_SIDE,
  GROUPS = SIDE / LANES,
  /* In a period of the peak, and in the time that foam takes to thin by a factor of e. */
  STEPS = 24,
  LIFE = 12,
  /* The steps that a fresh start goes back. */
  PAST = 30,
  /* Crests are listed this many texels either side of the middle. */
  NEAR = 64,
  MAX_CRESTS = 1024,
};

/* The cells in the peak's wavelength. */
#define CELLS 56.0
/* It is mostly waves shorter than the peak's that break. Those between these multiples of its
 * wavenumber count most, and finer ones would not show. */
#define COARSEST 2.5
#define FINEST 9.0
#define LEAST_SHARE 3e-4

typedef struct whitecaps {
  u32x4 texels[SIDE][GROUPS];
  f32x4 field[SIDE][GROUPS], rows[FFT_SIDE][GROUPS];
  f32x4 crests[MAX_CRESTS];
  float seeds[MAX_CRESTS];
  double cell, corner[2]; /* the corner is in whole cells */
  double earlier, later;  /* the texels' two moments */
  double asked, mark;     /* the time of the last call, and a number that stands for its sea */
  double revision;
} whitecaps;

/* Where the water of a row or column rests, apart from the current. */
static double place_of(const whitecaps *all, int axis, int texel) {
  const double behind = SIDE * ceil((all->corner[axis] - texel) / SIDE);
  return (texel + behind) * all->cell;
}

static double weight_of(double k, double peak) {
  const double fine = k / (FINEST * peak);
  return k * k / ((k + COARSEST * peak) * (1 + cube(fine) * fine));
}

static void add_wave(whitecaps *all, const plimsoll_sea *sea, const terms *wave, float size) {
  const double time = all->later, x = carried_by(&sea->site, time, 0),
               z = carried_by(&sea->site, time, 1);
  f32x4 sines[2][GROUPS], cosines[2][GROUPS];
  for (int i = 0; i < SIDE; i++) {
    const double turns = wave->turns_z * place_of(all, 1, i);
    sines[0][i / LANES][i % LANES] = phase_at(wave, time, x + place_of(all, 0, i), z);
    sines[1][i / LANES][i % LANES] = (float)(2 * (turns - rint(turns)));
  }
  for (int i = 0; i < 2 * GROUPS; i++)
    sincospi4(sines[i % 2][i / 2], &sines[i % 2][i / 2], &cosines[i % 2][i / 2]);
  for (int row = 0; row < SIDE; row++) {
    const float sine = size * sines[1][row / LANES][row % LANES];
    const float cosine = size * cosines[1][row / LANES][row % LANES];
    for (int g = 0; g < GROUPS; g++)
      all->field[row][g] += sines[0][g] * cosine + cosines[0][g] * sine;
  }
}

/* The spline is read along x for each of the grid's rows, and then along z. */
static void add_cascade(whitecaps *all, const plimsoll_sea *sea, cascade *c, float weight) {
  cascade_prepare(sea->cascades, c, all->later);
  for (int axis = 0; axis < 2; axis++) {
    for (int i = 0; i < SIDE; i++) {
      const spline s = spline_at(place_of(all, axis, i) * FFT_SIDE / c->tile);
      for (int tap = 0; tap < 4; tap++) {
        const int at = (s.first + tap) & (FFT_SIDE - 1);
        const float share = s.weights[tap];
        for (int row = 0; axis == 0 && row < FFT_SIDE; row++) {
          float *sum = (float *)all->rows[row] + i;
          *sum = (tap ? *sum : 0) + weight * share * c->grid[row][at].re[1];
        }
        for (int g = 0; axis == 1 && g < GROUPS; g++) all->field[i][g] += share * all->rows[at][g];
      }
    }
  }
}

static void step(whitecaps *all, const plimsoll_sea *sea, double period, double k, double share) {
  all->earlier = all->later;
  all->later += period / STEPS;
  all->revision++;
  memset(all->field, 0, sizeof all->field);
  double variance = 1e-30, rates = 1e-30;
  for (uint32_t i = 0; i < sea->count; i++) {
    const double size = sea->now[i].amplitude * weight_of(sea->now[i].k, k);
    add_wave(all, sea, &sea->terms[i], (float)size);
    variance += size * size / 2;
    rates += size * size / 2 * sea->now[i].omega * sea->now[i].omega;
  }
  for (uint32_t i = 0; i < cascade_count(sea); i++) {
    cascade *c = sea->cascades->order[i];
    const double weight = weight_of(c->k, k);
    if (c->k > 1.6 * FINEST * k) continue;
    add_cascade(all, sea, c, (float)weight);
    variance += weight * weight * c->sums.variance;
    rates += weight * weight * c->sums.variance * sea->site.gravity * c->k * c->flatness;
  }
  /* A point's foam lasts its life, and then a little for the crest to pass. */
  const double crossings = sqrt(rates / variance) / (2 * PI) * period * LIFE / STEPS + 0.15;
  const double level = sqrt(greater(1, 2 * log(crossings / share)));
  const float gain = (float)(1 / (BREAKING_RAMP * sqrt(variance)));
  const float bias = (float)(0.6 - level / BREAKING_RAMP);
  for (int i = 0; i < SIDE * GROUPS; i++) {
    u32x4 *texel = &all->texels[i / GROUPS][i % GROUPS];
    const f32x4 hard =
        255 * min4(splat(1), max4(splat(0), all->field[i / GROUPS][i % GROUPS] * gain + bias));
    const f32x4 left =
        __builtin_convertvector((mask4)(*texel >> 8 & 255), f32x4) * (1 - 1.0f / (LIFE + 3));
    /* Rounding down takes the rest. Adding 2^23 leaves a whole number in the low bits. */
    const u32x4 foam = (u32x4)(max4(hard, left - 0.4f) + 8388608.0f),
                breaking = (u32x4)(hard + 8388608.0f);
    *texel = (*texel >> 8 & 0x00ff00ff) | (foam & 255) << 8 | breaking << 24;
  }
}

/* Returns how many. `from` is where they are measured from. */
static uint32_t list_crests(whitecaps *all, const plimsoll_sea *sea, double time, double between,
                            const double from[2]) {
  uint32_t count = 0;
  for (int i = 0; i < 4 * NEAR * NEAR && count < MAX_CRESTS; i++) {
    int texel[2];
    double rest[2][LANES] = {0};
    for (int axis = 0; axis < 2; axis++) {
      const double first = all->corner[axis] - SIDE * floor(all->corner[axis] / SIDE);
      texel[axis] =
          ((int)first + SIDE / 2 - NEAR + (axis ? i / (2 * NEAR) : i % (2 * NEAR))) % SIDE;
    }
    const uint8_t *bytes = (const uint8_t *)all->texels[texel[1]] + 4 * (size_t)texel[0];
    const double hard = (bytes[2] + (bytes[3] - bytes[2]) * between) / 255;
    if (hard < 0.2) continue;
    for (int axis = 0; axis < 2; axis++)
      rest[axis][0] = place_of(all, axis, texel[axis]) + carried_by(&sea->site, time, axis);
    if (rest[0][0] > sea->site.wall) continue;
    sea_particles water;
    sea_follow(sea, time, rest[0], rest[1], &water);
    const vec3x4 *moved = &water.displacement;
    all->crests[count] =
        (f32x4){(float)(rest[0][0] - from[0]) + moved->x[0], moved->y[0],
                (float)(rest[1][0] - from[1]) + moved->z[0], (float)(hard - 0.2) / 0.8f};
    all->seeds[count++] = (float)(SIDE * texel[1] + texel[0]);
  }
  return count;
}

bool plimsoll_draw_whitecaps(plimsoll_sea *sea, double time, double x, double z,
                             plimsoll_whitecaps *drawn) {
  const double share = plimsoll_draw_weather(sea).whitecaps, from[2] = {x, z};
  if (share < LEAST_SHARE || sea->spec.beach.count > 0 || !isfinite(time + x + z)) return false;
  if (!sea->whitecaps) sea->whitecaps = calloc_vectors(1, sizeof *sea->whitecaps);
  whitecaps *all = sea->whitecaps;
  if (!all) return false;

  const jonswap waves = wind_waves(sea);
  const double k = sea_wavenumber(waves.peak, sea->site.gravity, sea->site.depth);
  const double period = 2 * PI / waves.peak, cell = 2 * PI / (CELLS * k);
  const double mark = share + k + waves.direction + waves.spread + sea->spec.seed + sea->reach;
  bool stale = fabs(all->cell / cell - 1.1) > 0.45 || (time == all->asked && mark != all->mark) ||
               time < all->earlier - period / STEPS || time > all->later + PAST * period / STEPS;
  if (stale) all->cell = cell;
  for (int axis = 0; axis < 2; axis++) {
    const double corner =
        rint((from[axis] - carried_by(&sea->site, time, axis)) / all->cell) - SIDE / 2.0;
    stale |= fabs(corner - all->corner[axis]) > NEAR;
    all->corner[axis] = corner;
  }
  if (stale) {
    memset(all->texels, 0, sizeof all->texels);
    all->later = time - (PAST - 0.5) * period / STEPS;
  }
  for (int i = 0; i <= PAST && all->later < time; i++) step(all, sea, period, k, share);
  all->asked = time;
  all->mark = mark;
  const double between = clamp((time - all->earlier) / (all->later - all->earlier), 0, 1);
  *drawn = (plimsoll_whitecaps){.cell = all->cell,
                                .between = between,
                                .revision = all->revision,
                                .texels = (const uint8_t *)all->texels,
                                .crests = (const float *)all->crests,
                                .seeds = all->seeds,
                                .texel_count = SIDE * SIDE,
                                .crest_count = list_crests(all, sea, time, between, from)};
  return true;
}
