/* Pressure and velocity at a world point: the displacement, inverted in three dimensions.
 *
 * The water that rests at level b moves on orbits scaled by e = exp(k b), at the pressure
 *   p / (rho g) = -b + sum (k a^2 / 2) (e^2 - 1),
 * which is exact for one wave (Gerstner, 1802). Above the surface e stays 1, so b is the height
 * over it there. */
#include "sea/components.h"

/* The least share of gravity that pressure grows with. It matters only in a folding sea. */
#define LEAST_GRAVITY 0.1f

typedef struct flow {
  vec3x4 displacement, velocity;
  f32x4 xx, xz, zz, xy, zy; /* derivatives of the displacement; yy = -xx - zz */
  f32x4 lift, lift_slope;   /* the sum in the pressure, and its derivative by b */
} flow;

KERNEL flow flow_of(const plimsoll_sea *sea, const float *phases, vec3x4 rest) {
  flow f = {0};
  f32x4 depth = min4(splat(0), rest.y);
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    f32x4 sine, cosine;
    sincospi4(w->kx * rest.x + w->kz * rest.z + phases[i], &sine, &cosine);
    f32x4 fade = exp2_negative4(w->decay * depth);
    sine *= fade;
    cosine *= fade;
    f.displacement.x += w->ax * cosine;
    f.displacement.y += w->a * sine;
    f.displacement.z += w->az * cosine;
    f.xx -= w->sxx * sine;
    f.xz -= w->sxz * sine;
    f.zz -= w->szz * sine;
    f.xy += w->sx * cosine;
    f.zy += w->sz * cosine;
    f32x4 forward = w->omega * sine;
    f.velocity.x += w->ax * forward;
    f.velocity.y -= (w->omega * w->a) * cosine;
    f.velocity.z += w->az * forward;
    f.lift += w->setdown * (fade * fade - 1);
    f.lift_slope += w->ss * (fade * fade);
  }
  return f;
}

/* Solves (J + shift I) step = -residual by Cramer's rule. In the air nothing depends on b. */
KERNEL vec3x4 newton_step(const flow *f, mask4 wet, f32x4 shift, vec3x4 residual) {
  f32x4 one = 1 + shift;
  vec3x4 by_x = {one + f->xx, f->xy, f->xz};
  vec3x4 by_b = {keep4(wet, f->xy), one - keep4(wet, f->xx + f->zz), keep4(wet, f->zy)};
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
                             float tolerance, vec3x4 *u) {
  for (int steps = 1;; steps++) {
    vec3x4 rest = add3x4(point, *u);
    flow f = flow_of(sea, phases, rest);
    mask4 wet = rest.y < 0;
    vec3x4 residual = add3x4(*u, f.displacement);
    /* The least eigenvalue of the Jacobian: exact for one wave, and an estimate for several. */
    f32x4 yy = -f.xx - f.zz;
    f32x4 least = 1 - sqrt4(0.5f * (f.xx * f.xx + yy * yy + f.zz * f.zz) + f.xz * f.xz +
                            f.xy * f.xy + f.zy * f.zy);
    f32x4 shift = newton_shift(sea, least, sqrt4(dot3x4(residual, residual)));
    vec3x4 step = newton_step(&f, wet, shift, residual);
    *u = within_reach(sea, add3x4(*u, step));

    /* The part of a step that lies across the surface used the wrong Jacobian. */
    f32x4 b = point.y + u->y;
    mask4 crossed = (wet ^ (b < 0)) & (abs4(b) * sea->steepness > tolerance);
    mask4 done =
        newton_converged(sea, least, shift, sqrt4(dot3x4(step, step)), tolerance) & ~crossed;
    if (!all4(done) && steps < NEWTON_MAX_STEPS) continue;

    f32x4 lift = f.lift + f.lift_slope * keep4(done, min4(splat(0), b) - min4(splat(0), rest.y));
    lift = max4((1 - LEAST_GRAVITY) * b, min4(splat(0), lift));
    /* In the air the pressure goes on at its gradient at the surface, where the water's downward
     * acceleration is g yy. An edge is then cut where the surface really crosses it. */
    f32x4 above = b * min4(splat(1 - LEAST_GRAVITY), yy);
    return (sea_water){pick4(b < 0, lift, above) - u->y, f.velocity};
  }
}

static sea_motion motion_of(const plimsoll_sea *sea, const float *phases, vec3x4 rest) {
  sea_motion m = {0};
  f32x4 depth = min4(splat(0), rest.y);
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    f32x4 sine, cosine;
    sincospi4(w->kx * rest.x + w->kz * rest.z + phases[i], &sine, &cosine);
    f32x4 rate = w->omega * exp2_negative4(w->decay * depth);
    sine *= rate;
    cosine *= rate;
    m.velocity = add3x4(m.velocity, (vec3x4){w->ax * sine, -w->a * cosine, w->az * sine});
    vec3x4 outward = {w->ax * cosine, w->a * sine, w->az * cosine};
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
    sea_water found = solve_water(sea, phases, point, tolerance, &u);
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
