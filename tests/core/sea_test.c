#include "sea/sea.h"

#include "check.h"

static void polynomials_match_libm(void) {
  for (int i = -4000; i <= 4000; i++) {
    float x = (float)i * 0.00731f;
    f32x4 sine, cosine;
    sincospi4(splat(x), &sine, &cosine);
    CHECK_NEAR(sine[0], sin(PI * x), 1e-6);
    CHECK_NEAR(cosine[0], cos(PI * x), 1e-6);
    CHECK_NEAR(exp2_negative4(splat(-fabsf(x)))[0] / exp2(-fabs((double)x)), 1, 5e-7);
  }
}

/* Carries rest points forward by Gerstner's formula, and asks for the height where they land. */
static void heights_invert_a_nearly_breaking_wave(void) {
  enum { COUNT = 203 };
  plimsoll_sea *sea = plimsoll_sea_create(&(plimsoll_wave){20, 0.95, 0, 0}, 1, 9.81);
  double k = 2 * PI / 20, a = 0.95 / k, xz[COUNT][2], expected[COUNT], heights[COUNT];
  for (int tick = 0; tick < 3; tick++) {
    for (int i = 0; i < COUNT; i++) {
      double rest = i * 0.77, phase = k * rest - sqrt(9.81 * k) * tick / 60;
      xz[i][0] = rest + a * cos(phase);
      xz[i][1] = i;
      expected[i] = a * sin(phase);
    }
    CHECK(plimsoll_sea_heights(sea, tick / 60.0, xz[0], COUNT, heights) == PLIMSOLL_OK);
    for (int i = 0; i < COUNT; i++) CHECK_NEAR(heights[i], expected[i], 1e-4);
  }
  plimsoll_sea_destroy(sea);
}

static sea_motion motion_at(const plimsoll_sea *sea, double time, dvec3 point) {
  const vec3x4 offset = {0};
  sea_guess guess = {0};
  sea_motion motion;
  /* A solve gives the motion before its last step, so the second starts from the answer. */
  for (int pass = 0; pass < 2; pass++)
    sea_motion_at(sea, &(sea_points){time, point, &offset, 1, 1e-6f, &(wake_view){0}}, 0, &guess,
                  &motion);
  return motion;
}

static dvec3 first_lane(vec3x4 v) { return dvec(v.x[0], v.y[0], v.z[0]); }

static void acceleration_is_the_change_of_velocity_along_the_flow(double depth) {
  const plimsoll_wave waves[] = {{30, 0.15, 20, 0}, {11, 0.2, -70, 40}};
  plimsoll_sea_def def = plimsoll_default_sea_def();
  def.waves = waves;
  def.count = 2;
  def.depth = depth;
  plimsoll_sea *sea = plimsoll_sea_create_from(&def);
  CHECK(plimsoll_sea_depth(sea, 5, 7) == depth);
  const double dt = 0.01;
  for (int i = 0; i < 50; i++) {
    dvec3 point = dvec(1.3 * i, -1.2 - 0.05 * i, 0.7 * i);
    sea_motion now = motion_at(sea, 3, point);
    dvec3 moved = dscale(first_lane(now.velocity), dt);
    dvec3 change = dsub(first_lane(motion_at(sea, 3 + dt, dadd(point, moved)).velocity),
                        first_lane(motion_at(sea, 3 - dt, dsub(point, moved)).velocity));
    CHECK_NEAR(dnorm(dsub(dscale(change, 0.5 / dt), first_lane(now.acceleration))), 0, 0.002);
  }
  plimsoll_sea_destroy(sea);
}

static void the_longest_chord_strays_by_what_is_allowed(void) {
  const plimsoll_wave waves[] = {{2 * PI / 0.1, 0.1, 0, 0}, {2 * PI / 10, 0.1, 0, 0}};
  plimsoll_sea *sea = plimsoll_sea_create(waves, 2, 9.81);
  /* The amplitudes are 1 and 0.01. The short wave is lost altogether in the first case. */
  CHECK_NEAR(sea_longest_chord(sea, 1, 0.03), sqrt(8 * 0.02 / 0.01), 1e-9);
  CHECK_NEAR(sea_longest_chord(sea, 0.001, 1), sqrt(8 * 0.00101 / 1.01), 1e-9);
  CHECK(isinf(sea_longest_chord(sea, 1, 2)));
  plimsoll_sea_destroy(sea);
}

static void bad_input_is_refused(void) {
  CHECK(!plimsoll_sea_create(&(plimsoll_wave){0, 0.1, 0, 0}, 1, 9.81));
  CHECK(!plimsoll_sea_create(&(plimsoll_wave){10, NAN, 0, 0}, 1, 9.81));
  CHECK(!plimsoll_sea_create(NULL, 1, 9.81));
  CHECK(!plimsoll_sea_create_from(NULL));
  CHECK(!plimsoll_sea_create_from(&(plimsoll_sea_def){.gravity = 9.81, .depth = 0}));
  CHECK(!plimsoll_sea_create_from(&(plimsoll_sea_def){.gravity = 9.81, .depth = NAN}));
  plimsoll_sea *calm = plimsoll_sea_create(NULL, 0, 9.81);
  double height;
  CHECK(plimsoll_sea_heights(calm, 0, (double[]){0, INFINITY}, 1, &height) ==
        PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_sea_destroy(calm);
}

static void rapid_blends_never_overflow_the_table(void) {
  plimsoll_sea *sea = plimsoll_sea_create(NULL, 0, 9.81);
  plimsoll_wave waves[PLIMSOLL_MAX_WAVES];
  plimsoll_wave_row rows[SEA_MAX_COMPONENTS];
  for (int i = 0; i < 20; i++) {
    for (int w = 0; w < PLIMSOLL_MAX_WAVES; w++) waves[w] = (plimsoll_wave){5 + w + i, 0.01, w, 0};
    sea_update(sea, i * 0.1);
    plimsoll_sea_def def = plimsoll_default_sea_def();
    def.waves = waves;
    def.count = i % 2 ? PLIMSOLL_MAX_WAVES : 1;
    CHECK(sea_set(sea, &def, i * 0.1, 5) == PLIMSOLL_OK);
    CHECK(plimsoll_draw_waves(sea, i * 0.1, 0, 0, rows) <= SEA_MAX_COMPONENTS);
  }
  sea_update(sea, 10);
  /* Four standard deviations of 64 waves of 0.01. */
  CHECK_NEAR(sea_steepness(sea), 4 * sqrt(64 * 0.01 * 0.01 / 2), 1e-5);
  plimsoll_sea_destroy(sea);
}

/* Returns how many of 600 queries along a circle were carried forward. The points go round at
 * 1 m/s, and the water moves at up to 1.1 m/s. */
static int carried_water_stays_within(float leeway) {
  const plimsoll_wave waves[] = {{30, 0.08, 20, 0}, {11, 0.1, -70, 40}, {4, 0.05, 130, 10}};
  plimsoll_sea *sea = plimsoll_sea_create(waves, 3, 9.81);
  const vec3x4 offsets = {{0, 1, -1, 2}, {0.5f, 0, -0.5f, -2}, {0, 2, 1, -1}};
  sea_guess guess = {0};
  sea_trend trend = {0};
  sea_water water = {0}, exact;
  int carried = 0;
  for (int tick = 0; tick < 600; tick++) {
    double time = tick / 60.0;
    const sea_points points = {
        time, dvec(4 * cos(time / 4), 0, 4 * sin(time / 4)), &offsets, 1, 1e-5f, &(wake_view){0}};
    sea_water_along(sea, &points, tick ? 1.0f / 60 : 0, &guess, &water,
                    &(sea_track){&trend, leeway, 2.1f});
    sea_water_at(sea, &points, 0, &(sea_guess){0}, &exact);
    for (int lane = 0; lane < LANES; lane++)
      CHECK_NEAR(water.level[lane], exact.level[lane], leeway);
    carried += trend.age > 0;
  }
  plimsoll_sea_destroy(sea);
  return carried;
}

int main(void) {
  CHECK(carried_water_stays_within(0.0028f) == 299);
  CHECK(carried_water_stays_within(0.0005f) == 0);
  polynomials_match_libm();
  heights_invert_a_nearly_breaking_wave();
  acceleration_is_the_change_of_velocity_along_the_flow(INFINITY);
  acceleration_is_the_change_of_velocity_along_the_flow(4);
  the_longest_chord_strays_by_what_is_allowed();
  bad_input_is_refused();
  rapid_blends_never_overflow_the_table();
  return failures > 0;
}
