// build: hot
/* The surface over a world point: the horizontal displacement, inverted. */
#include "sea/components.h"

/* A float holds an offset of this many metres to 4 micrometres. */
#define LOCAL_RANGE 64.0
/* Batches smaller than this start cold, and leave the last large batch's memory alone. */
enum { WARM_BATCH = 16 };

typedef struct surface {
  f32x4 dx, dy, dz;         /* displacement */
  f32x4 jxx, jxz, jzx, jzz; /* its horizontal Jacobian; jxz is that of x by z */
  f32x4 slope_x, slope_z;
} surface;

KERNEL surface surface_of(const plimsoll_sea *sea, const sea_frame *f, f32x4 rest_x, f32x4 rest_z) {
  if (!sea->plain) {
    sea_field w;
    sea_flow(sea, f, (vec3x4){rest_x, splat(0), rest_z}, &w);
    return (surface){w.displacement.x, w.displacement.y, w.displacement.z, 1 + w.by_x.x, w.by_z.x,
                     w.by_x.z,         1 + w.by_z.z,     w.by_x.y,         w.by_z.y};
  }
  surface s = {.jxx = splat(1), .jzz = splat(1)};
  for (uint32_t i = 0; i < sea->count; i++) {
    const terms *w = &sea->terms[i];
    f32x4 sine, cosine;
    sincospi4(w->kx * rest_x + w->kz * rest_z + f->phase[i], &sine, &cosine);
    s.dx += w->ax * cosine;
    s.dy += w->a * sine;
    s.dz += w->az * cosine;
    s.jxx -= w->sxx * sine;
    s.jxz -= w->sxz * sine;
    s.jzz -= w->szz * sine;
    s.slope_x += w->sx * cosine;
    s.slope_z += w->sz * cosine;
  }
  s.jzx = s.jxz;
  return s;
}

void sea_set_inversion(plimsoll_sea *sea, plimsoll_inversion method, int steps) {
  sea->inversion = method;
  sea->inversion_steps = steps;
}

/* With no safeguard but staying within reach. A fixed-point step takes the Jacobian to be 1. */
static void textbook_step(const plimsoll_sea *sea, surface s, f32x4 rx, f32x4 rz, f32x4 *ux,
                          f32x4 *uz) {
  if (sea->inversion == PLIMSOLL_INVERSION_FIXED_POINT)
    s = (surface){.jxx = splat(1), .jzz = splat(1)};
  f32x4 inverse = 1 / (s.jxx * s.jzz - s.jxz * s.jzx);
  *ux = clamp4(*ux + (s.jxz * rz - s.jzz * rx) * inverse, sea->reach);
  *uz = clamp4(*uz + (s.jzx * rx - s.jxx * rz) * inverse, sea->reach);
}

/* Refines (ux, uz), the offset from the point (x, z) to its rest point, and returns the height. */
static f32x4 solve_height(const plimsoll_sea *sea, const sea_frame *f, f32x4 x, f32x4 z, f32x4 *ux,
                          f32x4 *uz) {
  float tolerance = 1e-5f * sea->reach;
  if (sea->inversion) *ux = *uz = splat(0);
  for (int steps = 1;; steps++) {
    surface s = surface_of(sea, f, x + *ux, z + *uz);
    f32x4 rx = *ux + s.dx, rz = *uz + s.dz;
    if (sea->inversion) {
      if (steps > sea->inversion_steps) return s.dy;
      textbook_step(sea, s, rx, rz, ux, uz);
      continue;
    }
    f32x4 spread = 0.5f * (s.jxx - s.jzz);
    f32x4 least = 0.5f * (s.jxx + s.jzz) - sqrt4(spread * spread + s.jxz * s.jxz);
    f32x4 shift = newton_shift(sea, least, sqrt4(rx * rx + rz * rz));
    f32x4 xx = s.jxx + shift, zz = s.jzz + shift;
    f32x4 inverse = 1 / max4(splat(1e-6f), xx * zz - s.jxz * s.jzx);
    f32x4 step_x = (s.jxz * rz - zz * rx) * inverse, step_z = (s.jzx * rx - xx * rz) * inverse;
    *ux = clamp4(*ux + step_x, sea->reach);
    *uz = clamp4(*uz + step_z, sea->reach);
    f32x4 step = sqrt4(step_x * step_x + step_z * step_z);
    mask4 done = newton_converged(sea, least, shift, step, tolerance);
    if (all4(done) || steps == NEWTON_MAX_STEPS) {
      return s.dy + keep4(done, s.slope_x * step_x + s.slope_z * step_z);
    }
  }
}

/* The wakes over four rest points. */
static wake_water wakes_over(const plimsoll_sea *sea, const wake_view *felt, const sea_frame *f,
                             f32x4 x, f32x4 z) {
  return wakes_at(sea->wakes, felt, f->time, f->x, f->z, (vec3x4){x, splat(INFINITY), z});
}

/* Starts from where the last query ended, carried forward in time, for points that stayed close.
 * The answer's rest point is left in `last`. */
static f32x4 solve_remembered(const plimsoll_sea *sea, const sea_frame *f, f32x4 x, f32x4 z,
                              height_memory now, float elapsed, height_memory *last) {
  mask4 close = (abs4(now.x - last->x) + abs4(now.z - last->z)) * sea->curvature < 1;
  if (elapsed == 0 && all4((now.x == last->x) & (now.z == last->z))) {
    /* The same question gets the same bits. */
    last->rest_x = last->start_x;
    last->rest_z = last->start_z;
    return solve_height(sea, f, x, z, &last->rest_x, &last->rest_z);
  }
  now.rest_x = now.start_x =
      clamp4(keep4(close, last->rest_x + elapsed * last->rate_x), sea->reach);
  now.rest_z = now.start_z =
      clamp4(keep4(close, last->rest_z + elapsed * last->rate_z), sea->reach);
  f32x4 height = solve_height(sea, f, x, z, &now.rest_x, &now.rest_z);
  float rate = elapsed > 1e-6f ? 1 / elapsed : 0;
  now.rate_x = keep4(close, (now.rest_x - last->rest_x) * rate);
  now.rate_z = keep4(close, (now.rest_z - last->rest_z) * rate);
  *last = now;
  return height;
}

/* Makes room to remember a batch. Without room, queries are only slower. */
static bool prepare_memory(plimsoll_sea *sea, uint32_t groups, double time) {
  if (groups > sea->memory.capacity) {
    ledger_free(sea->memory.groups);
    sea->memory.groups = ledger_calloc(sea->blocks, groups, sizeof(height_memory));
    sea->memory.capacity = sea->memory.groups ? groups : 0;
    sea->memory.used = 0;
    if (!sea->memory.groups) return false;
  }
  if (fabs(time - sea->memory.time) > 0.5) sea->memory.used = 0;
  for (uint32_t g = sea->memory.used; g < groups; g++) {
    sea->memory.groups[g] = (height_memory){.x = splat(INFINITY)};
  }
  sea->memory.used = groups;
  return true;
}

plimsoll_status plimsoll_sea_heights(plimsoll_sea *sea, double time, const double *xz,
                                     uint32_t count, double *heights) {
  if (!sea || !isfinite(time)) return PLIMSOLL_INVALID_ARGUMENT;
  if (count == 0) return PLIMSOLL_OK;
  if (!xz || !heights || !all_finite(xz, 2 * (size_t)count)) return PLIMSOLL_INVALID_ARGUMENT;
  uint32_t groups = lane_groups(count);
  bool warm = count >= WARM_BATCH && prepare_memory(sea, groups, time);
  float elapsed = (float)(time - sea->memory.time);
  if (warm) sea->memory.time = time;

  const wake_view all = wakes_whole(sea->wakes);
  sea_frame f;
  sea_frame_at(sea, time, xz[0], xz[1], &f);
  for (uint32_t g = 0; g < groups; g++) {
    size_t first = (size_t)g * LANES;
    size_t filled = count - first < LANES ? count - first : LANES;
    f32x4 x = {0}, z = {0};
    height_memory now = {0};
    for (size_t lane = 0; lane < LANES; lane++) {
      const double *point = &xz[2 * (first + (lane < filled ? lane : 0))];
      if (fabs(point[0] - f.x[lane]) > LOCAL_RANGE || fabs(point[1] - f.z[lane]) > LOCAL_RANGE) {
        f.x[lane] = point[0];
        f.z[lane] = point[1];
        for (uint32_t i = 0; i < sea->count; i++) {
          f.phase[i][lane] = phase_at(&sea->terms[i], time, point[0], point[1]);
        }
      }
      x[lane] = (float)(point[0] - f.x[lane]);
      z[lane] = (float)(point[1] - f.z[lane]);
      now.x[lane] = (float)point[0];
      now.z[lane] = (float)point[1];
    }
    f32x4 height = warm ? solve_remembered(sea, &f, x, z, now, elapsed, &sea->memory.groups[g])
                        : solve_height(sea, &f, x, z, &now.rest_x, &now.rest_z);
    if (all.reach > 0) {
      const height_memory *found = warm ? &sea->memory.groups[g] : &now;
      height += wakes_over(sea, &all, &f, x + found->rest_x, z + found->rest_z).level;
    }
    for (size_t lane = 0; lane < filled; lane++)
      heights[first + lane] = height[lane] + sea->site.basin.level;
  }
  return PLIMSOLL_OK;
}

void sea_surface_over(const plimsoll_sea *sea, const sea_points *points, sea_water *water) {
  sea_frame f;
  sea_frame_at(sea, points->time, points->origin.x, points->origin.z, &f);
  for (uint32_t g = 0; g < points->groups; g++) {
    f32x4 ux = {0}, uz = {0};
    const vec3x4 point = points->offsets[g];
    water[g].level =
        solve_height(sea, &f, point.x, point.z, &ux, &uz) + (float)sea->site.basin.level;
    if (points->felt->reach > 0)
      water[g].level += wakes_over(sea, points->felt, &f, point.x + ux, point.z + uz).level;
  }
}

/* The surface over the first `count` of a frame's origins. */
static void sample_origins(const plimsoll_sea *sea, const sea_frame *f,
                           const plimsoll_sea_summary *all, size_t count,
                           plimsoll_sample *samples) {
  f32x4 ux = {0}, uz = {0};
  const f32x4 height = solve_height(sea, f, splat(0), splat(0), &ux, &uz);
  const wake_view whole = wakes_whole(sea->wakes);
  const wake_water added = wakes_over(sea, &whole, f, ux, uz);
  surface s = surface_of(sea, f, ux, uz);
  s.slope_x += added.slope_x;
  s.slope_z += added.slope_z;
  for (size_t i = 0; i < count; i++) {
    plimsoll_sample *sample = &samples[i];
    sample->height = height[i] + added.level[i] + sea->site.basin.level;
    dvec3 normal =
        dcross(dvec(s.jxz[i], s.slope_z[i], s.jzz[i]), dvec(s.jxx[i], s.slope_x[i], s.jzx[i]));
    double length = dnorm(normal);
    dstore(sample->normal, length > 0 ? dscale(normal, 1 / length) : dvec(0, 1, 0));
    sample->jacobian = normal.y;
    sample->foam =
        clamp((all->foam_start - normal.y) / (all->foam_start - all->foam_full), added.foam[i], 1);
  }
}

plimsoll_status plimsoll_sea_sample(const plimsoll_sea *sea, double time, double x, double z,
                                    plimsoll_sample *sample) {
  if (!sea || !sample || !all_finite((double[]){time, x, z}, 3)) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_sea_summary all = plimsoll_sea_summarise(sea);
  sea_frame f;
  sea_frame_at(sea, time, x, z, &f);
  sample_origins(sea, &f, &all, 1, sample);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_sea_samples(const plimsoll_sea *sea, double time, const double *xz,
                                     uint32_t count, plimsoll_sample *samples) {
  if (!sea || !isfinite(time)) return PLIMSOLL_INVALID_ARGUMENT;
  if (count == 0) return PLIMSOLL_OK;
  if (!xz || !samples || !all_finite(xz, 2 * (size_t)count)) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_sea_summary all = plimsoll_sea_summarise(sea);
  for (size_t first = 0; first < count; first += LANES) {
    size_t filled = count - first < LANES ? count - first : LANES;
    double x[LANES], z[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
      const double *point = &xz[2 * (first + (lane < filled ? lane : 0))];
      x[lane] = point[0];
      z[lane] = point[1];
    }
    sea_frame f;
    sea_frame_at_each(sea, time, x, z, &f);
    sample_origins(sea, &f, &all, filled, samples + first);
  }
  return PLIMSOLL_OK;
}

void sea_follow(const plimsoll_sea *sea, double time, const double x[LANES], const double z[LANES],
                sea_particles *out) {
  sea_frame f;
  sea_frame_at_each(sea, time, x, z, &f);
  sea_field w;
  sea_flow(sea, &f, (vec3x4){0}, &w);
  const vec3x4 velocity = with_current(sea, with_drift(sea, &w));
  w.by_x.x += 1;
  w.by_z.z += 1;
  *out = (sea_particles){w.displacement,
                         velocity,
                         w.acceleration,
                         cross3x4(w.by_z, w.by_x),
                         sea->drift_kept * w.drift_x,
                         sea->drift_kept * w.drift_z};
}
