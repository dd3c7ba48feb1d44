/* The wind over a sea, and the foam that it raises. docs/rendering.md has the method. */
#ifndef PLIMSOLL_SEA_WEATHER_WEATHER_H
#define PLIMSOLL_SEA_WEATHER_WEATHER_H

#include "coefficients.h"
#include "sea/components.h"

/* A spectral sea's wind waves, as they now are. Other seas' have no height. */
jonswap wind_waves(const plimsoll_sea *sea);

#endif
