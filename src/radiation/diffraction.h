/* The diffraction load, as weights on a few probes of the undisturbed water.
 *
 * By Haskind's relation that load is the sum over panels of Re psi (a.n) + omega Im psi (v.n), with
 * the undisturbed water's acceleration and velocity. Those are interpolated by polynomials through
 * a small lattice of probes, so the sum over panels is done once, here. */
#ifndef PLIMSOLL_RADIATION_DIFFRACTION_H
#define PLIMSOLL_RADIATION_DIFFRACTION_H

#include "radiation/radiation.h"

/* The two parts of a potential, by the water's motion that each answers to. */
typedef enum potential_part { OF_ACCELERATION, OF_VELOCITY } potential_part;

/* One part of the potentials on all the panels, in mesh axes. */
typedef struct haskind_terms {
  potential_part part;
  struct {
    double psi[6], modes[6]; /* the second is the panel's integral of N */
  } panel[MAX_PANELS];
  /* What making their sum symmetric and positive has added to it. Spreading that over the probes
   * keeps a body that moves with the water free of any load. */
  double correction[6][6];
} haskind_terms;

/* Fills `groups`, `probes` and one part of `weights`, which must start at zero. */
void diffraction_weigh(const panels *p, const haskind_terms *terms, radiation *out);

#endif
