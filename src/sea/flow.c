// build: hot
/* The whole field at four rest points, for any sea. surface.c and water.c have faster sums of their
 * own for plain waves.
 *
 * The water that rests at level b moves on an ellipse, with half axes h H across and a V up, where
 *   H = cosh k(b + depth) / cosh(k depth) and V = sinh k(b + depth) / sinh(k depth),
 * at the pressure
 *   p / (rho g) = -b + sum a (H - V) sin t + sum tanh(k depth) (k a^2 / 2) (V^2 - 1).
 * The first sum is linear theory's. The second is the mean of the next order, and makes the bed
 * carry the water's weight. In deep water H = V = exp(k b), and this is exact for one wave
 * (Gerstner, 1802). Above the surface and under the bed H and V stay as they are there. */
#include "sea/cascaded.h"

void sea_frame_at(const plimsoll_sea *sea, double time, double x, double z, sea_frame *f) {
  f->time = time;
  for (int lane = 0; lane < LANES; lane++) f->x[lane] = x, f->z[lane] = z;
  for (uint32_t i = 0; i < sea->count; i++)
    f->phase[i] = splat(phase_at(&sea->terms[i], time, x, z));
}

void sea_frame_at_each(const plimsoll_sea *sea, double time, const double x[LANES],
                       const double z[LANES], sea_frame *f) {
  f->time = time;
  memcpy(f->x, x, sizeof f->x);
  memcpy(f->z, z, sizeof f->z);
  for (uint32_t i = 0; i < sea->count; i++) {
    for (int lane = 0; lane < LANES; lane++)
      f->phase[i][lane] = phase_at(&sea->terms[i], time, x[lane], z[lane]);
  }
}

/* Where four points are in the beach's table. */
typedef struct cell {
  int node[LANES];
  f32x4 share;
} cell;

static void look_up(const f32x4 *row, const cell *c, f32x4 value[4], f32x4 slope[4]) {
  for (int lane = 0; lane < LANES; lane++) {
    slope[lane] = row[c->node[lane] + 1] - row[c->node[lane]];
    value[lane] = row[c->node[lane]] + c->share[lane] * slope[lane];
  }
  transpose4(value);
  transpose4(slope);
}

/* The factor on waves that ride the swell, and its derivatives by x, z and time. */
static void modulate(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest, f32x4 m[4]) {
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    if (w->lever == 0) continue;
    f32x4 sine, cosine;
    sincospi4(w->kx * rest.x + w->kz * rest.z + frame->phase[i], &sine, &cosine);
    m[0] += w->lever * sine;
    m[1] += (w->lever * w->kx * (float)PI) * cosine;
    m[2] += (w->lever * w->kz * (float)PI) * cosine;
    m[3] -= (w->lever * w->omega) * cosine;
  }
}

KERNEL sea_field sum_components(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest,
                                bool beach, bool under) {
  sea_field f = {.depth = splat((float)sea->site.depth)};
  f32x4 m[4] = {splat(RIDING)}, value[4], slope[4];
  vec3x4 riding = {0};
  cell at;
  if (sea->modulated) modulate(sea, frame, rest, m);
  if (beach) {
    for (int lane = 0; lane < LANES; lane++) {
      double node = (frame->x[lane] + rest.x[lane] - sea->beach.start) / sea->beach.step;
      at.node[lane] = (int)clamp(node, 0, BEACH_NODES - 2);
      at.share[lane] = (float)(node - at.node[lane]);
    }
    look_up(sea->beach.rows[0], &at, value, slope);
    f.depth = max4(splat(BEACH_FILM), value[0]);
  }
  f32x4 b = min4(splat(0), max4(-f.depth, rest.y));
  const float per_metre = beach ? (float)(1 / sea->beach.step) : 0;

  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    f32x4 angle = w->kx * rest.x + w->kz * rest.z + frame->phase[i];
    f32x4 kx = splat(w->kx * (float)PI), k = splat(w->decay * (1 / LOG2_E)),
          flatness = splat(w->flatness);
    vec3x4 size = {splat(w->ax), splat(w->a), splat(w->az)};
    float kz = w->kz * (float)PI;
    if (beach) {
      look_up(sea->beach.rows[1 + i], &at, value, slope);
      angle += 2 * (value[0] - ((value[0] + ROUNDER) - ROUNDER));
      kx += (2 * (float)PI * per_metre) * slope[0];
      size = (vec3x4){value[2], value[1], value[3]};
      k = max4(sqrt4(kx * kx + kz * kz), (float)SHALLOWEST / f.depth);
      f32x4 q = exp2_negative4(-2 * LOG2_E * k * f.depth);
      flatness = (1 - q) / (1 + q);
    }
    f32x4 across = splat(1), up = across, sine, cosine;
    if (under) fade_with_depth(k, flatness, f.depth, b, &across, &up);
    sincospi4(angle, &sine, &cosine);
    vec3x4 shape = {cosine * across, sine * up, cosine * across};
    if (w->rides) {
      riding = add3x4(riding, multiply3x4(size, shape));
      size = scale3x4(size, m[0]);
    }
    if (beach) {
      vec3x4 growth = multiply3x4((vec3x4){slope[2], slope[1], slope[3]}, shape);
      f.by_x = add3x4(f.by_x, scale3x4(growth, per_metre * (w->rides ? m[0] : splat(1))));
    }
    vec3x4 moved = multiply3x4(size, shape);
    vec3x4 turned = multiply3x4(size, (vec3x4){-sine * across, cosine * up, -sine * across});
    f.displacement = add3x4(f.displacement, moved);
    f.by_x = add3x4(f.by_x, scale3x4(turned, kx));
    f.by_z = add3x4(f.by_z, scale3x4(turned, splat(kz)));
    f.velocity = sub3x4(f.velocity, scale3x4(turned, splat(w->omega)));
    f.acceleration = sub3x4(f.acceleration, scale3x4(moved, splat(w->omega * w->omega)));
    if (w->drifting != 0) {
      const f32x4 drift = w->drifting * size.y * size.y * drift_profile(flatness, across, up);
      f.drift_x += drift * kx;
      f.drift_z += drift * kz;
    }
    if (!under) continue;

    /* H' = k tanh(k depth) V, and V' = k coth(k depth) H. */
    f32x4 shear = k * flatness * cosine * up, stretch = size.y * k / flatness * sine * across;
    f32x4 steepness = k * size.y, excess = size.y * cosine * (across - up);
    f.by_b = add3x4(f.by_b, (vec3x4){size.x * shear, stretch, size.z * shear});
    f.lift += size.y * (sine * (across - up) + 0.5f * flatness * steepness * (up * up - 1));
    f.lift_slope = add3x4(f.lift_slope, (vec3x4){kx * excess,
                                                 steepness * steepness * up * across +
                                                     k * flatness * moved.y - stretch,
                                                 kz * excess});
  }
  f.by_x = add3x4(f.by_x, scale3x4(riding, m[1]));
  f.by_z = add3x4(f.by_z, scale3x4(riding, m[2]));
  f.velocity = add3x4(f.velocity, scale3x4(riding, m[3]));
  return f;
}

void sea_incident(const plimsoll_sea *sea, const sea_frame *frame, vec3x4 rest, sea_field *out) {
  const bool beach = sea->spec.beach.count > 0, under = !all4(rest.y >= 0);
  /* Each case is compiled apart, which takes its branches out of the loop. */
  if (beach)
    *out = sum_components(sea, frame, rest, true, under);
  else if (under)
    *out = sum_components(sea, frame, rest, false, true);
  else
    *out = sum_components(sea, frame, rest, false, false);
  if (cascade_count(sea) > 0) cascaded_flow(sea, frame, rest, out);
}
