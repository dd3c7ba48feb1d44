// build: warm
/* The water that the wakes add at a point. shaders/wakes.glsl reads the same spline.
 *
 * A patch holds many wavelengths at once. Whatever depends on the frequency, such as the fading
 * with depth, is taken for its mean wave, and corrected to first order by the texels that are
 * weighed by the frequency. */
#include "math/spline.h"
#include "sea/models/airy.h"
#include "sea/wake/wake.h"

wake_view wakes_whole(const wakes *all) {
  wake_view view = {0};
  for (int i = 0; all && i < MAX_WAKES; i++) {
    const wake *w = &all->patches[i];
    view.shares[i] = w->live;
    if (w->live) view.reach += w->peak * (float)w->cell;
  }
  return view;
}

double wake_distance(const wake *w, const sea_site *site, double time, dvec3 point) {
  const double x = point.x - carried_by(site, time, 0) - w->origin[0] - w->middle[0] * w->cell;
  const double z = point.z - carried_by(site, time, 1) - w->origin[1] - w->middle[1] * w->cell;
  return sqrt(x * x + z * z) - WAKE_EDGE * w->cell;
}

wake_turn wake_turn_to(const wakes *all, const wake *w, double time) {
  const double tick = 1.0 / PLIMSOLL_TICKS_PER_SECOND;
  const double seconds = clamp(time - all->time, -tick, tick) + w->waited * tick;
  const double ahead = seconds * sqrt(all->site->gravity / w->cell);
  const float omega = sqrtf(w->k * w->flatness);
  f32x4 sine, cosine;
  sincospi4(splat(omega * (float)(ahead / PI)), &sine, &cosine);
  return (wake_turn){cosine[0], sine[0], omega};
}

/* A patch's texels at four points, and their derivatives. The fields are in the array. */
typedef struct reading {
  f32x4 value[LANES], by_x[LANES], by_z[LANES];
  f32x4 foam;
} reading;

KERNEL void read_lane(const wake *w, const wake_cover *cover, float x, float z, int lane,
                      reading *out) {
  const spline u = spline_at(x), v = spline_at(z);
  size_t columns[4];
  UNROLLED for (int i = 0; i < 4; i++) columns[i] = sheet_wrap(u.first + i);
  f32x4 value = {0}, by_x = {0}, by_z = {0}, weights[4], slopes[4];
#pragma GCC unroll 1
  for (int j = 0; j < 4; j++) {
    /* Every row has the same weights, unless a part of the patch is covered. */
    if (j == 0 || cover->strength > 0) {
      f32x4 shown = splat(1);
      if (cover->strength > 0)
        shown = wake_uncovered(cover, floorf(x) - cover->middle[0] + (f32x4){-1, 0, 1, 2},
                               floorf(z) - cover->middle[1] + (float)(j - 1));
      UNROLLED for (int i = 0; i < 4; i++) {
        weights[i] = splat((u.weights * shown)[i]);
        slopes[i] = splat((u.slopes * shown)[i]);
      }
    }
    const f32x4 *row = w->texels[sheet_wrap(v.first + j)];
    f32x4 along = {0}, slope = {0};
    UNROLLED for (int i = 0; i < 4; i++) {
      along += row[columns[i]] * weights[i];
      slope += row[columns[i]] * slopes[i];
    }
    value += along * v.weights[j];
    by_x += slope * v.weights[j];
    by_z += along * v.slopes[j];
  }
  out->value[lane] = value;
  out->by_x[lane] = by_x;
  out->by_z[lane] = by_z;
}

KERNEL float foam_at(const wake *w, const wake_cover *cover, float x, float z) {
  const int column = sheet_wrap((int)rintf(x));
  return w->foam[sheet_wrap((int)rintf(z))][column / LANES][column % LANES] *
         wake_uncovered(cover, splat(x - cover->middle[0]), z - cover->middle[1])[0] *
         wake_fade(splat(x - w->middle[0]), z - w->middle[1])[0];
}

/* A hull that leans on a wall reaches a hair beyond it. */
static bool is_past_wall(const sea_site *site, double x, double z, double cell) {
  const double *half = site->basin.half;
  return x - site->wall > cell / 100 ||
         (half[0] > 0 && greater(fabs(x) - half[0], fabs(z) - half[1]) > cell / 100);
}

static void add_patch(const wakes *all, const wake *w, float share, double time,
                      const double *const origin[2], vec3x4 rest, wake_water *out) {
  reading r = {0};
  const wake_cover cover = wake_cover_of(w);
  bool within = false;
  const sea_site *site = all->site;
  const double from[2] = {w->origin[0] + carried_by(site, time, 0),
                          w->origin[1] + carried_by(site, time, 1)};
#pragma GCC unroll 1
  for (int lane = 0; lane < LANES; lane++) {
    const float x = (float)((origin[0][lane] - from[0] + rest.x[lane]) / w->cell);
    const float z = (float)((origin[1][lane] - from[1] + rest.z[lane]) / w->cell);
    if (!(greater(fabsf(x - w->middle[0]), fabsf(z - w->middle[1])) < WAKE_EDGE + 2)) continue;
    if (is_past_wall(site, origin[0][lane] + rest.x[lane], origin[1][lane] + rest.z[lane], w->cell))
      continue;
    read_lane(w, &cover, x, z, lane, &r);
    if (rest.y[0] == INFINITY) r.foam[lane] = foam_at(w, &cover, x, z);
    within = true;
  }
  if (!within) return;
  transpose4(r.value);
  transpose4(r.by_x);
  transpose4(r.by_z);

  const wake_turn t = wake_turn_to(all, w, time);
  const float cell = (float)w->cell, lead = t.sine / t.omega;
  const f32x4 height = t.cosine * r.value[0] + lead * r.value[3];
  const f32x4 slope_x = t.cosine * r.by_x[0] + lead * r.by_x[3];
  const f32x4 slope_z = t.cosine * r.by_z[0] + lead * r.by_z[3];
  const f32x4 rising = t.cosine * r.value[3] - t.sine * r.value[2];
  /* The height, with each wave weighed by how far its wavenumber is over the mean. */
  const f32x4 shorter =
      (2 * w->k * w->flatness) * ((t.cosine * r.value[2] + t.sine * r.value[3]) / t.omega - height);

  /* Depth is measured from the surface as it now is, so the head is 0 exactly there. */
  const f32x4 depth = splat((float)(w->depth / w->cell));
  const f32x4 b = max4(-depth, min4(splat(0), (rest.y - (float)site->basin.level) / cell - height));
  f32x4 across, up;
  fade_with_depth(splat(w->k), splat(w->flatness), depth, b, &across, &up);
  across *= share;
  up *= share;
  const float gravity = (float)site->gravity, speed = sqrtf(gravity * cell);
  out->level += cell * (across * height + b * up * shorter);
  out->slope_x += share * slope_x;
  out->slope_z += share * slope_z;
  const f32x4 flowing = across * (speed / t.omega);
  out->velocity =
      add3x4(out->velocity,
             (vec3x4){flowing * (t.cosine * r.by_x[1] - lead * r.by_x[2]), speed * up * rising,
                      flowing * (t.cosine * r.by_z[1] - lead * r.by_z[2])});
  const vec3x4 gradient = {across * slope_x,
                           up * (w->k * w->flatness * height + (1 + w->k * b) * shorter),
                           across * slope_z};
  out->acceleration = sub3x4(out->acceleration, scale3x4(gradient, splat(gravity)));
  out->foam = min4(splat(1), out->foam + w->strength * r.foam);
}

wake_water wakes_at(const wakes *all, const wake_view *view, double time, const double x[LANES],
                    const double z[LANES], vec3x4 rest) {
  wake_water sum = {0};
  for (int i = 0; i < MAX_WAKES; i++) {
    if (view->shares[i] > 0)
      add_patch(all, &all->patches[i], view->shares[i], time, (const double *const[]){x, z}, rest,
                &sum);
  }
  return sum;
}
