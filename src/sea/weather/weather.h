/* The wind over a sea, and the foam that it raises. docs/rendering.md has the method. */
#ifndef PLIMSOLL_SEA_WEATHER_WEATHER_H
#define PLIMSOLL_SEA_WEATHER_WEATHER_H

#include "sea/components.h"

/* A crest goes from just breaking to breaking in full over this many standard deviations. */
#define BREAKING_RAMP 0.6

/* A spectral sea's wind waves, as they now are. Other seas' have no height. */
jonswap wind_waves(const plimsoll_sea *sea);

#endif
