#include "hydrostatics/stability.h"

enum { STARTS = 2 * PLIMSOLL_MAX_POSES };
/* In hull radii. Rounding hides a righting arm under the first, and an energy under the second. */
#define LEAST_ARM 1e-7
#define LEAST_RISE 2e-6
/* In hull radii. A waterplane at the very top is measured this far under it, clear of rounding. */
#define UNDER_TOP 4e-6
/* The share by which a mass that is typed in may miss a hull's whole displacement. */
#define ROUNDING 1e-4
/* The share of a hollow under which a pocket of air, or a loss from one, is of no account. */
#define LEAST_POCKET 0.02

/* The hollows that the sea has got into. */
typedef struct swamping {
  bool in[MAX_HOLLOWS];
  plimsoll_hull *spaces[MAX_HOLLOWS];
  int count;
  bool plugged[MAX_HOLLOWS];
  double water[MAX_HOLLOWS];
  versors start;
} swamping;

static swamping swamping_from(const vessel *v, versors start) {
  swamping sea = {.start = start};
  for (int i = 0; i < v->hull->hollow_count; i++) sea.water[i] = v->water[i];
  return sea;
}

static pools pools_of(const vessel *v, const swamping *sea) {
  return (pools){v->hull, sea->water, sea->in, sea->plugged};
}

/* The water that has to be in a hollow to cover its whole rim, at an attitude. */
static double water_to_plug(const vessel *v, const pools *water, int index, versors rotation) {
  const double sill = rim_heights(water, index, rotation, v->center).high;
  return hull_cut(v->hull->hollows[index].space, rotation, v->center, sill).under.volume;
}

/* Lets the sea into each hollow whose rim it is over, and returns whether any more came in. */
static bool swamp(const vessel *v, attitude *a, swamping *sea) {
  const pools water = pools_of(v, sea);
  bool more = false;
  const flotation *f = &a->balance.flotation;
  double brim = f->top;
  for (int i = 0; i < v->hull->hollow_count; i++) {
    const hollow *h = &v->hull->hollows[i];
    if (sea->in[i] || (h->space == v->hull && !v->open)) continue;
    const span rim = rim_heights(&water, i, a->rotation, v->center);
    if (rim.low == INFINITY || (a->floats && rim.low > f->level)) {
      brim = lesser(brim, rim.low);
      a->holds_air = true;
      continue;
    }
    if (v->traps_air && a->floats && rim.high < f->level) {
      const double least = LEAST_POCKET * h->space->solid.volume;
      const double plug = greater(water_to_plug(v, &water, i, sea->start),
                                  water_to_plug(v, &water, i, a->rotation));
      if (greater(plug, sea->water[i]) < h->space->solid.volume - least) {
        more |= !sea->plugged[i] || plug > sea->water[i] + least;
        sea->water[i] = greater(plug, sea->water[i]);
        sea->plugged[i] = a->traps_air = true;
        continue;
      }
    }
    sea->in[i] = more = true;
    sea->spaces[sea->count++] = h->space;
  }
  a->swamped = sea->count > 0;
  a->freeboard = a->floats && !a->awash ? brim - f->level : 0;
  return more;
}

static loading loading_of(const vessel *v, const swamping *sea) {
  return (loading){.center = v->center,
                   .volume = v->volume,
                   .flooded = sea->spaces,
                   .flooded_count = sea->count};
}

/* The whole hull under water, with the slice just under its top as the waterplane. */
static flotation immerse_to_top(const vessel *v, versors rotation, const loading *weight,
                                double top) {
  const double sliver = UNDER_TOP * v->hull->radius;
  flotation f = hull_immerse(hull_outer(v->hull), rotation, weight, top - sliver);
  const double more = f.area * sliver, volume = f.under.volume + more;
  if (more > 0) {
    dvec3 towards = dsub(dvec(f.x, top, f.z), f.under.center);
    f.under = (displacement){volume, dadd(f.under.center, dscale(towards, more / volume))};
  }
  return f;
}

/* Whether the hull ends in a level top that a capped opening reaches, as its wetted part does. */
static bool has_level_cap(const vessel *v, versors rotation, const flotation *at_top) {
  const plimsoll_hull *hull = v->hull;
  const hollow *caps = hull->hollow_count > 0 ? &hull->hollows[hull->hollow_count - 1] : NULL;
  return caps && caps->space == hull &&
         rim_heights(&(pools){.hull = hull}, hull->hollow_count - 1, rotation, v->center).high >
             at_top->level &&
         at_top->area * (at_top->top - at_top->bottom) > 1e-3 * at_top->under.volume;
}

/* The wetted part of a hull, at its whole displacement, floats with its cap as the waterplane. That
 * displacement is the file's or the simplified hull's. */
static void float_at_cap(const vessel *v, attitude *a, const loading *weight) {
  plimsoll_hull *outer = hull_outer(v->hull);
  balance *b = &a->balance;
  double capacity = hull_capacity(outer, weight), excess = b->weight - capacity;
  double lost = v->hull->detail.volume - v->hull->solid.volume;
  if (excess < -ROUNDING * capacity || excess > greater(0, lost) + ROUNDING * capacity) return;
  flotation f = immerse_to_top(v, a->rotation, weight, b->flotation.top);
  if (!has_level_cap(v, a->rotation, &f)) return;
  *b = balance_of(f, b->loose, b->weight);
  a->floats = a->awash = true;
}

attitude vessel_float(const vessel *v, versors rotation, bool rolls, bool pitches) {
  plimsoll_hull *outer = hull_outer(v->hull);
  swamping sea = swamping_from(v, rotation);
  const pools water = pools_of(v, &sea);
  for (;;) {
    const loading weight = loading_of(v, &sea);
    attitude a = {.rotation = rotation};
    a.balance = hull_settle(outer, &a.rotation, &weight,
                            (settling){rolls, pitches, LEAST_ARM * outer->radius, &water});
    a.floats = a.balance.weight < hull_capacity(outer, &weight);
    float_at_cap(v, &a, &weight);
    if (swamp(v, &a, &sea)) continue;
    if (!a.floats) a.balance.flotation.level = a.balance.flotation.top;
    return a;
  }
}

attitude vessel_rest(const vessel *v, versors rotation, bool rolls, bool pitches) {
  const attitude a = vessel_float(v, rotation, rolls, pitches);
  if (weakest_of(balance_stiffness(&a.balance)) >= 0 || a.awash) return a;
  const versors nudge = glms_quat_init(rolls ? 0.01f : 0, 0, pitches ? 0.007f : 0, 1);
  return vessel_float(v, glms_quat_mul(glms_quat_normalize(nudge), a.rotation), rolls, pitches);
}

attitude vessel_hold(const vessel *v, double draft) {
  plimsoll_hull *outer = hull_outer(v->hull);
  const versors upright = glms_quat_identity();
  const span extent = hull_extent(outer, upright, v->center);
  const bool awash = fabs(extent.low + draft - extent.high) < UNDER_TOP * v->hull->radius;
  const double level = lesser(extent.low + draft, extent.high + outer->radius);
  swamping sea = swamping_from(v, upright);
  const pools water = pools_of(v, &sea);
  for (;;) {
    const loading weight = loading_of(v, &sea);
    flotation f = awash ? immerse_to_top(v, upright, &weight, extent.high)
                        : hull_immerse(outer, upright, &weight, level);
    if (f.under.volume <= 0) f.under = (displacement){0, dvec(f.under.center.x, extent.low, 0)};
    /* The body is taken to weigh whatever, with its loose water, floats it here. */
    const loose_water loose = loose_water_at(&water, upright, v->center);
    attitude a = {.rotation = upright,
                  .balance = balance_of(f, loose, greater(f.under.volume, loose.volume)),
                  .floats = awash || level < extent.high,
                  .awash = awash};
    if (!swamp(v, &a, &sea)) return a;
  }
}

/* The shortest turn that takes a direction in mesh axes to straight up. */
static versors raising(vec3s up) {
  if (up.y < -0.9999999f) return glms_quat_init(1, 0, 0, 0);
  float w = up.y > 0 ? 1 + up.y : (up.x * up.x + up.z * up.z) / (1 - up.y);
  return glms_quat_normalize(glms_quat_init(-up.z, 0, up.x, w));
}

static double energy_of(const attitude *a) { return -a->balance.arm.y; }

/* The facets of a round hull leave ripples in the energy, which are no poses of their own. */
static double ripple_of(const vessel *v) {
  double thickness = v->hull->solid.volume / v->hull->solid.area;
  return LEAST_RISE * v->hull->radius + (v->hull->triangle_count > 100 ? 1e-3 * thickness : 0);
}

/* Whether two balances are the same one, or are joined by level ground. */
static bool joined(const vessel *v, const attitude *a, const attitude *b) {
  vec3s from = up_of(a->rotation), to = up_of(b->rotation);
  float apart = glms_vec3_distance(from, to);
  if (apart < 0.02f) return true;
  double ripple = ripple_of(v);
  if (apart > 1.9f || fabs(energy_of(a) - energy_of(b)) > ripple) return false;
  for (int i = 1; i < 4; i++) {
    vec3s between = glms_vec3_normalize(glms_vec3_lerp(from, to, 0.27f * (float)i));
    attitude c = vessel_float(v, raising(between), false, false);
    if (energy_of(&c) - greater(energy_of(a), energy_of(b)) > ripple) return false;
  }
  return true;
}

/* Dry before swamped, then by energy, and the nearer to upright of two that are alike. */
static bool comes_before(const vessel *v, const attitude *a, const attitude *b) {
  if (a->swamped != b->swamped) return b->swamped;
  double lower = energy_of(b) - energy_of(a);
  if (fabs(lower) > LEAST_RISE * v->hull->radius) return lower > 0;
  return up_of(a->rotation).y > up_of(b->rotation).y + 1e-4f;
}

int vessel_poses(const vessel *v, attitude out[PLIMSOLL_MAX_POSES]) {
  attitude found[STARTS];
  int count = 0, kept = 0;
  /* Descents from upright, and from a Fibonacci spiral of directions. */
  for (int i = 0; i < STARTS; i++) {
    double y = i ? 1 - (2 * i - 1.0) / (STARTS - 1) : 1, across = sqrt(1 - y * y);
    vec3s up = to_floats(dvec(across * cos(2.399963 * i), y, across * sin(2.399963 * i)));
    attitude a = vessel_float(v, raising(up), true, true);
    /* A nudge finds the way down from a balance that is flat only to second order. */
    attitude b = vessel_float(
        v, glms_quat_mul(glms_quat_init(0.03f, 0, 0.02f, 0.99935f), a.rotation), true, true);
    if (b.swamped == a.swamped && energy_of(&b) < energy_of(&a) - ripple_of(v)) a = b;
    double arm = sqrt(a.balance.arm.x * a.balance.arm.x + a.balance.arm.z * a.balance.arm.z);
    double weakest = weakest_of(balance_stiffness(&a.balance));
    if (!a.floats || arm > 10 * ripple_of(v) || weakest < -10 * ripple_of(v)) continue;
    a.rotation = raising(up_of(a.rotation));
    int at = count++;
    for (; at > 0 && comes_before(v, &a, &found[at - 1]); at--) found[at] = found[at - 1];
    found[at] = a;
  }
  /* A family spreads from its first member through neighbours, so a ring is followed round. */
  int family[STARTS];
  bool taken[STARTS] = {false};
  for (int i = 0; i < count && kept < PLIMSOLL_MAX_POSES; i++) {
    if (taken[i]) continue;
    out[kept++] = found[family[0] = i];
    for (int next = 0, size = 1; next < size; next++) {
      for (int j = i + 1; j < count; j++) {
        if (taken[j] || !joined(v, &found[family[next]], &found[j])) continue;
        taken[j] = true;
        family[size++] = j;
      }
    }
  }
  return kept;
}
