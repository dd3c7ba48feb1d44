// build: hot
#include "world/flow/flow.h"

static void find_surfaces(flow *f, flow_state *own) {
  const rigid_body *b = f->body;
  const double speed =
      dnorm(dsub(f->at.velocity, own->water_velocity)) + glms_vec3_norm(f->at.spin) * b->radius;
  f->wet = immersion_find(&own->immersion, b, f->ambient, f->at.time, f->at.elapsed, speed);
  double area = 0;
  f->pressure = f->wet ? wetted_pressure(f->wet, f->water.density * f->gravity, &area) : (load){0};
  f->interface_count = 0;
  if (f->ambient->around->strata.count > 0 && ambient_is_open(f->ambient)) {
    flow_stratify(f);
    own->ambient.mixture = f->water;
  }
  f->wet_share = (float)(area / rigid_area(b));
  f->windage = immersion_windage(b, f->ambient, f->at.velocity, f->at.spin, f->wet_share);
  const bool in_air = f->windage > 0 && !(f->wet && f->wet->submerged);
  f->dry = in_air ? immersion_dry(&own->immersion, b, f->ambient) : NULL;
}

/* Fills the water at some probes, with the guesses of this kind of solution. */
static void probe(flow *f, flow_state *own, int kind, const vec3x4 *offsets) {
  probing *out = &f->probes[kind];
  sea_guess *guesses = &own->immersion.probes[(size_t)kind * own->immersion.probe_groups];
  const bool cold = own->solves.probed[kind] != out->groups;
  if (cold) memset(guesses, 0, out->groups * sizeof *guesses);
  own->solves.probed[kind] = out->groups;
  const sea_points points =
      points_round(f->ambient, f->body, f->at.time, offsets, out->groups, 1e-3);
  fluid_motion(f->ambient, &points, cold ? 0 : (float)f->at.elapsed, guesses, out->water);
  vec3x4 sum = {0};
  for (uint32_t g = 0; g < out->groups; g++) sum = add3x4(sum, out->water[g].velocity);
  out->mean = dscale(total3x4(sum), 1.0 / (out->groups * LANES));
}

/* Places the lattice of a solve that suits the length of the waves. */
static void place_probes(flow *f, const radiation *r, probing *out, vec3x4 offsets[FINE_GROUPS]) {
  const bool long_waves = f->immersion->probe_groups < FINE_GROUPS ||
                          (f->immersion->long_waves && f->ambient->wakes.reach == 0);
  out->first = long_waves ? 0 : COARSE_GROUPS;
  out->groups = (long_waves ? COARSE_GROUPS : r->groups) - out->first;
  const mat3s placing = glms_mat3_scale(f->turn, (float)f->body->length);
  for (uint32_t g = 0; g < out->groups; g++)
    offsets[g] = turn4(&placing, r->probes[out->first + g]);
}

/* Returns the water's mean velocity, as one kind of solution finds it. */
static dvec3 meet_water(flow *f, flow_state *own, int kind) {
  const ambient *a = f->ambient;
  const radiation *r = flow_radiation(f, kind);
  vec3x4 offsets[FINE_GROUPS];
  if (!(f->weights[kind] > 0)) {
    own->solves.probed[kind] = 0;
    return dvec(0, 0, 0);
  }
  if (!r) {
    f->probes[kind].groups = 1;
    offsets[0] = (vec3x4){0};
  } else if (ambient_is_open(a) && ambient_reach(a) > 0) {
    place_probes(f, r, &f->probes[kind], offsets);
  } else {
    return ambient_current(a);
  }
  probe(f, own, kind, offsets);
  return f->probes[kind].mean;
}

/* How far the solve about the floating attitude holds. */
static float afloat_weight(const flow *f, float wet) {
  const radiation *r = flow_radiation(f, AFLOAT);
  if (!r) return 0;
  const float upright = glms_mat3_mulv(f->turn, f->solutions[AFLOAT]->up).y;
  return (float)(ramp(upright, AFLOAT_TILT_NONE, AFLOAT_TILT_FULL) *
                 ramp(wet, 0, AFLOAT_AREA_FULL * r->wetted) *
                 ramp(1 - wet, 0, AFLOAT_AREA_FULL * (1 - r->wetted)));
}

/* The share of its volume that is under water beyond what the floating solve knows of, as when a
 * light body is pushed down. That carries water as it would deep down, or half as much at the
 * surface. */
static float pressed_under(const flow *f) {
  const rigid_body *b = f->body;
  const double all = f->water.density * f->gravity * b->outer->solid.volume * cube(b->scale);
  const double share =
      clamp(f->pressure.force.y / all - PRESSED_UNDER * f->solutions[AFLOAT]->share, 0, 1);
  return (float)(share * (1 + share) / 2);
}

static void blend_solves(flow *f, flow_state *own) {
  const float wet = !f->wet ? 0 : f->wet->submerged ? 1 : f->wet_share;
  f->afloat = f->weights[AFLOAT] = f->wet ? afloat_weight(f, wet) : 0;
  f->weights[DEEP] = (1 - f->afloat) * wet + (f->afloat > 0 ? f->afloat * pressed_under(f) : 0);
  f->water_velocity = wet > 0 ? dvec(0, 0, 0) : site_current(f->ambient->around->site);
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    f->probes[kind].groups = 0;
    if (f->at.elapsed == 0) own->solves.probed[kind] = 0;
    const float share = kind == AFLOAT ? f->afloat : 1 - f->afloat;
    f->water_velocity = dadd(f->water_velocity, dscale(meet_water(f, own, kind), share));
  }
  f->relative_velocity = dsub(f->at.velocity, f->water_velocity);
}

/* A body that is held in waves is not under way, and nor is one that they carry. Strip theory is
 * for slender hulls, so a raft has none of its terms. */
static float under_way_weight(const flow *f) {
  if (!f->solutions[AFLOAT]) return 0;
  const course *ways = f->solutions[AFLOAT]->form.courses[0];
  const dvec3 through = f->relative_velocity,
              over = dsub(f->at.velocity, site_current(f->ambient->around->site));
  const double square =
      lesser(through.x * through.x + through.z * through.z, over.x * over.x + over.z * over.z);
  return fmaxf(ways[0].steady.likeness, ways[1].steady.likeness) *
         (float)ramp(square / (2 * f->gravity * f->body->length), UNDER_WAY_FROM * UNDER_WAY_FROM,
                     UNDER_WAY_FULL * UNDER_WAY_FULL);
}

static void find_planing(flow *f) {
  const dvec3 u = f->relative_velocity;
  const double square = u.x * u.x + u.z * u.z, wave_speeds = 2 * f->gravity * f->body->length;
  f->planing = 0;
  if (!f->wet || !(square > PLANING_FROM * PLANING_FROM * wave_speeds)) return;
  const double speed = sqrt(square);
  f->planing = (float)(ramp(speed / sqrt(wave_speeds), PLANING_FROM, PLANING_FULL) *
                       ramp(fabs(u.y) / speed, SKIMMING_NONE, SKIMMING_FULL) *
                       ramp(1 - f->wet_share, 0.01, PLANING_DRY_SHARE));
  if (!(f->planing > 0)) return;
  for (int kind = DEEP; kind <= AFLOAT; kind++) f->weights[kind] *= 1 - f->planing;
  sections_cut(&f->sections, f->immersion->surface, f->wet, dvec(u.x / speed, 0, u.z / speed),
               square / (DRY_TRANSOM_FROUDE * DRY_TRANSOM_FROUDE * f->gravity));
}

void flow_find(flow *f, flow_state *own, const rigid_body *b, const instant *at) {
  f->body = b;
  f->ambient = &own->ambient;
  f->immersion = &own->immersion;
  f->at = *at;
  f->water =
      ambient_is_open(f->ambient) ? stratum(f->ambient->around, 0) : ambient_fluid(f->ambient);
  f->gravity = ambient_gravity(f->ambient);
  f->turn = glms_quat_mat3(b->rotation);
  f->gyration = glms_mat3_mul(glms_mat3_mul(f->turn, b->gyration), glms_mat3_transpose(f->turn));
  f->mean_up = own->solves.mean_up;
  for (int kind = DEEP; kind <= AFLOAT; kind++) {
    const solution *held = own->solves.held[kind];
    f->solutions[kind] = held && !held->unsolved ? held : NULL;
  }
  if (solves_can_roll(&own->solves)) f->turn = glms_quat_mat3(solves_unrolled(&own->solves, b));
  find_surfaces(f, own);
  blend_solves(f, own);
  f->under_way = under_way_weight(f);
  find_planing(f);
  own->water_velocity = f->water_velocity;
  own->deep_weight = f->weights[DEEP];
  own->submerged = f->wet && f->wet->submerged;
}
