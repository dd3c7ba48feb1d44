/* Pressure and velocity at a world point: the displacement, inverted in three dimensions.
 *
 * The water that rests at level b moves on an ellipse, with half axes h H across and a V up, where
 *   H = cosh k(b + depth) / cosh(k depth) and V = sinh k(b + depth) / sinh(k depth),
 * at the pressure
 *   p / (rho g) = -b + sum a (H - V) sin t + sum tanh(k depth) (k a^2 / 2) (V^2 - 1).
 * The first sum is linear theory's. The second is the mean of the next order, and makes the bed
 * carry the water's weight. In deep water H = V = exp(k b), and this is exact for one wave
 * (Gerstner, 1802). Above the surface and under the bed H and V stay as they are there.
 *
 * The kernels are compiled twice, so that `circular` orbits pay nothing for the general case. */
#include "sea/components.h"

/* The least share of gravity that pressure grows with. It matters only in a folding sea. */
#define LEAST_GRAVITY 0.1f

typedef struct profile {
  f32x4 across, up; /* H, V */
} profile;

/* `b` lies between the bed and the surface. */
KERNEL profile profile_of(const plimsoll_sea *sea, const terms *w, f32x4 b, bool circular) {
  f32x4 fade = exp2_negative4(w->decay * b);
  if (circular) return (profile){fade, fade};
  f32x4 mirrored = exp2_negative4(w->decay * (-2 * (float)sea->depth - b));
  return (profile){(fade + mirrored) * w->cosh_scale, (fade - mirrored) * w->sinh_scale};
}

KERNEL f32x4 within_water(const plimsoll_sea *sea, f32x4 b, bool circular) {
  return min4(splat(0), circular ? b : max4(splat(-(float)sea->depth), b));
}

typedef struct flow {
  vec3x4 displacement, velocity;
  f32x4 xx, xz, zz, xy, zy; /* derivatives of the displacement by x and z */
  vec3x4 by_b;              /* and by b */
  f32x4 fall;               /* the water's downward acceleration, over g */
  f32x4 lift;               /* the sums in the pressure */
  vec3x4 lift_slope;
} flow;

KERNEL flow flow_of(const plimsoll_sea *sea, const float *phases, vec3x4 rest, bool circular) {
  flow f = {0};
  f32x4 b = within_water(sea, rest.y, circular);
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    profile p = profile_of(sea, w, b, circular);
    f.lift += w->setdown * (p.up * p.up - 1);
    f.lift_slope.y += w->ss * (p.up * p.across);
    f32x4 sine, cosine;
    sincospi4(w->kx * rest.x + w->kz * rest.z + phases[i], &sine, &cosine);
    f32x4 sin_across = sine * p.across, cos_across = cosine * p.across;
    f32x4 sin_up = sine * p.up, cos_up = cosine * p.up;
    f.displacement.x += w->ax * cos_across;
    f.displacement.y += w->a * sin_up;
    f.displacement.z += w->az * cos_across;
    f.xx -= w->sxx * sin_across;
    f.xz -= w->sxz * sin_across;
    f.zz -= w->szz * sin_across;
    f.xy += w->sx * cos_up;
    f.zy += w->sz * cos_up;
    f32x4 forward = w->omega * sin_across;
    f.velocity.x += w->ax * forward;
    f.velocity.y -= (w->omega * w->a) * cos_up;
    f.velocity.z += w->az * forward;
    if (circular) continue;

    /* H' = k tanh(k depth) V, and V' = k coth(k depth) H. */
    f32x4 shear = w->k_tanh * cos_up, excess = cos_across - cos_up;
    f.by_b.x += w->ax * shear;
    f.by_b.y += (w->a * w->k_coth) * sin_across;
    f.by_b.z += w->az * shear;
    f.fall += (w->a * w->k_tanh) * sin_up;
    f.lift += w->a * (sin_across - sin_up);
    f.lift_slope.x += w->sx * excess;
    f.lift_slope.z += w->sz * excess;
  }
  if (circular) {
    f.fall = -f.xx - f.zz;
    f.by_b = (vec3x4){f.xy, f.fall, f.zy};
  } else {
    f.lift_slope.y += f.fall - f.by_b.y;
  }
  return f;
}

/* Solves (J + shift I) step = -residual by Cramer's rule. Out of the water nothing depends on b. */
KERNEL vec3x4 newton_step(const flow *f, mask4 wet, f32x4 shift, vec3x4 residual) {
  f32x4 one = 1 + shift;
  vec3x4 by_x = {one + f->xx, f->xy, f->xz};
  vec3x4 by_b = {keep4(wet, f->by_b.x), one + keep4(wet, f->by_b.y), keep4(wet, f->by_b.z)};
  vec3x4 by_z = {f->xz, f->zy, one + f->zz};
  vec3x4 row_x = cross3x4(by_b, by_z);
  f32x4 inverse = -1 / max4(splat(1e-4f), dot3x4(by_x, row_x));
  return (vec3x4){dot3x4(residual, row_x) * inverse,
                  dot3x4(residual, cross3x4(by_z, by_x)) * inverse,
                  dot3x4(residual, cross3x4(by_x, by_b)) * inverse};
}

KERNEL vec3x4 within_reach(const plimsoll_sea *sea, vec3x4 u) {
  return (vec3x4){clamp4(u.x, sea->reach), clamp4(u.y, sea->reach), clamp4(u.z, sea->reach)};
}

/* Refines `u`, the offset from `point` to its rest point. */
KERNEL sea_water solve_water(const plimsoll_sea *sea, const float *phases, vec3x4 point,
                             float tolerance, vec3x4 *u, bool circular) {
  float bed = -(float)sea->depth;
  for (int steps = 1;; steps++) {
    vec3x4 rest = add3x4(point, *u);
    flow f = flow_of(sea, phases, rest, circular);
    mask4 wet = circular ? rest.y < 0 : (rest.y < 0) & (rest.y >= bed);
    vec3x4 residual = add3x4(*u, f.displacement);
    /* The least eigenvalue of the Jacobian: exact for one wave, and an estimate for several. */
    f32x4 yy = f.by_b.y;
    f32x4 least = 1 - sqrt4(0.5f * (f.xx * f.xx + yy * yy + f.zz * f.zz) + f.xz * f.xz +
                            f.xy * f.xy + f.zy * f.zy);
    f32x4 shift = newton_shift(sea, least, sqrt4(dot3x4(residual, residual)));
    vec3x4 step = newton_step(&f, wet, shift, residual);
    *u = within_reach(sea, add3x4(*u, step));

    /* The part of a step that lies across the surface or the bed used the wrong Jacobian. */
    f32x4 b = point.y + u->y;
    mask4 crossed = ((rest.y < 0) ^ (b < 0)) & (abs4(b) * sea->steepness > tolerance);
    if (!circular)
      crossed |= ((rest.y < bed) ^ (b < bed)) & (abs4(b - bed) * sea->steepness > tolerance);
    mask4 done =
        newton_converged(sea, least, shift, sqrt4(dot3x4(step, step)), tolerance) & ~crossed;
    if (!all4(done) && steps < NEWTON_MAX_STEPS) continue;

    f32x4 rise = within_water(sea, b, circular) - within_water(sea, rest.y, circular);
    f32x4 lift = f.lift + f.lift_slope.y * keep4(done, rise);
    if (circular)
      lift = min4(splat(0), lift);
    else
      lift += keep4(done, f.lift_slope.x * step.x + f.lift_slope.z * step.z);
    lift = max4((1 - LEAST_GRAVITY) * b, lift);
    /* In the air the pressure goes on at its gradient at the surface, where the water's downward
     * acceleration is known. An edge is then cut where the surface really crosses it. */
    f32x4 above = b * min4(splat(1 - LEAST_GRAVITY), f.fall);
    return (sea_water){pick4(b < 0, lift, above) - u->y, f.velocity};
  }
}

static sea_motion motion_of(const plimsoll_sea *sea, const float *phases, vec3x4 rest) {
  sea_motion m = {0};
  f32x4 b = within_water(sea, rest.y, false);
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    f32x4 sine, cosine;
    sincospi4(w->kx * rest.x + w->kz * rest.z + phases[i], &sine, &cosine);
    profile p = profile_of(sea, w, b, sea->circular);
    vec3x4 speed = {(w->omega * w->ax) * p.across, (w->omega * w->a) * p.up,
                    (w->omega * w->az) * p.across};
    m.velocity = add3x4(m.velocity, (vec3x4){speed.x * sine, -speed.y * cosine, speed.z * sine});
    vec3x4 outward = {speed.x * cosine, speed.y * sine, speed.z * cosine};
    m.acceleration = sub3x4(m.acceleration, scale3x4(outward, splat(w->omega)));
  }
  return m;
}

/* Fills whichever of `water` and `motion` is not NULL. */
static void query(const plimsoll_sea *sea, const sea_points *points, float elapsed,
                  sea_guess *guesses, sea_water *water, sea_motion *motion) {
  float phases[SEA_MAX_COMPONENTS];
  for (uint32_t i = 0; i < sea->count; i++) {
    phases[i] = phase_at(&sea->terms[i], points->time, points->origin.x, points->origin.z);
  }
  float tolerance = fminf(points->tolerance, 2e-4f * sea->reach);
  f32x4 rate = splat(elapsed > 0 ? 1 / elapsed : 0);
  for (uint32_t g = 0; g < points->groups; g++) {
    vec3x4 point = points->offsets[g];
    point.y += (float)points->origin.y;
    sea_guess *guess = &guesses[g];
    vec3x4 u = within_reach(sea, add3x4(guess->rest, scale3x4(guess->rate, splat(elapsed))));
    sea_water found = sea->circular ? solve_water(sea, phases, point, tolerance, &u, true)
                                    : solve_water(sea, phases, point, tolerance, &u, false);
    if (water)
      water[g] = found;
    else
      motion[g] = motion_of(sea, phases, add3x4(point, u));
    *guess = (sea_guess){u, scale3x4(sub3x4(u, guess->rest), rate)};
  }
}

void sea_water_at(const plimsoll_sea *sea, const sea_points *points, float elapsed,
                  sea_guess *guesses, sea_water *water) {
  if (sea->reach == 0)
    memset(water, 0, points->groups * sizeof *water);
  else
    query(sea, points, elapsed, guesses, water, NULL);
}

void sea_motion_at(const plimsoll_sea *sea, const sea_points *points, float elapsed,
                   sea_guess *guesses, sea_motion *out) {
  if (sea->reach == 0)
    memset(out, 0, points->groups * sizeof *out);
  else
    query(sea, points, elapsed, guesses, NULL, out);
}
