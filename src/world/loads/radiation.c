// build: hot
#include "world/body.h"

/* The cosines of the tilts between which the floating solve fades out: 30 and 55 degrees. */
#define TILT_FULL 0.866f
#define TILT_NONE 0.574f
/* It also fades once the wet area, or the dry, is under this share of what it is at rest. */
#define AREA_FULL 0.3f

/* The Froude numbers between which a hull's added mass comes to follow its wet area, as it planes.
 */
#define PLANING_FROM 0.3
#define PLANING_FULL 0.7

static float saturate(float share) { return (float)clamp(share, 0, 1); }

void radiation_add_matrix(const body *b, const float matrix[6][6], double unit, double out[6][6]) {
  mat3s turn = glms_quat_mat3(b->rotation), back = glms_mat3_transpose(turn);
  double length = b->length;
  unit *= length * length * length;
  UNROLLED for (int block = 0; block < 3; block++) {
    int row = block > 0 ? 3 : 0, column = block > 1 ? 3 : 0;
    mat3s part;
    UNROLLED for (int n = 0; n < 3; n++) {
      UNROLLED for (int m = 0; m < 3; m++) part.raw[n][m] = matrix[row + m][column + n];
    }
    part = glms_mat3_mul(glms_mat3_mul(turn, part), back);
    UNROLLED for (int n = 0; n < 3; n++) {
      UNROLLED for (int m = row == column ? n : 0; m < 3; m++) out[row + m][column + n] +=
          unit * part.raw[n][m];
    }
    unit *= length;
  }
}

/* The water's motion at some probes, whose guesses are those of this kind of solution. */
static void probe(body *b, const instant *at, int kind, const vec3x4 *offsets, uint32_t groups,
                  sea_motion *out) {
  sea_guess *guesses = &b->immersion.probes[(size_t)kind * b->immersion.probe_groups];
  bool cold = b->loads.radiation.probed[kind] != groups;
  if (cold) memset(guesses, 0, groups * sizeof *guesses);
  b->loads.radiation.probed[kind] = groups;
  const sea_points points = body_points(b, at->time, offsets, groups, 1e-3);
  sea_motion_at(at->around->sea, &points, cold ? 0 : (float)at->elapsed, guesses, out);
}

static dvec3 total(vec3x4 v) { return dvec(sum4(v.x), sum4(v.y), sum4(v.z)); }

/* Kirchhoff's equations turn the momentum of the body's motion through the mean flow. The waves'
 * motion about that mean takes from the same momentum, and has to turn with it. Otherwise a hull
 * whose ends differ would row itself along as it pitched with the slope. */
static void add_turning_flow(body *b, const instant *at, const probe_weights *weights,
                             const sea_motion *water, uint32_t groups, dvec3 mean, double weight) {
  const mat3s turn = glms_quat_mat3(b->rotation), back = glms_mat3_transpose(turn);
  const vec3x4 uniform = splat3x4(to_floats(mean).raw);
  f32x4 sums[3] = {0};
  for (uint32_t g = 0; g < groups; g++) {
    const vec3x4 v = turn4(&back, sub3x4(water[g].velocity, uniform));
    UNROLLED for (int j = 0; j < 3; j++) sums[j] += dot3x4(weights[g].acceleration[j], v);
  }
  const vec3s momentum =
      glms_mat3_mulv(turn, (vec3s){{sum4(sums[0]), sum4(sums[1]), sum4(sums[2])}});
  const vec3s force = glms_vec3_cross(at->spin, momentum);
  dvec3 *sum = &b->loads.sum.radiation.force;
  *sum = dadd(*sum, dscale(to_doubles(force), weight * at->around->density * cube(b->length)));
}

/* The undisturbed water at a solution's probes. */
typedef struct probing {
  uint32_t first, groups;
  dvec3 mean; /* velocity */
  sea_motion water[FINE_GROUPS];
} probing;

static void sample(body *b, const instant *at, int kind, probing *out) {
  const radiation *r = &b->solves.held[kind]->radiation;
  const bool long_waves = b->immersion.probe_groups < FINE_GROUPS ||
                          (b->immersion.long_waves && b->wake.felt.reach == 0);
  out->first = long_waves ? 0 : COARSE_GROUPS;
  out->groups = (long_waves ? COARSE_GROUPS : r->groups) - out->first;
  mat3s placing = glms_mat3_scale(glms_quat_mat3(b->rotation), (float)b->length);
  vec3x4 offsets[FINE_GROUPS], flow = {0};
  for (uint32_t g = 0; g < out->groups; g++)
    offsets[g] = turn4(&placing, r->probes[out->first + g]);
  probe(b, at, kind, offsets, out->groups, out->water);
  for (uint32_t g = 0; g < out->groups; g++) flow = add3x4(flow, out->water[g].velocity);
  out->mean = dscale(total(flow), 1.0 / (out->groups * LANES));
}

static void diffract(body *b, const instant *at, int kind, const probing *found, double weight) {
  const radiation *r = &b->solves.held[kind]->radiation;
  const uint32_t first = found->first, groups = found->groups;
  const sea_motion *water = found->water;
  const double length = b->length;
  mat3s turn = glms_quat_mat3(b->rotation), back = glms_mat3_transpose(turn);
  mat3s slowed =
      glms_mat3_scale(back, (float)(weight / sqrt(sea_gravity(at->around->sea) * length)));
  const vec3x4 current = splat3x4(to_floats(sea_current(at->around->sea)).raw);
  f32x4 sums[6] = {0}, scattered[6] = {0};
  for (uint32_t g = 0; g < groups; g++) {
    const probe_weights *w = &r->weights[first + g];
    const vec3x4 a = turn4(&back, water[g].acceleration);
    const vec3x4 v = turn4(&slowed, sub3x4(water[g].velocity, current));
    UNROLLED for (int j = 0; j < 6; j++) {
      sums[j] += dot3x4(w->acceleration[j], a);
      scattered[j] += dot3x4(w->velocity[j], v);
    }
  }
  for (int j = 0; kind == AFLOAT && j < 6; j++)
    b->loads.radiation.scattered[j] = sum4(scattered[j]);
  double unit = weight * at->around->density * length * length * length;
  for (int half = 0; half < 6; half += 3, unit *= length) {
    vec3s part = glms_mat3_mulv(
        turn, (vec3s){{sum4(sums[half]), sum4(sums[half + 1]), sum4(sums[half + 2])}});
    dvec3 *sum = half ? &b->loads.sum.radiation.torque : &b->loads.sum.radiation.force;
    *sum = dadd(*sum, dscale(to_doubles(part), unit));
  }
  add_turning_flow(b, at, &r->weights[first], water, groups, found->mean, weight);
}

/* Until the deep solve is done: a potential of (3 V / 2 S) N, which is a sphere's. */
static dvec3 stand_in(body *b, const instant *at, float weight) {
  const plimsoll_hull *hull = b->outer;
  double square = hull->radius * hull->radius;
  double half = weight * hull->solid.volume / (2 * square * hull->radius);
  const vec3x4 center = {0};
  sea_motion water;
  probe(b, at, DEEP, &center, 1, &water);
  dvec3 acceleration = total(water.acceleration);
  for (int i = 0; i < 3; i++) {
    b->loads.sum.added[i][i] += (float)half;
    for (int j = 0; j < 3; j++) {
      b->loads.sum.added[3 + i][3 + j] +=
          (float)(3 * half * hull->turning[i][j] / (hull->solid.area * square));
    }
    b->loads.sum.radiation.force.raw[i] += weight * at->around->density * hull->solid.volume *
                                           b->scale * b->scale * b->scale / 2 *
                                           acceleration.raw[i] / LANES;
  }
  return dscale(total(water.velocity), 1.0 / LANES);
}

/* The share of the water that it carries at rest which a hull still carries at its present speed.
 */
static float still_carried(const body *b, const instant *at, float wet_over_rest) {
  const dvec3 slip = dsub(at->velocity, b->loads.flow);
  const double froude =
      sqrt((slip.x * slip.x + slip.z * slip.z) / (2 * sea_gravity(at->around->sea) * b->length));
  return 1 - saturate((float)((froude - PLANING_FROM) / (PLANING_FULL - PLANING_FROM))) *
                 saturate(1 - wet_over_rest);
}

/* Returns the water's mean velocity for one kind of solution. `found` has no groups unless there
 * are waves to diffract. */
static dvec3 meet_water(body *b, const instant *at, int kind, probing *found) {
  const solution *s = b->solves.held[kind];
  const float weight = b->loads.radiation.weights[kind];
  found->groups = 0;
  if (!(weight > 0)) {
    b->loads.radiation.probed[kind] = 0;
    return sea_current(at->around->sea);
  }
  if (!s || !s->valid) return stand_in(b, at, weight);
  if (b->shelter.within) return b->shelter.velocity;
  if (!(body_reach(b, at->around) > 0)) return sea_current(at->around->sea);
  sample(b, at, kind, found);
  return found->mean;
}

static void find(body *b, const instant *at, const wetted *surface) {
  radiation_state *own = &b->loads.radiation;
  memset(own->scattered, 0, sizeof own->scattered);
  float *weights = memset(own->weights, 0, sizeof own->weights);
  own->afloat = 0;
  if (!surface || at->elapsed == 0) own->probed[DEEP] = own->probed[AFLOAT] = 0;
  if (!surface) {
    b->loads.flow = sea_current(at->around->sea);
    return;
  }
  float wet = surface->submerged ? 1 : b->loads.wet_share;
  const solution *afloat = b->solves.held[AFLOAT];
  if (afloat && afloat->valid) {
    float upright = glms_quat_rotatev(b->rotation, afloat->up).y, rest = afloat->radiation.wetted;
    own->afloat = saturate((upright - TILT_NONE) / (TILT_FULL - TILT_NONE)) *
                  saturate(wet / (AREA_FULL * rest)) *
                  saturate((1 - wet) / (AREA_FULL * (1 - rest)));
  }
  weights[AFLOAT] = own->afloat;
  weights[DEEP] = (1 - own->afloat) * wet;
  probing found[SOLUTION_KINDS];
  b->loads.flow = dvec(0, 0, 0);
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    const dvec3 flow = meet_water(b, at, kind, &found[kind]);
    b->loads.flow =
        dadd(b->loads.flow, dscale(flow, kind == AFLOAT ? own->afloat : 1 - own->afloat));
  }
  if (afloat && own->afloat > 0)
    weights[AFLOAT] *= still_carried(b, at, wet / afloat->radiation.wetted);
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    const solution *s = b->solves.held[kind];
    if (!(weights[kind] > 0 && s && s->valid)) continue;
    for (int i = 0; i < 6; i++) {
      for (int j = 0; j < 6; j++)
        b->loads.sum.added[i][j] += weights[kind] * s->radiation.added[i][j];
    }
    if (found[kind].groups > 0) diffract(b, at, kind, &found[kind], weights[kind]);
  }
}

const load_kind radiation_load = {.find = find};
