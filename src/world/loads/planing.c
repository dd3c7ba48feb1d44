// build: warm
/* Planing, by strip theory (Zarnick, 1978), in all six modes. The hull passes through a plane of
 * water that stands across its course. Each section drives that water at w, and carries a mass m of
 * it, so for a unit of length it feels
 *
 *   f = -m Dw/Dt - w max(Dm/Dt, 0)        D/Dt = d/dt + U d/dx, with x aft
 *
 * Water that a section lets go of keeps its momentum. */
#include "world/loads/load.h"

enum { SECTION_GROUPS = SECTIONS / LANES };
/* In radians. A bottom that is nearer to level than this tells nothing of how fast it is wetted. */
#define LEAST_SLOPE 0.03

/* One section, and the water that it meets. */
typedef struct strip {
  double motion[6]; /* the body's, through that water */
  dvec3 velocity, acceleration;
  double speed; /* along the course */
} strip;

/* What the plane of water brings from the section before. */
typedef struct upstream {
  double mass;
  const double *mode;
} upstream;

static double dot6(const double a[6], const double b[6]) {
  return ddot(dload(a), dload(b)) + ddot(dload(a + 3), dload(b + 3));
}

static void sample_water(const flow *f, sea_motion water[SECTION_GROUPS]) {
  vec3x4 offsets[SECTION_GROUPS];
  for (int n = 0; n < SECTIONS; n++) {
    const dvec3 at = f->sections.at[n].center;
    vec3x4 *group = &offsets[n / LANES];
    group->x[n % LANES] = (float)at.x;
    group->y[n % LANES] = (float)at.y;
    group->z[n % LANES] = (float)at.z;
  }
  sea_guess guesses[SECTION_GROUPS] = {0};
  const sea_points points =
      points_round(f->ambient, f->body, f->at.time, offsets, SECTION_GROUPS, 1e-3);
  fluid_motion(f->ambient, &points, 0, guesses, water);
}

static dvec3 lane_of(const vec3x4 *v, int lane) { return dvec(v->x[lane], v->y[lane], v->z[lane]); }

static strip strip_of(const flow *f, const sea_motion *water, int lane) {
  strip s = {.velocity = lane_of(&water->velocity, lane),
             .acceleration = lane_of(&water->acceleration, lane)};
  dstore(s.motion, dsub(f->at.velocity, s.velocity));
  dstore(s.motion + 3, to_doubles(f->at.spin));
  s.speed = greater(0, ddot(dload(s.motion), f->sections.course));
  return s;
}

/* How a section's heave mass comes to grow. */
typedef struct wetting {
  double speed; /* at which the growth from one section to the next counts */
  double rate;  /* 1/s, of the rest, as a share of the mass */
} wetting;

/* While the hull runs steadily, the water finds each section wetter than the last. While it also
 * sinks in, that goes faster by its sinking over its slope. Where it has little slope, as in a flat
 * slam, the section's own flare tells instead. */
static wetting wetting_of(const flow *f, const strip *s, const section *it) {
  const section_mode *heave = &it->modes[HEAVING];
  const dvec3 n = dload(heave->mode), course = f->sections.course;
  /* The surface is square to gravity less the water's acceleration. */
  const double wave_slope =
      ddot(s->acceleration, course) / greater(f->gravity / 2, f->gravity + s->acceleration.y);
  const double slope = ddot(n, course) - n.y * wave_slope;
  const double sinking = dot6(heave->mode, s->motion) - s->speed * slope;
  const double per_square = sinking / (slope * slope + LEAST_SLOPE * LEAST_SLOPE);
  return (wetting){s->speed + per_square * slope,
                   per_square * LEAST_SLOPE * LEAST_SLOPE * it->flare};
}

/* Dw/Dt, but for the body's own acceleration: as the section turns, as the water accelerates, and
 * as that comes to a section of another shape. */
static double driving_rate(const flow *f, const strip *s, const section_mode *m,
                           const upstream *up) {
  const dvec3 n = dload(m->mode), spin = dload(s->motion + 3);
  const double shape = up->mode ? dot6(m->mode, s->motion) - dot6(up->mode, s->motion) : 0;
  return ddot(dcross(spin, n), dload(s->motion)) - ddot(n, s->acceleration) +
         s->speed * shape / f->sections.spacing;
}

/* Adds one mode of one section. `least` is the greatest suction that it
 * can have, for a unit of length. Beyond that, air comes in. */
static void add_mode(const flow *f, const strip *s, const section_mode *m, wetting wet,
                     double least, upstream *up, accumulators *sum) {
  const double spacing = f->sections.spacing, unit = f->planing * f->water.density * spacing;
  if (!(m->mass > 0)) {
    *up = (upstream){0};
    return;
  }
  const double mass = lesser(m->mass, up->mass + m->most_growth * spacing);
  const double gain = greater(0, (mass - up->mass) / spacing * wet.speed + mass * wet.rate);
  const double w = dot6(m->mode, s->motion);
  const double force = gain * w + lesser(mass, up->mass) * driving_rate(f, s, m, up);
  /* The part that follows w is taken implicitly. */
  const double own = w + ddot(dload(m->mode), s->velocity);
  const double rest = gain * own - greater(force, least);
  for (int i = 0; i < 6; i++) sum->drag.explicit_term[i] += unit * rest * m->mode[i];
  mat6_add_outer(sum->drag.matrix, unit * gain, m->mode);
  mat6_add_outer(sum->passing, unit * mass, m->mode);
  *up = (upstream){mass, m->mode};
}

/* The pressure falls to the air's at a transom that runs dry (Garme, 2005). Returns the share of a
 * section's buoyancy that is lost by that. */
static double lost_near_transom(const flow *f, const strip *s, int number) {
  const sections *all = &f->sections;
  const double reach = TRANSOM_REACH * s->speed * sqrt(all->beam / f->gravity);
  const double x = (SECTIONS - 0.5 - number) * all->spacing;
  const double share = lesser(1, all->transom_area / greater(1e-30, all->at[number].area));
  return share * 2 / (1 + exp(lesser(40, 2 * x / greater(1e-30, reach))));
}

static void add_explicit(damping *sum, load l, double factor) {
  for (int i = 0; i < 3; i++) {
    sum->explicit_term[i] += factor * l.force.raw[i];
    sum->explicit_term[3 + i] += factor * l.torque.raw[i];
  }
}

static void add(const flow *f, void *state, accumulators *sum) {
  (void)state;
  if (!(f->planing > 0)) return;
  const double weight = f->planing * f->water.density * f->gravity;
  sea_motion water[SECTION_GROUPS];
  sample_water(f, water);
  upstream up[SECTION_MODES] = {0};
  for (int n = 0; n < SECTIONS; n++) {
    const section *it = &f->sections.at[n];
    const strip s = strip_of(f, &water[n / LANES], n % LANES);
    const wetting wet = wetting_of(f, &s, it);
    const double lost = lost_near_transom(f, &s, n);
    for (int mode = 0; mode < SECTION_MODES; mode++) {
      const double least = mode == HEAVING ? -f->gravity * it->area * (1 - lost) : -INFINITY;
      add_mode(f, &s, &it->modes[mode], wet, least, &up[mode], sum);
    }
    const dvec3 normal = dload(it->modes[HEAVING].mode);
    if (!(it->area > 0 && dnorm(normal) > 0)) continue;
    add_explicit(&sum->drag, (load){dunit(normal), dcross(it->center, dunit(normal))},
                 weight * lost * it->area * f->sections.spacing);
  }
  add_explicit(&sum->drag, f->sections.on_transom, -weight);
  sum->passes = true;
}

const load_kind planing_load = {.add = add, .negligible_when_lumped = true};
