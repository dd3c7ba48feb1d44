/* The JONSWAP spectrum (Hasselmann and others, 1973), with directional spreading. */
#ifndef PLIMSOLL_SEA_MODELS_JONSWAP_H
#define PLIMSOLL_SEA_MODELS_JONSWAP_H

#include <stdint.h>

/* One system of waves: a wind sea or a swell. */
typedef struct jonswap {
  double height;    /* m, significant; 0 for none */
  double peak;      /* rad/s */
  double gamma;     /* the peak's enhancement */
  double direction; /* rad */
  double spread;    /* rad, the standard deviation of a normal distribution about that */
} jonswap;

/* The variance for each unit of frequency, to within a constant. `ratio` is over the peak's. */
double jonswap_shape(double ratio, double gamma);
/* Sets `height` and `peak` for a wind at 10 m that has blown over a fetch. */
void jonswap_raise(jonswap *s, double wind, double fetch, double gravity);

/* A number in (0, 1) that depends only on its arguments. */
double sea_random(uint32_t seed, uint32_t index);
/* The wavenumber of a frequency: the root of omega^2 = g k tanh(k depth). */
double sea_wavenumber(double omega, double gravity, double depth);

#endif
