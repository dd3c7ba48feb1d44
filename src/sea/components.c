/* Gerstner waves as a component table, and blends from one table to the next. */
#include "sea/components.h"

#define RADIANS (PI / 180)

static bool waves_are_valid(const plimsoll_wave *waves, uint32_t count, double gravity) {
  if (count > PLIMSOLL_MAX_WAVES || (count > 0 && !waves) || !is_positive(gravity)) return false;
  for (uint32_t i = 0; i < count; i++) {
    const plimsoll_wave *w = &waves[i];
    const double values[] = {w->steepness, w->direction, w->phase};
    if (!is_positive(w->wavelength) || !all_finite(values, 3) || w->steepness < 0) return false;
  }
  return true;
}

static component component_of(plimsoll_wave wave, double gravity) {
  double k = 2 * PI / wave.wavelength;
  return (component){.k = k,
                     .direction = wave.direction * RADIANS,
                     .amplitude = wave.steepness / k,
                     .omega = sqrt(gravity * k),
                     .phase = wave.phase * RADIANS};
}

static void derive_terms(plimsoll_sea *sea) {
  sea->reach = sea->steepness = sea->curvature = 0;
  for (uint32_t i = 0; i < sea->count; i++) {
    component c = sea->now[i];
    double dx = cos(c.direction), dz = sin(c.direction);
    double a = c.amplitude, s = c.k * a;
    sea->terms[i] = (terms){
        .turns_x = c.k * dx / (2 * PI),
        .turns_z = c.k * dz / (2 * PI),
        .turns_t = c.omega / (2 * PI),
        .turns = c.phase / (2 * PI),
        .kx = (float)(c.k * dx / PI),
        .kz = (float)(c.k * dz / PI),
        .decay = (float)(c.k / log(2)),
        .a = (float)a,
        .ax = (float)(a * dx),
        .az = (float)(a * dz),
        .sx = (float)(s * dx),
        .sz = (float)(s * dz),
        .sxx = (float)(s * dx * dx),
        .sxz = (float)(s * dx * dz),
        .szz = (float)(s * dz * dz),
        .omega = (float)c.omega,
        .setdown = (float)(s * a / 2),
        .ss = (float)(s * s),
    };
    sea->reach += (float)a;
    sea->steepness += (float)s;
    sea->curvature += (float)(c.k * s);
  }
}

/* Pairs each new wave with the old one that turns into it, or -1. Waves that keep their length and
 * direction pair first, so that removing one from the middle of a list leaves the rest alone. */
static void pair_waves(const plimsoll_sea *sea, const component *targets, uint32_t count,
                       int *sources, bool *taken) {
  const component *old = sea->blend.active ? sea->blend.to : sea->now;
  uint32_t old_count = sea->blend.active ? sea->blend.kept : sea->count;
  for (uint32_t i = 0; i < count; i++) sources[i] = -1;
  for (int exact = 1; exact >= 0; exact--) {
    for (uint32_t i = 0; i < count; i++) {
      for (uint32_t j = 0; j < old_count && sources[i] < 0; j++) {
        bool same = old[j].k == targets[i].k && old[j].direction == targets[i].direction;
        if (taken[j] || (exact && !same)) continue;
        sources[i] = (int)j;
        taken[j] = true;
      }
    }
  }
}

static void start_blend(plimsoll_sea *sea, const component *targets, uint32_t count, double time,
                        double duration) {
  int sources[PLIMSOLL_MAX_WAVES];
  bool taken[SEA_MAX_COMPONENTS] = {false};
  pair_waves(sea, targets, count, sources, taken);
  component *from = sea->blend.from, *to = sea->blend.to;
  for (uint32_t i = 0; i < count; i++) {
    from[i] = to[i] = targets[i];
    if (sources[i] < 0) {
      from[i].amplitude = 0;
      continue;
    }
    from[i] = sea->now[sources[i]];
    double turn = from[i].direction - to[i].direction;
    from[i].direction -= 2 * PI * rint(turn / (2 * PI));
    /* On average the frequency changes half way through. */
    double phase = from[i].phase + (to[i].omega - from[i].omega) * (time + duration / 2);
    to[i].phase = phase - 2 * PI * floor(phase / (2 * PI));
  }
  uint32_t total = count;
  for (uint32_t j = 0; j < sea->count && total < SEA_MAX_COMPONENTS; j++) {
    if (taken[j]) continue;
    from[total] = to[total] = sea->now[j];
    to[total++].amplitude = 0;
  }
  sea->count = total;
  sea->blend.start = time;
  sea->blend.duration = duration;
}

plimsoll_status sea_set(plimsoll_sea *sea, plimsoll_wave *waves, uint32_t count, double gravity,
                        double time, double blend) {
  if (!waves_are_valid(waves, count, gravity)) return PLIMSOLL_INVALID_ARGUMENT;
  component targets[PLIMSOLL_MAX_WAVES];
  for (uint32_t i = 0; i < count; i++) targets[i] = component_of(waves[i], gravity);
  if (blend > 0) {
    start_blend(sea, targets, count, time, blend * PLIMSOLL_TICKS_PER_SECOND < 1 ? 0 : blend);
    for (uint32_t i = 0; i < count; i++) {
      double phase = sea->blend.to[i].phase;
      if (phase != targets[i].phase) waves[i].phase = phase / RADIANS;
    }
  } else {
    memcpy(sea->blend.to, targets, count * sizeof *targets);
    sea->blend.start = time;
    sea->blend.duration = 0;
    sea->memory.used = 0;
  }
  sea->blend.active = true;
  sea->blend.kept = count;
  sea->blend.gravity_from = sea->gravity;
  sea->blend.gravity_to = gravity;
  sea_update(sea, time);
  return PLIMSOLL_OK;
}

static double mix(double from, double to, double share) { return from + (to - from) * share; }

void sea_update(plimsoll_sea *sea, double time) {
  if (!sea->blend.active) return;
  double start = sea->blend.start, duration = sea->blend.duration;
  if (time - start >= duration * (1 - 1e-9)) {
    sea->blend.active = false;
    sea->count = sea->blend.kept;
    sea->gravity = sea->blend.gravity_to;
    memcpy(sea->now, sea->blend.to, sea->count * sizeof *sea->now);
  } else {
    /* Linear, since a dragged slider restarts the blend every frame and an eased one would stall.
     */
    double share = (time - start) / duration;
    sea->gravity = mix(sea->blend.gravity_from, sea->blend.gravity_to, share);
    for (uint32_t i = 0; i < sea->count; i++) {
      component from = sea->blend.from[i], to = sea->blend.to[i];
      double omega = mix(from.omega, to.omega, share);
      sea->now[i] = (component){.k = mix(from.k, to.k, share),
                                .direction = mix(from.direction, to.direction, share),
                                .omega = omega,
                                .phase = from.phase + (omega - from.omega) * (start + time) / 2};
      /* Steepness is what is mixed, so that no wave is steeper on the way than at either end. */
      sea->now[i].amplitude =
          mix(from.k * from.amplitude, to.k * to.amplitude, share) / sea->now[i].k;
    }
  }
  derive_terms(sea);
}

plimsoll_sea *plimsoll_sea_create(const plimsoll_wave *waves, uint32_t count, double gravity) {
  if (!waves_are_valid(waves, count, gravity)) return NULL;
  plimsoll_sea *sea = calloc(1, sizeof *sea);
  if (!sea) return NULL;
  sea->count = count;
  sea->gravity = gravity;
  for (uint32_t i = 0; i < count; i++) sea->now[i] = component_of(waves[i], gravity);
  derive_terms(sea);
  return sea;
}

void plimsoll_sea_destroy(plimsoll_sea *sea) {
  if (sea) free(sea->memory.groups);
  free(sea);
}

double sea_gravity(const plimsoll_sea *sea) { return sea->gravity; }
double sea_reach(const plimsoll_sea *sea) { return sea->reach; }
double sea_steepness(const plimsoll_sea *sea) { return sea->steepness; }

double sea_significant_height(const plimsoll_sea *sea) {
  double variance = 0;
  for (uint32_t i = 0; i < sea->count; i++) {
    variance += sea->now[i].amplitude * sea->now[i].amplitude / 2;
  }
  return 4 * sqrt(variance);
}

double sea_grid_error(const plimsoll_sea *sea, double cell) {
  double error = 0;
  for (uint32_t i = 0; i < sea->count; i++) {
    /* A chord of length l strays k^2 a l^2 / 8, and the longest is the cell's diagonal. */
    double kl = sea->now[i].k * cell;
    error += sea->now[i].amplitude * lesser(2, kl * kl / 4);
  }
  return error;
}

double sea_longest_chord(const plimsoll_sea *sea, double share, double limit) {
  const component *waves = sea->blend.active ? sea->blend.to : sea->now;
  uint32_t count = sea->blend.active ? sea->blend.kept : sea->count;
  double total = 0;
  for (uint32_t i = 0; i < count; i++) total += waves[i].amplitude;
  double allowed = lesser(share * total, limit), squared = 0;
  if (total <= allowed) return INFINITY;
  /* The error is concave and piecewise linear in l^2, so each pass reaches the root or a corner. */
  for (uint32_t pass = 0; pass <= count; pass++) {
    double lost = 0, slope = 0;
    for (uint32_t i = 0; i < count; i++) {
      double bend = waves[i].k * waves[i].k / 8;
      if (bend * squared >= 1)
        lost += waves[i].amplitude;
      else
        slope += waves[i].amplitude * bend;
    }
    double next = (allowed - lost) / slope;
    if (!(next > squared)) break;
    squared = next;
  }
  return sqrt(squared);
}

double sea_depth_at(const plimsoll_sea *sea, double x, double z) {
  (void)sea, (void)x, (void)z;
  return INFINITY;
}

uint32_t sea_rows(const plimsoll_sea *sea, double time, double x, double z, sea_row *rows) {
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *wave = &sea->terms[i];
    rows[i] = (sea_row){wave->kx / 2, wave->kz / 2, phase_at(wave, time, x, z) / 2, wave->a};
  }
  return sea->count;
}
