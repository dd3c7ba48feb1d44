#include "sea/weather/weather.h"

/* Either spectral model ends at about this multiple of its peak's wavenumber. */
#define SPAN 16

jonswap wind_waves(const plimsoll_sea *sea) {
  jonswap systems[2] = {0};
  if (sea->spec.wind.gamma > 0) sea_systems(&sea->spec, sea->time, systems);
  return systems[0];
}

/* Toba's law (1972) gives the friction velocity from H = 0.062 sqrt(g u T^3), where T is 0.95 of
 * the peak's period. Wu's drag coefficient (1982) gives the wind from that. */
static double wind_that_raises(const jonswap *waves, double gravity) {
  const double friction =
      waves->height * waves->height / (0.062 * 0.062 * gravity * cube(0.95 * 2 * PI / waves->peak));
  double wind = 0;
  for (int i = 0; i < 6; i++) wind = friction / sqrt(0.8e-3 + 0.065e-3 * wind);
  return wind;
}

plimsoll_weather plimsoll_draw_weather(const plimsoll_sea *sea) {
  const sea_spec *spec = &sea->spec;
  const jonswap waves = wind_waves(sea);
  plimsoll_weather out = {.direction = waves.direction};
  if (waves.height > 0) {
    out.wind = spec->storm.count > 0  ? polyline_at(&spec->storm, sea->time)
               : spec->wind.fetch > 0 ? spec->wind.wind_speed
                                      : wind_that_raises(&waves, spec->gravity);
    out.shortest = 2 * PI / (SPAN * sea_wavenumber(waves.peak, spec->gravity, spec->depth));
    /* Monahan and O'Muircheartaigh (1980). */
    const double share = 3.84e-6 * exp(3.41 * log(out.wind));
    out.whitecaps = MOST_WHITECAPS * tanh(share / MOST_WHITECAPS);
    return out;
  }
  double highest = 0, k = 1e-3;
  for (const component *c = sea->now; c < sea->now + sea->count; c++) {
    if (c->amplitude > highest) highest = c->amplitude, out.direction = c->direction;
    if (c->amplitude > 0) k = greater(k, c->k);
  }
  out.shortest = 2 * PI / k;
  return out;
}

/* The standard deviation of the Jacobian, to first order. */
static double squeezing(const plimsoll_sea *sea) {
  double variance = 0;
  for (const component *c = sea->now; c < sea->now + sea->count; c++)
    variance += c->k * c->sway * c->k * c->sway / 2;
  for (uint32_t i = 0; i < cascade_count(sea); i++) {
    const cascade *c = sea->cascades->order[i];
    variance += c->chop * c->chop * c->sums.squeeze;
  }
  return sqrt(variance);
}

void sea_foam_limits(const plimsoll_sea *sea, double *start, double *full) {
  const sea_spec *spec = &sea->spec;
  /* Flat water has no foam at any bias. */
  const bool layered = spec->model == PLIMSOLL_MODEL_LAYERED;
  *start = layered ? 1 - 0.3 * (spec->layered.foam_bias + 1) / 1.3 : FOAM_JACOBIAN;
  *full = *start - FOAM_JACOBIAN_SPAN / (layered ? greater(1e-30, spec->layered.foam_gain) : 1);
  const double share = plimsoll_draw_weather(sea).whitecaps, deviation = squeezing(sea);
  if (!(share > 0 && deviation > 0)) return;
  /* A normal tail beyond z holds about exp(-z^2 / 2) / (2.5 z + 1.3), and seen from above, that
   * water is squeezed into less. */
  double z = 0;
  for (int i = 0; i < 5; i++) {
    const double squeezed = greater(0.2, 1 - deviation * (z + BREAKING_RAMP));
    z = (z + sqrt(greater(0, 2 * log(squeezed / (share * (2.5 * z + 1.3)))))) / 2;
  }
  *start = 1 - deviation * greater(0, z - BREAKING_RAMP / 2);
  *full = *start - deviation * BREAKING_RAMP;
}
