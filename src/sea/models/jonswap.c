/* The spectrum, and its growth with fetch, are those of Hasselmann et al. (1973). */
#include "sea/models/jonswap.h"

#include "coefficients.h"
#include "math/doubles.h"

double jonswap_shape(double ratio, double gamma) {
  double width = (ratio - 1) / (ratio < 1 ? 0.07 : 0.09), fourth = ratio * ratio * ratio * ratio;
  return exp(log(gamma) * exp(-width * width / 2) - 1.25 / fourth) / (fourth * ratio);
}

void jonswap_raise(jonswap *s, double wind, double fetch, double gravity) {
  /* The lightest air still has a peak. Its ripples fade away with it. */
  double speed = greater(wind, 0.5);
  double growth = log(lesser(DEVELOPED_FETCH, gravity * fetch / (speed * speed)));
  s->peak = 2 * PI * 3.5 * gravity / speed * exp(-0.33 * growth);
  s->height = 0.0016 * exp(growth / 2) * speed * wind / gravity;
}

double sea_random(uint32_t seed, uint32_t index) {
  /* The finaliser of SplitMix64. */
  uint64_t x = ((uint64_t)seed << 32 | index) + 0x9e3779b97f4a7c15u;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
  x = (x ^ x >> 27) * 0x94d049bb133111ebu;
  return ((double)((x ^ x >> 31) >> 32) + 0.5) / 4294967296.0;
}

double sea_wavenumber(double omega, double gravity, double depth) {
  double deep = omega * omega / gravity, y = deep * depth;
  if (y > 20) return deep;
  /* Newton's method, from within 0.3%: x^2 = y^2 + y / (1 + 2 y / 3 + ...), to six terms. */
  double series =
      1 +
      y * (0.66667 + y * (0.35556 + y * (0.16085 + y * (0.06321 + y * (0.02175 + y * 0.00654)))));
  double x = sqrt(y * y + y / series);
  for (int i = 0; i < 2; i++) {
    double t = tanh(x);
    x -= (x * t - y) / (t + x * (1 - t * t));
  }
  return x / depth;
}
