/* Vectors of doubles, for mesh geometry and long sums. cglm, used elsewhere, has only floats. */
#ifndef PLIMSOLL_MATH_DOUBLES_H
#define PLIMSOLL_MATH_DOUBLES_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define PI 3.14159265358979323846
#define RADIANS (PI / 180)
#define UNROLLED _Pragma("GCC unroll 8")

typedef union dvec3 {
  struct {
    double x, y, z;
  };
  double raw[3];
} dvec3;

static inline dvec3 dvec(double x, double y, double z) { return (dvec3){{x, y, z}}; }
static inline dvec3 dload(const double v[3]) { return dvec(v[0], v[1], v[2]); }
static inline void dstore(double out[3], dvec3 v) {
  for (int i = 0; i < 3; i++) out[i] = v.raw[i];
}
static inline dvec3 dadd(dvec3 a, dvec3 b) { return dvec(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline dvec3 dsub(dvec3 a, dvec3 b) { return dvec(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline dvec3 dscale(dvec3 a, double s) { return dvec(a.x * s, a.y * s, a.z * s); }
static inline double ddot(dvec3 a, dvec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double dnorm(dvec3 a) { return sqrt(ddot(a, a)); }
static inline dvec3 dunit(dvec3 a) { return dscale(a, 1 / dnorm(a)); }
static inline dvec3 dcross(dvec3 a, dvec3 b) {
  return dvec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline dvec3 daxis(int axis) { return dvec(axis == 0, axis == 1, axis == 2); }
static inline double cube(double x) { return x * x * x; }

/* Unlike fmin and fmax, these compile to one instruction on wasm. */
static inline double lesser(double a, double b) { return b < a ? b : a; }
static inline double greater(double a, double b) { return a < b ? b : a; }
static inline double clamp(double v, double low, double high) {
  return lesser(high, greater(low, v));
}

/* 0 at `from` and 1 at `to`, straight between them, and level beyond. */
static inline double ramp(double v, double from, double to) {
  return clamp((v - from) / (to - from), 0, 1);
}

static inline bool is_positive(double value) { return value > 0 && isfinite(value); }
/* Finite, and 0 or more. */
static inline bool is_amount(double value) { return value >= 0 && isfinite(value); }
static inline bool all_finite(const double *values, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!isfinite(values[i])) return false;
  }
  return true;
}

#endif
