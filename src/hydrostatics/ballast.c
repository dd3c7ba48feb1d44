/* The ballast that rights a body. */
#include "hull/weight.h"
#include "hydrostatics/figures.h"
#include "math/crossing.h"

/* It aims at this GM, as a share of the beam. */
#define WANTED_GM 0.03
/* As shares of the hull's height: how far inside its bottom it goes, and the freeboard left. */
#define ABOVE_KEEL 0.04
#define LEAST_FREEBOARD 0.02
/* The cosine of the greatest tilt that needs none, 2.5 degrees. */
#define UPRIGHT 0.99905

/* To two significant figures. Powers of ten are exact, where their reciprocals are not. */
static double round_mass(double mass) {
  double times = 1, over = 1;
  while (mass * times < 10) times *= 10;
  while (mass / over >= 100) over *= 10;
  return floor(mass * times / over + 0.5) * over / times;
}

/* The lowest stretch inside a hull of the upright line through a point, in mesh axes. Its `high` is
 * INFINITY if the line misses. */
static span lowest_inside(const plimsoll_hull *hull, dvec3 point) {
  span inside = {INFINITY, INFINITY};
  for (uint32_t t = 0; t < hull->triangle_count; t++) {
    dvec3 corners[3];
    for (int i = 0; i < 3; i++)
      corners[i] = dadd(hull->solid.centroid, hull_point(hull, hull->indices[3 * t + i]));
    const vertical_hit hit = vertical_hit_of(corners, point);
    if (hit.sign < 0) inside.low = lesser(inside.low, hit.y);
    if (hit.sign > 0) inside.high = lesser(inside.high, hit.y);
  }
  return inside;
}

static attitude upright_with(const afloat *a, double mass, dvec3 position) {
  const weight both[] = {afloat_weight(a), {.mass = mass, .center = position}};
  const vessel v = afloat_vessel(a, weights_combine(both, 2));
  return vessel_float(&v, glms_quat_identity(), false, false);
}

static dvec3 size_of(const afloat *a) {
  const plimsoll_solid *solid = &a->body->hull->detail;
  return dsub(dload(solid->bounds[1]), dload(solid->bounds[0]));
}

/* Where a mass just inside the bottom levels the body, which floats as `at` with it. Its y is
 * INFINITY if the hull is not there, or is too thin. */
static dvec3 levelling_place(const afloat *a, double mass, const attitude *at) {
  const weight own = afloat_weight(a);
  /* Moving the ballast sideways brings G over B. */
  const double water = at->balance.loose.volume * a->water_density * cube(a->body->scale);
  const dvec3 arm = dvec(at->balance.arm.x, 0, at->balance.arm.z);
  dvec3 position = dadd(own.center, dscale(arm, (own.mass + mass + water) / mass));
  const span inside = lowest_inside(hull_outer(a->body->hull), position);
  const double clearance = ABOVE_KEEL * size_of(a).y;
  const bool fits = inside.high < INFINITY && inside.high - inside.low >= 2 * clearance;
  position.y = fits ? inside.low + clearance : INFINITY;
  return position;
}

plimsoll_ballast figures_place_ballast(const afloat *a, double mass) {
  const attitude at = upright_with(a, mass, afloat_weight(a).center);
  dvec3 position = levelling_place(a, mass, &at);
  if (position.y == INFINITY) position.y = a->body->hull->detail.bounds[0][1];
  return (plimsoll_ballast){mass, {position.x, position.y, position.z}};
}

plimsoll_ballast figures_suggest_ballast(const afloat *a) {
  const weight own = afloat_weight(a);
  const vessel bare = afloat_vessel(a, own);
  const attitude level = vessel_float(&bare, glms_quat_identity(), false, false);
  const attitude rest = vessel_rest(&bare, glms_quat_identity(), true, true);
  const bool upright = up_of(rest.rotation).y > UPRIGHT && rest.swamped == level.swamped;
  if (!level.floats || level.awash || (upright && balance_stiffness(&level.balance).roll > 0))
    return (plimsoll_ballast){0};

  const dvec3 size = size_of(a);
  /* From half a per cent of its mass to 100,000 times it, in steps of 6%. */
  double share = 0.005;
  while (share < 1e5) {
    const double mass = round_mass(share * own.mass);
    share *= 1.06;
    attitude at = upright_with(a, mass, own.center);
    if (!at.floats || at.swamped != level.swamped || at.freeboard < LEAST_FREEBOARD * size.y) break;
    const dvec3 position = levelling_place(a, mass, &at);
    if (position.y == INFINITY) continue;
    at = upright_with(a, mass, position);
    if (weakest_of(balance_stiffness(&at.balance)) >= WANTED_GM * lesser(size.x, size.z))
      return (plimsoll_ballast){mass, {position.x, position.y, position.z}};
  }
  return (plimsoll_ballast){.mass = INFINITY};
}
