/* A sea as a scene describes it. It is all doubles, in the order that web/sim/sea-spec.js writes.
 * Angles are degrees. docs/seas.md explains each model. */
#ifndef PLIMSOLL_SEA_MODELS_SPEC_H
#define PLIMSOLL_SEA_MODELS_SPEC_H

#include "math/doubles.h"
#include "plimsoll.h"

typedef enum sea_model { SEA_GERSTNER, SEA_LAYERED, SEA_SPECTRUM, SEA_FFT } sea_model;
enum { SEA_GROUPS = 5, SEA_GROUP_WAVES = 4, SEA_MAX_POINTS = 64 };

/* By height and period, or where the period is 0, by wind and fetch. All zeroes are no waves. */
typedef struct sea_system {
  double height, period, wind, fetch, gamma, direction, spread;
} sea_system;

typedef struct sea_group {
  double wavelength, amplitude, steepness, direction, fan;
} sea_group;

/* Straight lines between points, and level beyond the ends. */
typedef struct polyline {
  double count, points[SEA_MAX_POINTS][2];
} polyline;

typedef struct sea_spec {
  double model, gravity;
  double depth;       /* on a beach, the greatest */
  double loop, patch; /* 0 unless it is baked */
  double choppiness, seed;
  double size, length_scale, amplitude_scale, speed_scale, direction, foam_bias, foam_gain;
  sea_system wind, swell;
  sea_group groups[SEA_GROUPS];
  polyline storm, beach; /* wind by time, and depth by x */
  double count;
  plimsoll_wave waves[PLIMSOLL_MAX_WAVES]; /* a layered sea takes only their phases */
} sea_spec;

/* Whether a sea is drawn from cascades, and so has no components. */
bool is_cascaded(const sea_spec *spec);
double polyline_at(const polyline *line, double x);
/* The time of the strongest wind. */
double storm_peak(const polyline *storm);

#endif
