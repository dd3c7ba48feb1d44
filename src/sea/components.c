/* Gerstner waves as a component table, and blends from one table to the next. */
#include "sea/components.h"

#define RADIANS (PI / 180)

/* Below this k times depth, the orbits shrink linearly towards the bed to within a float's
 * precision, and the exponentials that describe them would cancel. */
#define SHALLOWEST 0.003

static bool is_valid(const plimsoll_sea_def *def) {
  if (def->count > PLIMSOLL_MAX_WAVES || (def->count > 0 && !def->waves)) return false;
  for (uint32_t i = 0; i < def->count; i++) {
    const plimsoll_wave *w = &def->waves[i];
    const double values[] = {w->steepness, w->direction, w->phase};
    if (!is_positive(w->wavelength) || !all_finite(values, 3) || w->steepness < 0) return false;
  }
  return is_positive(def->gravity) && def->depth > 0;
}

static component component_of(const plimsoll_sea_def *def, uint32_t index) {
  plimsoll_wave wave = def->waves[index];
  double k = 2 * PI / wave.wavelength, flatness = tanh(k * def->depth);
  /* No trough goes through the bed, which also keeps the sway under 1 / k + depth. */
  double amplitude = lesser(wave.steepness / k, def->depth);
  return (component){.k = k,
                     .direction = wave.direction * RADIANS,
                     .amplitude = amplitude,
                     .sway = amplitude / flatness,
                     .omega = sqrt(def->gravity * k * flatness),
                     .phase = wave.phase * RADIANS};
}

static void derive_terms(plimsoll_sea *sea) {
  sea->reach = sea->squeeze = sea->steepness = sea->curvature = 0;
  sea->circular = isinf(sea->depth);
  for (uint32_t i = 0; i < sea->count; i++) {
    component c = sea->now[i];
    double dx = cos(c.direction), dz = sin(c.direction);
    double a = c.amplitude, s = c.k * a, squeeze = c.k * c.sway;
    double k_down = greater(c.k, SHALLOWEST / sea->depth), flatness = tanh(k_down * sea->depth);
    sea->terms[i] = (terms){
        .turns_x = c.k * dx / (2 * PI),
        .turns_z = c.k * dz / (2 * PI),
        .turns_t = c.omega / (2 * PI),
        .turns = c.phase / (2 * PI),
        .kx = (float)(c.k * dx / PI),
        .kz = (float)(c.k * dz / PI),
        .decay = (float)(k_down / log(2)),
        .a = (float)a,
        .ax = (float)(c.sway * dx),
        .az = (float)(c.sway * dz),
        .sx = (float)(s * dx),
        .sz = (float)(s * dz),
        .sxx = (float)(squeeze * dx * dx),
        .sxz = (float)(squeeze * dx * dz),
        .szz = (float)(squeeze * dz * dz),
        .omega = (float)c.omega,
        .setdown = (float)(flatness * s * a / 2),
        .ss = (float)(s * s),
        .cosh_scale = (float)((1 + flatness) / 2),
        .sinh_scale = (float)((1 + 1 / flatness) / 2),
        .k_tanh = (float)(k_down * flatness),
        .k_coth = (float)(k_down / flatness),
    };
    double strain = greater(squeeze, k_down * a / flatness);
    sea->circular &= c.sway == a;
    sea->reach += (float)greater(a, c.sway);
    sea->squeeze += (float)squeeze;
    sea->steepness += (float)strain;
    sea->curvature += (float)(c.k * strain);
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
      from[i].amplitude = from[i].sway = 0;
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
    to[total].amplitude = to[total].sway = 0;
    total++;
  }
  sea->count = total;
  sea->blend.start = time;
  sea->blend.duration = duration;
}

plimsoll_status sea_set(plimsoll_sea *sea, plimsoll_wave *waves, uint32_t count, double gravity,
                        double depth, double time, double blend) {
  const plimsoll_sea_def def = {waves, count, gravity, depth};
  if (!is_valid(&def)) return PLIMSOLL_INVALID_ARGUMENT;
  component targets[PLIMSOLL_MAX_WAVES];
  for (uint32_t i = 0; i < count; i++) targets[i] = component_of(&def, i);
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
  sea->blend.depth_from = sea->depth;
  sea->blend.depth_to = depth;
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
    sea->depth = sea->blend.depth_to;
    memcpy(sea->now, sea->blend.to, sea->count * sizeof *sea->now);
  } else {
    /* Linear, since a dragged slider restarts the blend every frame and an eased one would stall.
     */
    double share = (time - start) / duration;
    sea->gravity = mix(sea->blend.gravity_from, sea->blend.gravity_to, share);
    /* Its reciprocal is mixed, so that the bed can come up from deep water. */
    if (sea->blend.depth_from != sea->blend.depth_to)
      sea->depth = 1 / mix(1 / sea->blend.depth_from, 1 / sea->blend.depth_to, share);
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
      sea->now[i].sway = mix(from.k * from.sway, to.k * to.sway, share) / sea->now[i].k;
    }
  }
  derive_terms(sea);
}

plimsoll_sea_def plimsoll_default_sea_def(void) {
  return (plimsoll_sea_def){.gravity = 9.81, .depth = INFINITY};
}

plimsoll_sea *plimsoll_sea_create_from(const plimsoll_sea_def *def) {
  if (!def || !is_valid(def)) return NULL;
  plimsoll_sea *sea = calloc(1, sizeof *sea);
  if (!sea) return NULL;
  sea->count = def->count;
  sea->gravity = def->gravity;
  sea->depth = def->depth;
  for (uint32_t i = 0; i < def->count; i++) sea->now[i] = component_of(def, i);
  derive_terms(sea);
  return sea;
}

plimsoll_sea *plimsoll_sea_create(const plimsoll_wave *waves, uint32_t count, double gravity) {
  return plimsoll_sea_create_from(&(plimsoll_sea_def){waves, count, gravity, INFINITY});
}

void plimsoll_sea_destroy(plimsoll_sea *sea) {
  if (sea) free(sea->memory.groups);
  free(sea);
}

double sea_gravity(const plimsoll_sea *sea) { return sea->gravity; }
double sea_reach(const plimsoll_sea *sea) { return sea->reach; }
double sea_steepness(const plimsoll_sea *sea) { return sea->squeeze; }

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
  (void)x, (void)z; /* The bed is flat. */
  return sea->depth;
}

uint32_t sea_rows(const plimsoll_sea *sea, double time, double x, double z, sea_row *rows) {
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *wave = &sea->terms[i];
    rows[i] = (sea_row){wave->kx / 2, wave->kz / 2, phase_at(wave, time, x, z) / 2, wave->a,
                        (float)sea->now[i].sway};
  }
  return sea->count;
}
