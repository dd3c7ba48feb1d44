/* The component table as the kernels and the shader want it, and what follows from it. */
#include "sea/components.h"

static terms terms_of(const plimsoll_sea *sea, component c) {
  double dx = cos(c.direction), dz = sin(c.direction);
  double a = c.amplitude, s = c.k * a, squeeze = c.k * c.sway;
  double k_down = greater(c.k, SHALLOWEST / sea->site.depth),
         flatness = tanh(k_down * sea->site.depth);
  double strain = greater(squeeze, k_down * a / flatness);
  const double drifting = c.drift * c.omega;
  const double *shift = sea->site.current.shift, *current = sea->site.current.velocity;
  return (terms){
      .turns_x = c.k * dx / (2 * PI),
      .turns_z = c.k * dz / (2 * PI),
      .turns_t = (c.omega + c.k * (dx * current[0] + dz * current[1])) / (2 * PI),
      .turns = (c.phase - c.k * (dx * shift[0] + dz * shift[1])) / (2 * PI),
      .most = {greater(a, c.sway), strain, c.k * strain, c.k * s},
      .kx = (float)(c.k * dx / PI),
      .kz = (float)(c.k * dz / PI),
      .decay = (float)(k_down / log(2)),
      .a = (float)a,
      .ax = (float)(c.sway * dx),
      .az = (float)(c.sway * dz),
      .sx = (float)(s * dx),
      .sz = (float)(s * dz),
      .sxx = (float)(squeeze * dx * dx),
      .sxz = (float)(squeeze * dx * dz),
      .szz = (float)(squeeze * dz * dz),
      .omega = (float)c.omega,
      .ux = (float)(c.omega * c.sway * dx),
      .uy = (float)(c.omega * a),
      .uz = (float)(c.omega * c.sway * dz),
      .setdown = (float)(s * a / 2),
      .ss = (float)(s * s),
      .flatness = (float)flatness,
      .lever = (float)c.lever,
      .drifting = (float)drifting,
      .drift_x = (float)(drifting * s * a * dx),
      .drift_z = (float)(drifting * s * a * dz),
      .rides = c.rides,
  };
}

/* A wave's Stokes drift is (k a)^2 of its speed, in deep water. No sea's is let pass that speed. */
static double drift_kept_by(const plimsoll_sea *sea) {
  double sum = 0;
  for (uint32_t i = 0; i < sea->count; i++) sum += sea->now[i].drift * sea->terms[i].ss;
  for (uint32_t i = 0; i < cascade_count(sea); i++) {
    const cascade *c = sea->cascades->order[i];
    sum += c->drift * 2 * c->sums.k2;
  }
  return sum > 0 ? lesser(1, 1 / sum) : 0;
}

void sea_derive(plimsoll_sea *sea) {
  bool beach = sea->spec.beach.count > 0;
  if (beach)
    beach_tabulate(&sea->beach,
                   &(offshore){sea->now, sea->count, sea->site.gravity, sea->site.depth});
  double reach = 0, strain = 0, strains = 0, squeeze = 0, squeezes = 0, curvature = 0,
         curvatures = 0;
  sea->modulated = false;
  sea->circular = isinf(sea->site.depth);
  for (uint32_t i = 0; i < sea->count; i++) {
    component c = sea->now[i];
    terms *w = &sea->terms[i];
    *w = terms_of(sea, c);
    if (beach) w->most = beach_extremes(&sea->beach, i, w->kx, w->kz);
    sea->modulated |= c.rides;
    sea->circular &=
        c.sway == c.amplitude && fabs(c.omega * c.omega / (sea->site.gravity * c.k) - 1) < 0.01;
    reach += w->most.reach;
    strain += w->most.strain;
    strains += w->most.strain * w->most.strain;
    squeeze += c.k * c.sway;
    squeezes += c.k * c.sway * c.k * c.sway;
    curvature += w->most.curvature;
    curvatures += w->most.curvature * w->most.curvature;
  }
  /* Thousands of modes never all line up. Six standard deviations come once in 10^9 samples. */
  double spans = 0, slopes = 0;
  for (uint32_t i = 0; i < cascade_count(sea); i++) {
    const cascade *c = sea->cascades->order[i];
    double most = greater(1, c->chop * c->chop), own = c->chop * c->chop * c->sums.squeeze;
    double bends = most * c->sums.k4 / (c->flatness * c->flatness);
    spans += greater(c->sums.variance, c->chop * c->chop * c->sums.sway);
    slopes += most * c->sums.squeeze;
    squeeze += 4 * sqrt(own);
    squeezes += 2 * own;
    curvature += 4 * sqrt(bends);
    curvatures += 2 * bends;
  }
  reach += 6 * sqrt(spans);
  strain += 6 * sqrt(slopes);
  sea->plain = !beach && !sea->modulated && cascade_count(sea) == 0 && !has_wall(&sea->site);
  sea->circular &= sea->plain;
  sea->drift_kept = (float)drift_kept_by(sea);
  const double images = sea_images(sea);
  sea->reach = (float)(images * reach);
  sea->steepness = (float)(images * strain);
  sea->strain = (float)(images * likely(strain, strains + 2 * slopes));
  sea->squeeze = (float)(images * likely(squeeze, squeezes));
  sea->curvature = (float)(images * likely(curvature, curvatures));
}

void sea_set_current(plimsoll_sea *sea, const plimsoll_current *current) {
  sea->site.current = *current;
  sea->memory.used = 0;
  sea_derive(sea);
}

plimsoll_current plimsoll_sea_current(const plimsoll_sea *sea) { return sea->site.current; }

void sea_set_basin(plimsoll_sea *sea, sea_basin basin) { sea->site.basin = basin; }

void sea_set_wall(plimsoll_sea *sea, double x) {
  sea->site.wall = x;
  sea->memory.used = 0;
  sea_derive(sea);
}

const sea_site *sea_site_of(const plimsoll_sea *sea) { return &sea->site; }
double sea_reach(const plimsoll_sea *sea) { return sea->reach; }
double sea_steepness(const plimsoll_sea *sea) { return sea->squeeze; }

static double variance_of(const component *waves, uint32_t count) {
  double variance[2] = {0}, factor = RIDING * RIDING;
  for (const component *c = waves; c < waves + count; c++) {
    variance[c->rides] += c->amplitude * c->amplitude / 2;
    factor += c->lever * c->lever / 2;
  }
  return variance[0] + factor * variance[1];
}

plimsoll_sea_summary plimsoll_sea_summarise(const plimsoll_sea *sea) {
  plimsoll_sea_summary out = {
      .reach = sea->reach, .steepness = sea->squeeze, .depth = sea->site.depth};
  double highest = 0, now = variance_of(sea->now, sea->count),
         goal = variance_of(sea->blend.to, sea->blend.kept);
  for (const component *c = sea->now; c < sea->now + sea->count; c++) {
    if (c->amplitude > highest && c->omega > 0)
      highest = c->amplitude, out.period = 2 * PI / c->omega;
  }
  for (uint32_t i = 0; i < cascade_count(sea); i++) {
    now += sea->cascades->order[i]->sums.variance;
    goal += sea->cascades->order[i]->goal.variance;
  }
  if (is_cascaded(&sea->spec) && cascade_count(sea) > 0) out.period = sea->cascades->period;
  out.height = 4 * sqrt(now);
  out.goal = sea->blend.active ? 4 * sqrt(goal) : out.height;
  const sea_spec *spec = &sea->spec;
  out.wind = spec->storm.count > 0 ? polyline_at(&spec->storm, sea->time) : spec->wind.wind_speed;
  sea_foam_limits(sea, &out.foam_start, &out.foam_full);
  return out;
}

double sea_longest_chord(const plimsoll_sea *sea, double share, double limit) {
  const component *waves = sea->typical;
  uint32_t count = sea->typical_count;
  double total = 0;
  for (uint32_t i = 0; i < count; i++) total += waves[i].amplitude;
  double allowed = lesser(share * total, limit), squared = 0;
  if (total <= allowed) return INFINITY;
  /* The error is concave and piecewise linear in l^2, so each pass reaches the root or a corner. */
  for (uint32_t pass = 0; pass <= count; pass++) {
    double lost = 0, slope = 0;
    for (uint32_t i = 0; i < count; i++) {
      double bend = waves[i].k * waves[i].k / 8;
      if (bend * squared >= 1)
        lost += waves[i].amplitude;
      else
        slope += waves[i].amplitude * bend;
    }
    double next = (allowed - lost) / slope;
    if (!(next > squared)) break;
    squared = next;
  }
  return sqrt(squared);
}

wave_train sea_reflected(const plimsoll_sea *sea, double radius) {
  double total = 1e-300, pushing = 1e-300, k = 0, k3 = 0, x = 0, z = 0;
  for (const component *w = sea->typical; w < sea->typical + sea->typical_count; w++) {
    const double unridden = w->amplitude * lesser(1, w->k * radius), energy = unridden * unridden;
    total += energy;
    k += energy * w->k;
    k3 += energy * w->k * w->k * w->k;
    /* A long swell passes round a body, and must not outvote the chop that pushes it. */
    const double scattered = energy * cube(lesser(1, w->k * radius));
    pushing += scattered;
    x += has_wall(&sea->site) ? 0 : scattered * cos(w->direction);
    z += scattered * sin(w->direction);
  }
  return (wave_train){(float)(k / total), (float)(k3 / total),
                      (float)(k > 0 ? k / total * tanh(k / total * sea->site.depth) : 0),
                      (float)(x / pushing), (float)(z / pushing)};
}

double plimsoll_sea_depth(const plimsoll_sea *sea, double x, double z) {
  (void)z;
  return site_depth(&sea->site, x);
}

double sea_shallowest(const plimsoll_sea *sea, double x, double reach) {
  const polyline *bed = &sea->spec.beach;
  if (bed->count == 0) return sea->site.depth;
  double least = lesser(polyline_at(bed, x - reach), polyline_at(bed, x + reach));
  for (int i = 0; i < bed->count; i++) {
    if (fabs(bed->points[i][0] - x) < reach) least = lesser(least, bed->points[i][1]);
  }
  return least;
}

uint32_t plimsoll_sea_phases(const plimsoll_sea *sea, double phases[PLIMSOLL_MAX_WAVES]) {
  for (uint32_t i = 0; i < sea->spec.count; i++) phases[i] = sea->spec.waves[i].phase;
  return sea->spec.count;
}
