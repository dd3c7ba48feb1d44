/* The resistance of the waves that a hull makes at a steady speed, by Michell's integral (1898).
 * The water's density and gravity are 1. */
#ifndef PLIMSOLL_RADIATION_MICHELL_H
#define PLIMSOLL_RADIATION_MICHELL_H

enum { STATIONS = 32, LAYERS = 6, FROUDE_STEPS = 40 };

typedef struct thin_ship {
  double length, beam, draft;
  double front; /* its area, seen from ahead */
  /* The area that faces forwards, less that which faces aft, at the ends of equal slabs. The layers
   * start at the keel. */
  float areas[LAYERS][STATIONS + 1];
} thin_ship;

typedef struct wave_resistance {
  float slowest;                  /* the speed of the first entry; each is 9% faster */
  float per_square[FROUDE_STEPS]; /* the resistance over the square of the speed */
} wave_resistance;

void michell_tabulate(wave_resistance *out, const thin_ship *ship);
/* The resistance over the square of the speed. */
float michell_at(const wave_resistance *table, float speed);

#endif
