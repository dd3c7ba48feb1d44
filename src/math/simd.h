/* Four floats at a time, in compiler vector extensions: one source for wasm and native. */
#ifndef PLIMSOLL_MATH_SIMD_H
#define PLIMSOLL_MATH_SIMD_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#define KERNEL static inline __attribute__((always_inline))

enum { LANES = 4 };

typedef float f32x4 __attribute__((vector_size(16)));
typedef int32_t mask4 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
/* Two doubles, wherever they lie in an array. */
typedef double f64x2 __attribute__((vector_size(16), aligned(8)));

/* Four vectors, one in each lane. */
typedef struct vec3x4 {
  f32x4 x, y, z;
} vec3x4;

KERNEL uint32_t lane_groups(uint32_t count) { return count / LANES + (count % LANES != 0); }

/* Zeroed memory that is aligned for vectors, which malloc does not promise on wasm. */
static inline void *calloc_vectors(size_t count, size_t size) {
  if (count >= (SIZE_MAX - 32) / size) return NULL;
  size_t bytes = (count * size + 16) & ~(size_t)15;
#ifdef __wasm__
  /* Pages that are added for this block are zeros, but for the allocator's few words where it
   * starts or the old ones end. Leaving them untouched saves a fault for each. */
  const size_t old_end = __builtin_wasm_memory_size(0) << 16, words = 64;
  void *memory = aligned_alloc(16, bytes);
  const size_t used = words + (old_end > (size_t)memory ? old_end - (size_t)memory : 0);
  if (used < bytes) bytes = used;
#else
  void *memory = aligned_alloc(16, bytes);
#endif
  return memory ? memset(memory, 0, bytes) : NULL;
}

KERNEL f32x4 splat(float value) { return (f32x4){value, value, value, value}; }
/* Four floats, wherever they lie in an array. */
KERNEL f32x4 load4(const float *from) {
  f32x4 four;
  memcpy(&four, from, sizeof four);
  return four;
}
KERNEL void store4(float *to, f32x4 four) { memcpy(to, &four, sizeof four); }
KERNEL f32x4 keep4(mask4 mask, f32x4 value) { return (f32x4)(mask & (mask4)value); }
KERNEL f32x4 pick4(mask4 mask, f32x4 yes, f32x4 no) {
  return (f32x4)((mask & (mask4)yes) | (~mask & (mask4)no));
}
KERNEL f32x4 abs4(f32x4 v) { return (f32x4)((mask4)v & INT32_MAX); }
KERNEL float sum4(f32x4 v) {
  v += __builtin_shufflevector(v, v, 1, 0, 3, 2);
  return v[0] + v[2];
}

/* min4 and max4 give their first argument when the second is not a number. */
#ifdef __wasm_simd128__
KERNEL f32x4 min4(f32x4 a, f32x4 b) { return (f32x4)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
KERNEL f32x4 max4(f32x4 a, f32x4 b) { return (f32x4)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
KERNEL f32x4 sqrt4(f32x4 v) { return (f32x4)wasm_f32x4_sqrt((v128_t)v); }
KERNEL bool all4(mask4 mask) { return wasm_i32x4_all_true((v128_t)mask); }
#else
KERNEL f32x4 min4(f32x4 a, f32x4 b) { return pick4(b < a, b, a); }
KERNEL f32x4 max4(f32x4 a, f32x4 b) { return pick4(a < b, b, a); }
KERNEL f32x4 sqrt4(f32x4 v) { return (f32x4){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])}; }
KERNEL bool all4(mask4 mask) { return (mask[0] & mask[1] & mask[2] & mask[3]) != 0; }
#endif

KERNEL float greatest4(f32x4 v) {
  v = max4(v, __builtin_shufflevector(v, v, 1, 0, 3, 2));
  return max4(v, __builtin_shufflevector(v, v, 2, 3, 0, 1))[0];
}
KERNEL f32x4 clamp4(f32x4 v, float limit) { return min4(splat(limit), max4(splat(-limit), v)); }

KERNEL void transpose4(f32x4 rows[4]) {
  f32x4 low01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
  f32x4 low23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
  f32x4 high01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
  f32x4 high23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
  rows[0] = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
  rows[1] = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
  rows[2] = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
  rows[3] = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
}

/* Adding 1.5 * 2^23 rounds a float to a whole number, and leaves that number in the low bits. */
#define ROUNDER 12582912.0f

/* sin(pi x) and cos(pi x), by minimax polynomials that are good to 6e-7. Here and below, the terms
 * are paired as Estrin's are, so that fewer wait on each other. */
KERNEL void sincospi4(f32x4 x, f32x4 *sine, f32x4 *cosine) {
  f32x4 whole = x + ROUNDER;
  u32x4 sign = (u32x4)whole << 31;
  f32x4 r = x - (whole - ROUNDER);
  f32x4 r2 = r * r, r4 = r2 * r2;
  f32x4 s = r * ((3.14158202f + r2 * -5.16714280f) + r4 * (2.54189903f + r2 * -0.554636208f));
  f32x4 c = (1 + r2 * -4.93479552f) + r4 * ((4.05845134f + r2 * -1.33209387f) + r4 * 0.220080663f);
  *sine = (f32x4)((u32x4)s ^ sign);
  *cosine = (f32x4)((u32x4)c ^ sign);
}

#define LOG2_E 1.44269504f

/* 2^x for x <= 0, good to 1e-7. It stops at 2^-30, so that no product of it is subnormal, which
 * would be slow. */
KERNEL f32x4 exp2_negative4(f32x4 x) {
  x = max4(splat(-30), x);
  f32x4 whole = x + ROUNDER;
  f32x4 r = x - (whole - ROUNDER);
  f32x4 r2 = r * r, tail = 0.00967187507f + r * 0.00134072589f;
  f32x4 power = (1 + r * 0.693147215f) + r2 * ((0.240222346f + r * 0.0555030836f) + r2 * tail);
  return (f32x4)((u32x4)power + ((u32x4)whole << 23));
}

/* The natural logarithm of normal, positive numbers, by the series of atanh. Good to 1e-7. */
KERNEL f32x4 log4(f32x4 x) {
  const mask4 exponent = ((mask4)x - (mask4)splat(0.70710678f)) >> 23;
  const f32x4 m = (f32x4)((u32x4)x - ((u32x4)exponent << 23));
  const f32x4 t = (m - 1) / (m + 1), t2 = t * t;
  return 0.69314718f * __builtin_convertvector(exponent, f32x4) +
         t * (2 + t2 * (2.0f / 3 + t2 * (2.0f / 5 + t2 * (2.0f / 7))));
}

/* atan2, by the series of a quarter of the angle. Good to 1e-6. */
KERNEL f32x4 angle4(f32x4 y, f32x4 x) {
  const f32x4 half = abs4(y) / max4(splat(1e-30f), sqrt4(x * x + y * y) + abs4(x));
  const f32x4 t = half / (1 + sqrt4(1 + half * half)), t2 = t * t;
  const f32x4 tail = 1.0f / 7 - t2 * (1.0f / 9 - t2 * (1.0f / 11 - t2 / 13));
  const f32x4 acute = 4 * t * (1 - t2 * (1.0f / 3 - t2 * (1.0f / 5 - t2 * tail)));
  const f32x4 angle = pick4(x < 0, 3.14159265f - acute, acute);
  return pick4(y < 0, -angle, angle);
}

KERNEL vec3x4 add3x4(vec3x4 a, vec3x4 b) { return (vec3x4){a.x + b.x, a.y + b.y, a.z + b.z}; }
KERNEL vec3x4 sub3x4(vec3x4 a, vec3x4 b) { return (vec3x4){a.x - b.x, a.y - b.y, a.z - b.z}; }
KERNEL vec3x4 scale3x4(vec3x4 a, f32x4 s) { return (vec3x4){a.x * s, a.y * s, a.z * s}; }
KERNEL vec3x4 multiply3x4(vec3x4 a, vec3x4 b) { return (vec3x4){a.x * b.x, a.y * b.y, a.z * b.z}; }
KERNEL vec3x4 splat3x4(const float v[3]) { return (vec3x4){splat(v[0]), splat(v[1]), splat(v[2])}; }
KERNEL f32x4 dot3x4(vec3x4 a, vec3x4 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
KERNEL vec3x4 cross3x4(vec3x4 a, vec3x4 b) {
  return (vec3x4){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
