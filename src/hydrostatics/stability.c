#include "hydrostatics/stability.h"

enum { STARTS = 2 * PLIMSOLL_MAX_POSES, HALVINGS = 16 };
/* In hull radii. Rounding hides a righting arm under the first, and an energy under the second. */
#define LEAST_ARM 1e-7
#define LEAST_RISE 2e-6
/* In hull radii. A waterplane at the very top is measured this far under it, clear of rounding. */
#define UNDER_TOP 4e-6
/* The share by which a mass that is typed in may miss a hull's whole displacement. */
#define ROUNDING 1e-4
/* The shares of a hollow under which a pocket of air, and a loss from one, are of no account. */
#define LEAST_POCKET 0.02
#define LEAST_LOSS 5e-4
/* Hollows that together are under this share of the envelope are crevices. They flood as any other
 * does, but that is no swamping, and their rims set no freeboard. */
#define CREVICES 0.05
/* In radians: an unstable balance this near an even keel counts as on it. */
#define EVEN_KEEL 0.05

/* The hollows that the sea has got into. */
typedef struct swamping {
  bool in[MAX_HOLLOWS];
  plimsoll_hull *spaces[MAX_HOLLOWS];
  int count;
  bool plugged[MAX_HOLLOWS];
  double water[MAX_HOLLOWS];
} swamping;

static swamping swamping_of(const vessel *v) {
  swamping sea = {0};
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

/* The water that squeezes a hollow's air to the sea's pressure at its surface, by Boyle's law. */
static double water_to_squeeze(const vessel *v, plimsoll_hull *space, const attitude *a) {
  span surface = hull_extent(space, a->rotation, v->center);
  double water = 0;
  for (int step = 0; step < HALVINGS; step++) {
    const double level = (surface.low + surface.high) / 2;
    const double head = greater(0, a->balance.flotation.level - level);
    water = hull_cut(space, a->rotation, v->center, level).under.volume;
    const bool too_little = water < space->solid.volume * head / (v->atmosphere + head);
    *(too_little ? &surface.low : &surface.high) = level;
  }
  return water;
}

/* The water under the air of a hollow whose whole rim is under the sea. */
static double plug_of(const vessel *v, const pools *water, int index, const attitude *a) {
  plimsoll_hull *space = v->hull->hollows[index].space;
  const double plug = greater(water_to_plug(v, water, index, v->start),
                              water_to_plug(v, water, index, a->rotation));
  return plug < space->solid.volume ? greater(plug, water_to_squeeze(v, space, a)) : plug;
}

static double crevices_of(const vessel *v) { return CREVICES * hull_outer(v->hull)->solid.volume; }

/* The lowest of the sills that lets the sea into more than crevices. */
static double brim_of(const vessel *v, const double *sills, double flooded) {
  double brim = INFINITY;
  for (int i = 0; i < v->hull->hollow_count; i++) {
    double reached = flooded;
    for (int j = 0; j < v->hull->hollow_count && sills[i] < brim; j++)
      if (sills[j] <= sills[i]) reached += v->hull->hollows[j].space->solid.volume;
    if (reached > crevices_of(v)) brim = lesser(brim, sills[i]);
  }
  return brim;
}

/* Notes what the sea has got into. `sills` has the lowest point of each rim that is clear. */
static void take_stock(const vessel *v, attitude *a, const swamping *sea, const double *sills) {
  double trapped = 0;
  a->flooded = a->plugs = 0;
  for (int i = 0; i < v->hull->hollow_count; i++) {
    const double volume = v->hull->hollows[i].space->solid.volume;
    a->wet[i] = sea->in[i] || sea->plugged[i];
    if (sea->in[i]) {
      a->flooded += volume;
    } else if (sea->plugged[i]) {
      a->plugs += sea->water[i];
      trapped += volume;
    }
  }
  a->swamped = a->flooded > crevices_of(v);
  a->traps_air = trapped > crevices_of(v);
  a->holds_air |= trapped > 0;
  const flotation *f = &a->balance.flotation;
  const double brim = lesser(f->top, brim_of(v, sills, a->swamped ? 0 : a->flooded));
  a->freeboard = a->floats && !a->awash ? brim - f->level : 0;
}

/* Lets the sea into each hollow whose rim it is over, and returns whether any more came in. */
static bool swamp(const vessel *v, attitude *a, swamping *sea) {
  const pools water = pools_of(v, sea);
  const double level = a->balance.flotation.level;
  double sills[MAX_HOLLOWS];
  bool more = false;
  for (int i = 0; i < v->hull->hollow_count; i++) {
    const hollow *h = &v->hull->hollows[i];
    sills[i] = INFINITY;
    if (sea->in[i] || (h->space == v->hull && !v->open)) continue;
    const span rim = rim_heights(&water, i, a->rotation, v->center);
    if (rim.low == INFINITY || (a->floats && rim.low > level)) {
      sills[i] = rim.low;
      a->holds_air = true;
      continue;
    }
    if (a->floats && rim.high < level) {
      const double volume = h->space->solid.volume;
      const double plug = greater(plug_of(v, &water, i, a), sea->water[i]);
      if (plug < (1 - LEAST_POCKET) * volume) {
        more |= !sea->plugged[i] || plug > sea->water[i] + LEAST_LOSS * volume;
        sea->water[i] = plug;
        sea->plugged[i] = true;
        continue;
      }
    }
    sea->in[i] = more = true;
    sea->spaces[sea->count++] = h->space;
  }
  if (!more) take_stock(v, a, sea, sills);
  return more;
}

static loading loading_of(const vessel *v, const swamping *sea) {
  return (loading){.center = v->center,
                   .fluids = v->fluids,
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

static attitude float_in(const vessel *v, swamping *sea, versors rotation, bool rolls,
                         bool pitches) {
  plimsoll_hull *outer = hull_outer(v->hull);
  const pools water = pools_of(v, sea);
  for (;;) {
    const loading weight = loading_of(v, sea);
    attitude a = {.rotation = rotation};
    a.balance = hull_settle(outer, &a.rotation, &weight,
                            (settling){rolls, pitches, LEAST_ARM * outer->radius, &water});
    a.floats = a.balance.weight < hull_capacity(outer, &weight);
    float_at_cap(v, &a, &weight);
    if (swamp(v, &a, sea)) continue;
    if (!a.floats) a.balance.flotation.level = a.balance.flotation.top;
    return a;
  }
}

attitude vessel_float(const vessel *v, versors rotation, bool rolls, bool pitches) {
  swamping sea = swamping_of(v);
  return float_in(v, &sea, rotation, rolls, pitches);
}

/* The facets of a round hull leave ripples in the energy, which are no poses of their own. */
static double ripple_of(const vessel *v) {
  double thickness = v->hull->solid.volume / v->hull->solid.area;
  return LEAST_RISE * v->hull->radius + (v->hull->triangle_count > 100 ? 1e-3 * thickness : 0);
}

/* Whether only rounding, its facets or a slight asymmetry would take it off an even keel. */
static bool balances_unstably(const vessel *v, const attitude *even) {
  const double gm = balance_stiffness(&even->balance).pitch, ripple = 10 * ripple_of(v);
  return gm < 10 * ripple && fabs(even->balance.arm.x) < ripple + EVEN_KEEL * fabs(gm);
}

attitude vessel_upright(const vessel *v) {
  const versors level = glms_quat_identity();
  const attitude even = vessel_float(v, level, false, false);
  if (even.awash || (even.floats && balances_unstably(v, &even))) return even;
  swamping sea = swamping_of(v);
  const attitude trimmed = float_in(v, &sea, level, false, true);
  return trimmed.floats ? trimmed : float_in(v, &sea, level, false, false);
}

bool vessel_floods(const vessel *v, const attitude *before, const attitude *after) {
  return !after->floats || (after->swamped && !before->swamped) ||
         after->flooded > before->flooded + crevices_of(v);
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
  swamping sea = swamping_of(v);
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
