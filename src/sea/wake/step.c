// build: warm
/* A patch's step. What happens in one place, which is absorbing, breaking and foam, is done here,
 * after the waves have spread. */
#include "sea/wake/wake.h"

#include "coefficients.h"

/* A patch goes flat once no wave has been higher than the first of these for the second, which is
 * about a period of its maker's heave. A source that rises faster than the third wakes it. */
#define QUIET 1e-3f
#define LULL 12.0f
#define LEAST_SOURCE 3e-4f
/* The middle follows the maker with this time constant, and is never left further behind than the
 * leash. That leaves over three lengths of clear water astern. */
#define FOLLOWING 45.0f
#define LEASH 27.0f
/* A far patch shows nothing round its maker, and so needs no room ahead of it. */
#define FAR_LEASH 39.0f
/* The time constant with which the maker's velocity is smoothed. */
#define SMOOTHING 5.0f
/* The rate of absorption at the very edge: for waves in still water, and for a unit of the patch's
 * speed. Either leaves about a fiftieth of what passes through. */
#define ABSORBING 0.4f
#define SWEEPING 0.4f

static float greatest_source(const wake_source *s) {
  f32x4 most = {0};
  for (int z = s->low[1]; s->open && z <= s->high[1]; z++) {
    for (int x = s->low[0]; x <= s->high[0]; x++) most = max4(most, abs4(s->volumes[z][x]));
  }
  return most[0];
}

static void close_source(wake_source *s) {
  for (int z = s->low[1]; s->open && z <= s->high[1]; z++) {
    memset(s->volumes[z], 0, sizeof s->volumes[z]);
    memset(s->impulses[z], 0, sizeof s->impulses[z]);
  }
  s->open = false;
}

/* Returns how fast the middle moves. */
static float follow_maker(wake *w, float h) {
  const float x = w->maker[0] - w->middle[0], z = w->maker[1] - w->middle[1];
  const float gap = sqrtf(x * x + z * z);
  const float leash = w->kind == WAKE_FAR ? FAR_LEASH : LEASH;
  const float share = (float)greater(h / (FOLLOWING + h), 1 - leash / greater(gap, leash));
  for (int i = 0; i < 2; i++) {
    w->middle[i] += share * (i ? z : x);
    w->velocity[i] += (w->maker[i] - w->stepped[i] - h * w->velocity[i]) / (SMOOTHING + h);
    w->stepped[i] = w->maker[i];
  }
  return share * gap / h;
}

/* Moves the origin by whole sides, which changes nothing but keeps the floats small. */
static void rebase(wake *w) {
  for (int i = 0; i < 2; i++) {
    const float shift = SHEET_SIDE * rintf(w->middle[i] / SHEET_SIDE);
    w->origin[i] += shift * w->cell;
    w->middle[i] -= shift;
    w->maker[i] -= shift;
    w->stepped[i] -= shift;
  }
}

/* Along one axis: the offsets from the middle, and the share of the waves that a step leaves. */
typedef struct margins {
  f32x4 offsets[SHEET_GROUPS], kept[SHEET_GROUPS];
} margins;

static void find_margins(const wake *w, const sea_site *site, double time, const wake_stride *by,
                         int axis, margins *out) {
  for (int g = 0; g < SHEET_GROUPS; g++) {
    const f32x4 offset = wake_offsets((float)(LANES * g) + (f32x4){0, 1, 2, 3}, w->middle[axis]);
    f32x4 into = max4(splat(0), (abs4(offset) - WAKE_SPONGE) / (SHEET_SIDE / 2.0f - WAKE_SPONGE));
    /* A shore absorbs them too. */
    for (int lane = 0; axis == 0 && site->beach->count > 0 && lane < LANES; lane++) {
      const double x =
          w->origin[0] + carried_by(site, time, 0) + (w->middle[0] + offset[lane]) * w->cell;
      const double shoal = 1 - site_depth(site, x) / (0.25 * lesser(w->depth, w->cell));
      into[lane] = (float)clamp(shoal, into[lane], 2);
    }
    const float rate = ABSORBING + SWEEPING * by->speed;
    out->kept[g] = exp2_negative4((-LOG2_E * rate * by->h) * into * into);
    out->offsets[g] = offset;
  }
}

float wake_skimming(const wake *w) {
  return (float)ramp(wake_speed_squared(w) * wake_cell_ratio(w->kind), SKIMMING_WAKE_FROM,
                     SKIMMING_WAKE_FULL);
}

/* Publishes the waves, and then absorbs and breaks them. Returns whether anything is left. */
static bool settle(wakes *all, wake *w, const sea_site *site, const wake_stride *by) {
  margins across, down;
  find_margins(w, site, all->time, by, 0, &across);
  find_margins(w, site, all->time, by, 1, &down);
  const float omega = sqrtf(w->k * w->flatness),
              thinning = expf(-by->h * sqrtf((float)wake_cell_ratio(w->kind)) / FOAM_LIFE);
  const float steepness = w->k / (omega * WAKE_STEEPEST), shoaling = 1 / (WAKE_HIGHEST * by->depth);
  const float froth = (float)ramp(sqrt(site->gravity * w->cell / w->k), FOAM_FROM, FOAM_FULL);
  /* What is steep behind a fast hull is its hollow and its spray. Those turn white, but damping
   * them would take the long waves that carry its weight too. */
  const float toppling = 1 - wake_skimming(w);
  f32x4 peak = {0}, whitest = {0};
  for (int z = 0; z < SHEET_SIDE; z++) {
    const float kept_z = down.kept[z / LANES][z % LANES],
                offset_z = down.offsets[z / LANES][z % LANES];
    for (size_t g = 0; g < SHEET_GROUPS; g++) {
      const complex4 a = w->waves[z][g], b = all->modes[z][g];
      const f32x4 shown = wake_fade(across.offsets[g], offset_z) * w->strength;
      f32x4 texels[LANES] = {a.re * shown, a.im * shown, b.re * shown, b.im * shown};
      transpose4(texels);
      UNROLLED for (size_t i = 0; i < LANES; i++) w->texels[z][LANES * g + i] = texels[i];

      const f32x4 size = a.re * a.re + a.im * a.im;
      const f32x4 steep = (b.re * b.re + b.im * b.im) * (steepness * steepness) - 1;
      const f32x4 high = max4(splat(0), size * (shoaling * shoaling) - 1);
      const float rate = by->h * omega / 2;
      const f32x4 breaking = max4(high, steep) * rate, loss = max4(high, steep * toppling) * rate;
      const f32x4 margin = across.kept[g] * kept_z, kept = margin / (1 + loss);
      w->waves[z][g] = (complex4){a.re * kept, a.im * kept};
      const f32x4 foam = w->foam[z][g] * margin * thinning + keep4(a.re > 0, froth * breaking);
      /* None is kept out of sight, or a fast hull would meet its own trail. */
      w->foam[z][g] = keep4((foam > 1e-3f) & (shown > 0), min4(splat(1), foam));
      peak = max4(peak, size);
      whitest = max4(whitest, foam);
    }
  }
  w->peak = sqrtf(greatest4(peak));
  return w->peak > QUIET || greatest4(whitest) > 0.02f;
}

static void step(wakes *all, wake *w, const sea_site *site, double seconds, double viscosity) {
  const double speed = sqrt(site->gravity * w->cell);
  wake_stride by = {(float)(seconds * speed / w->cell), (float)(w->depth / w->cell),
                    (float)(viscosity / (speed * w->cell)), 0};
  const float rate = greatest_source(&w->source) / by.h;
  if (!w->live && !(rate > LEAST_SOURCE + w->idle)) return;

  wake_propagate(all, w, &by);
  for (int i = 0; i < 2 && (site->basin.half[0] > 0 || has_wall(site)); i++)
    wake_reflect(w, site, i ? all->modes : w->waves, by.h);
  by.speed = follow_maker(w, by.h);
  w->lull = settle(all, w, site, &by) ? 0 : w->lull + by.h;
  w->live = w->lull < LULL && w->strength > 0;
  rebase(w);
  if (w->live) return;
  /* A slow drift pushes water aside, and takes it back before a wave can leave. */
  w->idle = w->lull < LULL ? 0 : 2 * rate;
  w->lull = 0;
  memset(w->waves, 0, sizeof w->waves);
  memset(w->foam, 0, sizeof w->foam);
}

void wakes_step(wakes *all, double time, double seconds, double viscosity) {
  all->time = time;
  for (wake *w = all->patches; w < all->patches + MAX_WAKES; w++) {
    if (w->live && ++w->waited < w->stride) continue;
    const int ticks = w->live ? w->waited : 1;
    w->waited = 0;
    if (w->live || w->source.open) step(all, w, all->site, ticks * seconds, viscosity);
    close_source(&w->source);
  }
  for (wake *w = all->patches; w < all->patches + MAX_WAKES; w++) {
    if (w->kind == WAKE_MAIN || !(w->live || w->main)) continue;
    wake_keep_company(w, all->site, seconds);
    if (w->live && w->waited == 0) wake_take_foam(w);
  }
}
