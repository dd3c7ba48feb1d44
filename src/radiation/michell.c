#include "radiation/michell.h"

#include "coefficients.h"

#include "math/doubles.h"

enum { ANGLES = 48, STEPS_A_DOUBLING = 8 };
/* The Froude number below which a hull makes no waves to speak of. */
#define SLOWEST 0.1

/* The square of the amplitude of the waves of wavenumber k, which have `along` of it along the
 * hull. */
static double amplitude_squared(const thin_ship *ship, double k, double along) {
  const double thickness = k * ship->draft / LAYERS, fade = exp(-thickness);
  double weights[LAYERS];
  weights[LAYERS - 1] = (1 - fade) / greater(1e-12, thickness);
  for (int layer = LAYERS - 1; layer > 0; layer--) weights[layer - 1] = weights[layer] * fade;
  const double phase = along * ship->length / STATIONS, c = cos(phase), s = sin(phase);
  double re = 0, im = 0;
  for (int station = 0; station <= STATIONS; station++) {
    double turned = re * c - im * s;
    im = re * s + im * c;
    for (int layer = 0; layer < LAYERS; layer++)
      turned += weights[layer] * ship->areas[layer][station];
    re = turned;
  }
  return re * re + im * im;
}

/* R = k0 / pi times the integral of the amplitude squared and cosh^2 t, for waves whose direction
 * has a secant of cosh t. It stops at the shortest waves that the stations can follow. */
static double integral(const thin_ship *ship, double speed) {
  const double k0 = 1 / (speed * speed), shortest = PI * STATIONS / (k0 * ship->length);
  if (shortest <= 1) return 0;
  const double step = log(2 * shortest) / ANGLES;
  double sum = 0;
  for (int i = 0; i < ANGLES; i++) {
    const double rise = exp((i + 0.5) * step), secant = (rise + 1 / rise) / 2;
    sum += amplitude_squared(ship, k0 * secant * secant, k0 * secant) * secant * secant;
  }
  return k0 * sum * step / PI;
}

static double volume_of(const thin_ship *ship) {
  double volume = 0;
  for (int layer = 0; layer < LAYERS; layer++) {
    for (int station = 0; station <= STATIONS; station++)
      volume += ship->areas[layer][station] * (station * ship->length / STATIONS);
  }
  return volume;
}

void michell_tabulate(wave_resistance *out, const thin_ship *ship) {
  out->slowest = (float)(SLOWEST * sqrt(ship->length));
  const double weight = volume_of(ship);
  double raw[FROUDE_STEPS];
  for (int i = 0; i < FROUDE_STEPS; i++) {
    const double speed = out->slowest * exp(log(2) * i / STEPS_A_DOUBLING), square = speed * speed;
    /* The third bound is that of a bow wave and a stern wave as high as the speed's own head. Waves
     * that are short beside the beam cancel across the bow. */
    const double across = ship->beam / (PI * square);
    const double limits[4] = {integral(ship, speed), MOST_WAVE_DRAG * square * ship->front / 2,
                              MOST_WAVE_DRAG_OF_WEIGHT * weight,
                              ship->beam * square * square / (4 + 4 * across * across)};
    double sum = 0;
    for (int k = 0; k < 4; k++) sum += 1 / greater(1e-100, limits[k] * limits[k]);
    raw[i] = 1 / (sqrt(sum) * square);
  }
  /* A real hull's boundary layer rounds off the humps and hollows. */
  for (int i = 1; i < FROUDE_STEPS; i++)
    out->per_square[i] = (float)((raw[i - 1] + 2 * raw[i] + raw[i + (i < FROUDE_STEPS - 1)]) / 4);
  out->per_square[0] = 0;
}

float michell_at(const wave_resistance *table, float speed) {
  if (!(speed > table->slowest)) return 0;
  const double place = STEPS_A_DOUBLING / log(2) * log((double)speed / table->slowest);
  /* Beyond the table, the resistance stays as it is. */
  if (place >= FROUDE_STEPS - 1)
    return table->per_square[FROUDE_STEPS - 1] *
           (float)exp(2 * log(2) * (FROUDE_STEPS - 1 - place) / STEPS_A_DOUBLING);
  const float *at = &table->per_square[(int)place];
  return at[0] + (float)(place - (int)place) * (at[1] - at[0]);
}
