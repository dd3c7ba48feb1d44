// build: warm
#include "world/flow/fluid.h"

void fluid_sample(const ambient *a, const sea_points *points, float elapsed, sea_guess *guesses,
                  sea_water *water, const sea_track *track) {
  if (!a->sheltered) {
    sea_water_along(a->around->sea, points, elapsed, guesses, water, track);
    return;
  }
  for (uint32_t g = 0; g < points->groups; g++)
    water[g] = (sea_water){splat((float)a->level), splat3x4(to_floats(a->velocity).raw)};
}

fluid_point fluid_at(const ambient *a, const rigid_body *b, dvec3 arm, double time, double elapsed,
                     sea_guess *guess) {
  if (elapsed == 0) *guess = (sea_guess){0};
  const vec3x4 offset = splat3x4(to_floats(arm).raw);
  const sea_points point = points_round(a, b, time, &offset, 1, 1e-3);
  sea_water water;
  fluid_sample(a, &point, (float)elapsed, guess, &water, NULL);
  const fluid here = a->sheltered ? ambient_fluid(a) : stratum_at(a->around, b->position.y + arm.y);
  return (fluid_point){here, water.level[0] - b->position.y - arm.y,
                       dvec(water.velocity.x[0], water.velocity.y[0], water.velocity.z[0])};
}

void fluid_motion(const ambient *a, const sea_points *points, float elapsed, sea_guess *guesses,
                  sea_motion *motion) {
  if (!a->sheltered) {
    sea_motion_at(a->around->sea, points, elapsed, guesses, motion);
    return;
  }
  for (uint32_t g = 0; g < points->groups; g++)
    motion[g] = (sea_motion){.velocity = splat3x4(to_floats(a->velocity).raw)};
}

void fluid_surface(const ambient *a, const sea_points *points, sea_water *water) {
  if (!a->sheltered) {
    sea_surface_over(a->around->sea, points, water);
    return;
  }
  for (uint32_t g = 0; g < points->groups; g++) water[g].level = splat((float)a->level);
}

vec3x4 fluid_wake_velocity(const ambient *a, double time, dvec3 rest, vec3x4 offsets) {
  const double x[LANES] = {rest.x, rest.x, rest.x, rest.x},
               z[LANES] = {rest.z, rest.z, rest.z, rest.z};
  offsets.y += (float)rest.y;
  return wakes_at(a->around->wakes, &a->wakes, time, x, z, offsets).velocity;
}
