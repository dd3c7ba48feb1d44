// build: warm
/* A patch, as shaders/wakes.glsl reads it. */
#include "sea/wake/wake.h"

/* The spline of these differences is the slope of the heights' spline, to fourth order. */
KERNEL f32x4 difference(f32x4 far_back, f32x4 back, f32x4 on, f32x4 far_on) {
  return (8 * (on - back) - (far_on - far_back)) * (1.0f / 12);
}

/* Returns the greatest second difference of the heights. */
static float shade(wakes *all, const wake *w) {
  f32x4 bend = {0};
  for (int z = 0; z < SHEET_SIDE; z++) {
    const float *rows[5];
    for (int i = 0; i < 5; i++) rows[i] = all->picture.heights[sheet_wrap(z + i - 2)];
    float line[SHEET_SIDE + 4];
    for (int x = 0; x < SHEET_SIDE + 4; x++) line[x] = rows[2][sheet_wrap(x - 2)];
    const float offset_z = wake_offsets(splat((float)z), w->middle[1])[0];
    for (int x = 0; x < SHEET_SIDE; x += LANES) {
      f32x4 along[5], across[5];
      UNROLLED for (int i = 0; i < 5; i++) along[i] = load4(line + x + i),
                                           across[i] = load4(rows[i] + x);
      const f32x4 xx = along[1] + along[3] - 2 * along[2],
                  zz = across[1] + across[3] - 2 * along[2];
      const f32x4 offsets = wake_offsets((float)x + (f32x4){0, 1, 2, 3}, w->middle[0]);
      f32x4 shades[LANES] = {difference(along[0], along[1], along[3], along[4]),
                             difference(across[0], across[1], across[3], across[4]),
                             w->foam[z][x / LANES] * wake_fade(offsets, offset_z) * w->strength,
                             xx + zz};
      transpose4(shades);
      memcpy(&all->picture.shades[z][x], shades, sizeof shades);
      bend = max4(bend, abs4(xx) + abs4(zz));
    }
  }
  return greatest4(bend);
}

bool wake_draw(wakes *all, uint32_t index, double time, plimsoll_wake *drawn) {
  if (!all || index >= MAX_WAKES || !all->patches[index].live) return false;
  const wake *w = &all->patches[index];
  const wake_turn t = wake_turn_to(all, w, time);
  const float lead = t.sine / t.omega;
  for (int z = 0; z < SHEET_SIDE; z++) {
    for (int x = 0; x < SHEET_SIDE; x++)
      all->picture.heights[z][x] = t.cosine * w->texels[z][x][0] + lead * w->texels[z][x][3];
  }
  *drawn = (plimsoll_wake){.cell = w->cell,
                           .reach = w->peak * w->cell,
                           .bend = shade(all, w) / w->cell,
                           .heights = all->picture.heights[0],
                           .shades = (const float *)all->picture.shades,
                           .texel_count = SHEET_SIDE * SHEET_SIDE};
  for (int i = 0; i < 2; i++) {
    drawn->origin[i] = w->origin[i] + carried_by(all->site, time, i);
    drawn->middle[i] = drawn->origin[i] + w->middle[i] * w->cell;
  }
  return true;
}
