// build: warm
/* A cascade's grid: made from its modes when it is asked for, and read as a cubic B-spline. */
#include "math/doubles.h"
#include "math/spline.h"
#include "plimsoll.h"
#include "sea/cascades/cascades.h"

/* The share of a mode that the spline keeps along one axis is the fourth power of this sinc. */
KERNEL float spline_sinc(int cycles) {
  float x = (float)cycles * (float)(PI / FFT_SIDE);
  return 1 + x * x * (x * x * (1.0f / 120) - 1.0f / 6);
}

/* A field f = Re c and its rate are both real, so one transform gives f + i df/dt. A mode adds
 * c (1 + omega) / 2 at its own wave vector, and conj(c) (1 - omega) / 2 at the opposite one. */
static void transform(cascade *c, double time) {
  memset(c->grid, 0, sizeof c->grid);
  int mode = 0;
  for (int z = -FFT_BAND; z <= FFT_BAND; z++) {
    for (int x = -FFT_BAND; x <= FFT_BAND; x++, mode++) {
      if (c->now[mode] == 0) continue;
      const ring *r = &c->rings[x * x + z * z];
      double turns = c->phases[mode] + (r->delay - r->omega * time) * (0.5 / PI);
      f32x4 sine, cosine;
      sincospi4((float)(2 * (turns - rint(turns))) + (f32x4){0.5f, 0, 0.5f, 2.0f / 7}, &sine,
                &cosine);
      float sinc = spline_sinc(x) * spline_sinc(z), omega = (float)r->omega;
      float sway = (float)(c->chop / r->flatness), unit = sway / sqrtf((float)(x * x + z * z));
      f32x4 size = (f32x4){unit * (float)x, 1, unit * (float)z, sway * (float)r->k} *
                   (0.5f * c->now[mode] / (sinc * sinc * sinc * sinc));
      complex4 *own = &c->grid[fft_place(z)][fft_place(x)];
      complex4 *opposite = &c->grid[fft_place(-z)][fft_place(-x)];
      own->re += size * sine * (1 + omega);
      own->im -= size * cosine * (1 + omega);
      opposite->re += size * sine * (1 - omega);
      opposite->im += size * cosine * (1 - omega);
    }
  }
  fft_inverse(c->grid);
}

float cascade_prepare(const cascades *all, cascade *c, double time) {
  /* The grid's time depends only on the question, and never on what was asked before. */
  double base = fabs(time - all->time) * PLIMSOLL_TICKS_PER_SECOND < 1.001 ? all->time : time;
  if (c->time != base) transform(c, base);
  c->time = base;
  return (float)(time - base);
}

void cascades_draw(cascades *all, double time, double x, double z) {
  for (uint32_t i = 0; i < all->count; i++) {
    cascade *c = all->order[i];
    float behind = cascade_prepare(all, c, time);
    double u = x / c->tile, v = z / c->tile;
    all->picture.rows[i] =
        (f32x4){(float)(u - rint(u)), (float)(v - rint(v)), (float)(1 / c->tile), 0} *
        (float)FFT_SIDE;
    all->picture.rows[i][3] = (float)c->sums.k2;
    const complex4 *texel = (const complex4 *)c->grid;
    for (int j = 0; j < FFT_SIDE * FFT_SIDE; j++)
      all->picture.texels[i][j] = texel[j].re + texel[j].im * behind;
  }
}

cascade_sample cascade_at(const cascade *c, float behind, const double origin_x[LANES],
                          const double origin_z[LANES], f32x4 x, f32x4 z) {
  double density = FFT_SIDE / c->tile;
  f32x4 fields[4][LANES];
#pragma GCC unroll 1
  for (int lane = 0; lane < LANES; lane++) {
    spline u = spline_at((origin_x[lane] + x[lane]) * density);
    spline v = spline_at((origin_z[lane] + z[lane]) * density);
    f32x4 value = {0}, by_x = {0}, by_z = {0}, rate = {0};
#pragma GCC unroll 1
    for (int j = 0; j < 4; j++) {
      const complex4 *row = c->grid[(v.first + j) & (FFT_SIDE - 1)];
      f32x4 along = {0}, slope = {0}, moving = {0};
      UNROLLED for (int i = 0; i < 4; i++) {
        complex4 texel = row[(u.first + i) & (FFT_SIDE - 1)];
        f32x4 moved = texel.re + texel.im * behind;
        along += moved * u.weights[i];
        slope += moved * u.slopes[i];
        moving += texel.im * u.weights[i];
      }
      value += along * v.weights[j];
      by_x += slope * v.weights[j];
      by_z += along * v.slopes[j];
      rate += moving * v.weights[j];
    }
    fields[0][lane] = value;
    fields[1][lane] = by_x * (float)density;
    fields[2][lane] = by_z * (float)density;
    fields[3][lane] = rate;
  }
  vec3x4 out[4];
#pragma GCC unroll 1
  for (int i = 0; i < 4; i++) {
    transpose4(fields[i]);
    out[i] = (vec3x4){fields[i][0], fields[i][1], fields[i][2]};
  }
  return (cascade_sample){out[0], out[1], out[2], out[3]};
}
