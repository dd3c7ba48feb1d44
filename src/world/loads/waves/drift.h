/* The mean push of the waves that a hull reflects. It is an integral round the waterline, on the
 * side that faces the waves, of rho g z^2 (n.d)^2 (1 - e^(-2 k T)) n. Here z is the water's height
 * on the hull less its mean, d is the waves' direction, n points into the hull, and T is the draft.
 * So a wall takes the whole of a short wave's momentum, and a float that rides a long one takes
 * none. Waves that are long beside the waterline pass round it, and push less again. */
#ifndef PLIMSOLL_WORLD_LOADS_WAVES_DRIFT_H
#define PLIMSOLL_WORLD_LOADS_WAVES_DRIFT_H

#include "world/loads/load.h"

typedef struct drift_state {
  float mean_level; /* of the waterline, over the centre of mass, along the body's mean up */
  bool started;
} drift_state;

#endif
