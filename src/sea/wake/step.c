/* A patch's step. With omega^2 = k tanh(k depth), each mode of the waves goes to
 *   exp(-i omega h) times itself, plus exp(-i omega h / 2) times the source's.
 * What happens in one place, which is absorbing, breaking and foam, is done between transforms. */
#include "sea/components.h"

/* A patch is flat once no wave is higher than this, and no source rises faster. */
#define QUIET 3e-4f
/* The middle follows the maker with this time constant, and is never left further behind than the
 * leash. That leaves over three lengths of clear water astern. */
#define FOLLOWING 45.0f
#define LEASH 27.0f
/* The rate of absorption at the very edge: for waves in still water, and for a unit of the patch's
 * speed. Either leaves about a fiftieth of what passes through. */
#define ABSORBING 0.4f
#define SWEEPING 0.4f
/* Waves break when k times their amplitude is over this (Stokes' limit is 0.44), or when their
 * amplitude is over this share of the depth. */
#define STEEPEST 0.4f
#define HIGHEST 0.5f
/* The time in which foam thins by a factor of e: 4 s behind a boat, and 20 s behind a ship. */
#define FOAM_LIFE 20.0f
/* Water in waves that are slower than these, in m/s, takes in no air, or all that it can. */
#define FROTH_FROM 0.6
#define FROTH_FULL 1.6

/* The step's size and the water, in the patch's units. */
typedef struct stride {
  float h, depth, viscosity;
  float speed; /* of the middle */
} stride;

static float greatest_source(const wake_source *s) {
  f32x4 most = {0};
  for (int z = s->low[1]; s->open && z <= s->high[1]; z++) {
    for (int x = s->low[0]; x <= s->high[0]; x++) most = max4(most, abs4(s->volumes[z][x]));
  }
  return most[0];
}

static void close_source(wake_source *s) {
  for (int z = s->low[1]; s->open && z <= s->high[1]; z++)
    memset(s->volumes[z], 0, sizeof s->volumes[z]);
  s->open = false;
}

/* Adds the modes of one of the source's lanes to `all->modes`, as far as they are needed. */
static void add_layer(wakes *all, const wake_source *s, int lane) {
  const int left = s->corner[0] + s->low[0], right = s->corner[0] + s->high[0];
  const int first = sheet_wrap(left) / LANES, count = (left % LANES + LANES) % LANES + right - left;
  const int groups = count / LANES + 1;
  for (int z = 0; z < SHEET_SIDE; z++) {
    for (int g = first; g < first + groups; g++) all->layer[z][g % SHEET_GROUPS] = (complex4){0};
  }
  for (int z = s->low[1]; z <= s->high[1]; z++) {
    complex4 *row = all->layer[sheet_wrap(s->corner[1] + z)];
    for (int x = s->low[0]; x <= s->high[0]; x++) {
      const int column = sheet_wrap(s->corner[0] + x);
      row[column / LANES].re[column % LANES] = s->volumes[z][x][lane];
    }
  }
  const float highest = lane < LANES - 1 ? SOURCE_WAVENUMBERS[lane + 1] : (float)PI;
  const int band = (int)lesser(SHEET_GROUPS / 2.0, highest * SHEET_GROUPS / (2 * PI) + 1);
  /* The rows that this does not write are zero already. */
  sheet_turn(all->layer, all->spare, first, groups, SHEET_TO_MODES);
  sheet_turn(all->spare, all->layer, -band, 2 * band, SHEET_TO_MODES);
  for (int row = -LANES * band; row < LANES * band; row++) {
    for (int n = -band; n < band; n++) {
      const int z = sheet_wrap(row), g = n & (SHEET_GROUPS - 1);
      const f32x4 share =
          max4(splat(0), 1 - abs4(all->rungs[z][g] - (float)lane)) * all->admitted[z][g];
      all->modes[z][g].re += share * all->layer[z][g].re;
      all->modes[z][g].im += share * all->layer[z][g].im;
    }
  }
}

/* What a step does to four modes. */
typedef struct propagator {
  f32x4 k, omega;
  complex4 whole, half;
} propagator;

KERNEL propagator propagator_of(int row, int group, const stride *by) {
  const f32x4 x = sheet_cycles4(group);
  propagator p = {.k = sqrt4(x * x + (float)(row * row)) * (float)(2 * PI / SHEET_SIDE)};
  f32x4 square = p.k, sine, cosine;
  if (isfinite(by->depth)) {
    const f32x4 q = exp2_negative4((-2 * LOG2_E * by->depth) * p.k);
    square *= (1 - q) / (1 + q);
  }
  p.omega = sqrt4(square);
  const f32x4 angle = (by->h / 2) * p.omega + 1e-6f;
  sincospi4(angle * (float)(1 / PI), &sine, &cosine);
  /* Lamb's decay is 2 nu k^2. The sinc spreads the source evenly through the step. */
  const f32x4 kept = exp2_negative4((-LOG2_E * by->viscosity * by->h) * p.k * p.k);
  const f32x4 unit = kept * (1.0f / SHEET_SIDE), even = sine / angle * (1.0f / SHEET_SIDE);
  const complex4 half = {cosine * unit, -sine * unit};
  p.whole = complex_times(half, half);
  p.half = (complex4){half.re * even, half.im * even};
  return p;
}

/* Takes the waves' modes and the source's. Leaves the waves' new ones, and in `all->modes` the same
 * times the frequency, with the source's rate added to the upward speed. */
static void propagate(wakes *all, wake *w, const stride *by) {
  f32x4 energy = splat(1e-30f), moment = energy;
  const float rate = 1 / (by->h * SHEET_SIDE * SHEET_SIDE);
  for (int row = 0; row <= SHEET_SIDE / 2; row++) {
    for (int g = 0; g < SHEET_GROUPS; g++) {
      const propagator p = propagator_of(row, g, by);
      for (int z = row;; z = SHEET_SIDE - row) {
        const complex4 source = all->modes[z][g];
        const complex4 next =
            complex_plus(complex_times(w->waves[z][g], p.whole), complex_times(source, p.half));
        w->waves[z][g] = next;
        all->modes[z][g] =
            (complex4){p.omega * next.re - rate * source.im, p.omega * next.im + rate * source.re};
        const f32x4 square = next.re * next.re + next.im * next.im;
        energy += square;
        moment += square * p.k;
        if (z != row || row % (SHEET_SIDE / 2) == 0) break;
      }
    }
  }
  w->k = (float)greater(sum4(moment) / sum4(energy), 2 * PI / SHEET_SIDE);
  w->flatness = (float)tanh(greater(w->k * by->depth, SHALLOWEST));
}

/* Returns how fast the middle moves. */
static float follow_maker(wake *w, float h) {
  const float x = w->maker[0] - w->middle[0], z = w->maker[1] - w->middle[1];
  const float gap = sqrtf(x * x + z * z);
  const float share = (float)greater(h / (FOLLOWING + h), 1 - LEASH / greater(gap, LEASH));
  for (int i = 0; i < 2; i++) w->middle[i] += share * (i ? z : x);
  return share * gap / h;
}

/* Moves the origin by whole sides, which changes nothing but keeps the floats small. */
static void rebase(wake *w) {
  for (int i = 0; i < 2; i++) {
    const float shift = SHEET_SIDE * rintf(w->middle[i] / SHEET_SIDE);
    w->origin[i] += shift * w->cell;
    w->middle[i] -= shift;
    w->maker[i] -= shift;
  }
}

/* Along one axis: the offsets from the middle, and the share of the waves that a step leaves. */
typedef struct margins {
  f32x4 offsets[SHEET_GROUPS], kept[SHEET_GROUPS];
} margins;

static void find_margins(const wake *w, const plimsoll_sea *sea, double time, const stride *by,
                         int axis, margins *out) {
  for (int g = 0; g < SHEET_GROUPS; g++) {
    const f32x4 offset = wake_offsets((float)(LANES * g) + (f32x4){0, 1, 2, 3}, w->middle[axis]);
    f32x4 into = max4(splat(0), (abs4(offset) - WAKE_SPONGE) / (SHEET_SIDE / 2.0f - WAKE_SPONGE));
    /* A shore absorbs them too. */
    for (int lane = 0; axis == 0 && sea->spec.beach.count > 0 && lane < LANES; lane++) {
      const double x =
          w->origin[0] + carried_by(sea, time, 0) + (w->middle[0] + offset[lane]) * w->cell;
      const double shoal = 1 - plimsoll_sea_depth(sea, x, 0) / (0.25 * lesser(w->depth, w->cell));
      into[lane] = (float)clamp(shoal, into[lane], 2);
    }
    const float rate = ABSORBING + SWEEPING * by->speed;
    out->kept[g] = exp2_negative4((-LOG2_E * rate * by->h) * into * into);
    out->offsets[g] = offset;
  }
}

/* Publishes the waves, and then absorbs and breaks them. Returns whether anything is left. */
static bool settle(wakes *all, wake *w, const plimsoll_sea *sea, const stride *by) {
  margins across, down;
  find_margins(w, sea, all->time, by, 0, &across);
  find_margins(w, sea, all->time, by, 1, &down);
  const float omega = sqrtf(w->k * w->flatness), thinning = expf(-by->h / FOAM_LIFE);
  const float steepness = w->k / (omega * STEEPEST), shoaling = 1 / (HIGHEST * by->depth);
  const float froth = (float)clamp(
      (sqrt(sea->gravity * w->cell / w->k) - FROTH_FROM) / (FROTH_FULL - FROTH_FROM), 0, 1);
  f32x4 peak = {0}, whitest = {0};
  for (int z = 0; z < SHEET_SIDE; z++) {
    const float kept_z = down.kept[z / LANES][z % LANES], offset_z = down.offsets[z / LANES][z % LANES];
    for (size_t g = 0; g < SHEET_GROUPS; g++) {
      const complex4 a = w->waves[z][g], b = all->modes[z][g];
      const f32x4 shown = wake_fade(across.offsets[g], offset_z) * w->strength;
      f32x4 texels[LANES] = {a.re * shown, a.im * shown, b.re * shown, b.im * shown};
      transpose4(texels);
      UNROLLED for (size_t i = 0; i < LANES; i++) w->texels[z][LANES * g + i] = texels[i];

      const f32x4 size = a.re * a.re + a.im * a.im;
      const f32x4 excess = max4((b.re * b.re + b.im * b.im) * (steepness * steepness),
                                size * (shoaling * shoaling)) - 1;
      const f32x4 breaking = max4(splat(0), excess) * (by->h * omega / 2);
      const f32x4 margin = across.kept[g] * kept_z, kept = margin / (1 + breaking);
      w->waves[z][g] = (complex4){a.re * kept, a.im * kept};
      const f32x4 foam = w->foam[z][g] * margin * thinning + keep4(a.re > 0, froth * breaking);
      w->foam[z][g] = keep4(foam > 1e-3f, min4(splat(1), foam));
      peak = max4(peak, size);
      whitest = max4(whitest, foam);
    }
  }
  w->peak = sqrtf(greatest4(peak));
  return w->peak > QUIET || greatest4(whitest) > 0.02f;
}

static void step(wakes *all, wake *w, const plimsoll_sea *sea, double seconds, double viscosity) {
  const double speed = sqrt(sea->gravity * w->cell);
  stride by = {(float)(seconds * speed / w->cell), (float)(w->depth / w->cell),
               (float)(viscosity / (speed * w->cell)), 0};
  const bool stirred = greatest_source(&w->source) > QUIET * by.h;
  if (!w->live && !stirred) return;

  memset(all->modes, 0, sizeof all->modes);
  if (w->source.open && w->source.high[0] >= 0) {
    memset(all->spare, 0, sizeof all->spare);
    for (int lane = 0; lane < LANES; lane++) add_layer(all, &w->source, lane);
  }
  sheet_transform(w->waves, all->spare, SHEET_TO_MODES);
  propagate(all, w, &by);
  sheet_transform(w->waves, all->spare, SHEET_TO_SAMPLES);
  sheet_transform(all->modes, all->spare, SHEET_TO_SAMPLES);
  by.speed = follow_maker(w, by.h);
  w->live = (settle(all, w, sea, &by) || stirred) && w->strength > 0;
  rebase(w);
  if (w->live) return;
  memset(w->waves, 0, sizeof w->waves);
  memset(w->foam, 0, sizeof w->foam);
}

void wakes_step(wakes *all, const plimsoll_sea *sea, double time, double seconds,
                double viscosity) {
  all->time = time;
  for (wake *w = all->patches; w < all->patches + MAX_WAKES; w++) {
    if (w->live || w->source.open) step(all, w, sea, seconds, viscosity);
    close_source(&w->source);
  }
}
