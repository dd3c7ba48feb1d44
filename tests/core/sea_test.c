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

static void bad_input_is_refused(void) {
  CHECK(!plimsoll_sea_create(&(plimsoll_wave){0, 0.1, 0, 0}, 1, 9.81));
  CHECK(!plimsoll_sea_create(&(plimsoll_wave){10, NAN, 0, 0}, 1, 9.81));
  CHECK(!plimsoll_sea_create(NULL, 1, 9.81));
  plimsoll_sea *calm = plimsoll_sea_create(NULL, 0, 9.81);
  double height;
  CHECK(plimsoll_sea_heights(calm, 0, (double[]){0, INFINITY}, 1, &height) ==
        PLIMSOLL_INVALID_ARGUMENT);
  plimsoll_sea_destroy(calm);
}

static void rapid_blends_never_overflow_the_table(void) {
  plimsoll_sea *sea = plimsoll_sea_create(NULL, 0, 9.81);
  plimsoll_wave waves[PLIMSOLL_MAX_WAVES];
  sea_row rows[SEA_MAX_COMPONENTS];
  for (int i = 0; i < 20; i++) {
    for (int w = 0; w < PLIMSOLL_MAX_WAVES; w++) waves[w] = (plimsoll_wave){5 + w + i, 0.01, w, 0};
    sea_update(sea, i * 0.1);
    CHECK(sea_set(sea, waves, i % 2 ? PLIMSOLL_MAX_WAVES : 1, 9.81, i * 0.1, 5) == PLIMSOLL_OK);
    CHECK(sea_rows(sea, i * 0.1, 0, 0, rows) <= SEA_MAX_COMPONENTS);
  }
  sea_update(sea, 10);
  CHECK_NEAR(sea_steepness(sea), 0.64, 1e-5);
  plimsoll_sea_destroy(sea);
}

int main(void) {
  polynomials_match_libm();
  heights_invert_a_nearly_breaking_wave();
  bad_input_is_refused();
  rapid_blends_never_overflow_the_table();
  return failures > 0;
}
