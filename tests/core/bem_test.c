/* The panel solve alone, at frequencies that no body has asked for. */
#include "radiation/bem/bem.h"

#include "harbour.h"

static void solve(bem *s) {
  while (s->stage != BEM_SOLVED) bem_step(s);
}

static hull_pose pose_of(const plimsoll_hull *hull, double level) {
  return (hull_pose){.hull = hull, .turn = glms_mat3_identity(), .level = level};
}

/* Lamb: half of the water that it displaces. */
static void a_deep_sphere_carries_half_its_volume(bem *s, const plimsoll_hull *sphere) {
  const hull_pose pose = pose_of(sphere, INFINITY);
  bem_begin(s, &pose, 0);
  solve(s);
  const bem_coefficients found = bem_integrate(s);
  for (int i = 0; i < 3; i++) {
    CHECK_NEAR(found.added_mass[i][i] * cube(sphere->radius), 2 * PI / 3, 0.05);
    CHECK_NEAR(found.damping[i][i], 0, 0);
  }
}

/* Capytaine 2.3.1, as in tests/validation/data/heaving-sphere.json: a radius of 1 m in sea water.
 * It has six times our panels, which shows in the last row, well past the natural frequency. */
static void a_half_sunk_sphere_has_capytaines_coefficients(bem *s, const plimsoll_hull *sphere) {
  static const struct {
    double wavelength, added_mass, damping, tolerance;
  } ROWS[] = {{50, 1823.65, 509.195, 0.03},
              {15, 1361.57, 1489.99, 0.03},
              {8, 1018.84, 1749.35, 0.03},
              {4, 833.594, 1276.36, 0.06}};
  const double radius = sphere->radius, mass = 1025 * cube(radius);
  const hull_pose pose = pose_of(sphere, 0);
  for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++) {
    const double wavenumber = 2 * PI / ROWS[i].wavelength * radius;
    if (i == 0)
      bem_begin(s, &pose, wavenumber);
    else
      bem_retune(s, wavenumber);
    solve(s);
    const bem_coefficients found = bem_integrate(s);
    CHECK_NEAR(found.added_mass[1][1] * mass / ROWS[i].added_mass, 1, ROWS[i].tolerance);
    CHECK_NEAR(found.damping[1][1] * mass * sqrt(9.81 / radius) / ROWS[i].damping, 1,
               ROWS[i].tolerance);
  }
}

static void an_answer_does_not_depend_on_what_was_solved_before(bem *s,
                                                                const plimsoll_hull *sphere) {
  const hull_pose pose = pose_of(sphere, 0.2);
  bem_begin(s, &pose, 0.7);
  solve(s);
  const bem_coefficients first = bem_integrate(s);
  bem_begin(s, &pose, 2);
  solve(s);
  bem_retune(s, 0.7);
  solve(s);
  const bem_coefficients again = bem_integrate(s);
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++)
      CHECK(again.added_mass[i][j] == first.added_mass[i][j] &&
            again.damping[i][j] == first.damping[i][j]);
  }
}

int main(void) {
  harbour h = harbour_open();
  const plimsoll_hull *sphere = body_of_shape(&h, PLIMSOLL_SHAPE_SPHERE, 1, 1, 1).hull;
  bem *s = calloc_vectors(1, sizeof *s);
  a_deep_sphere_carries_half_its_volume(s, sphere);
  a_half_sunk_sphere_has_capytaines_coefficients(s, sphere);
  an_answer_does_not_depend_on_what_was_solved_before(s, sphere);
  free(s);
  harbour_close(&h);
  return failures > 0;
}
