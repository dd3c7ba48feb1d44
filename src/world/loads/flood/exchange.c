#include "world/loads/flood/exchange.h"

#include "world/loads/flood/fill.h"
#include "world/loads/flood/water.h"

/* The slack of a pocket, as a share of its hollow. */
#define SLACK 1e-4

/* Finds the sea's height at each point. Returns whether it is over any. */
static bool sample_sea(const rigid_body *b, const ambient *a, double time, const opening *o) {
  const mat3s turn = glms_quat_mat3(b->rotation);
  bool wet = false;
  for (rim_point *p = o->points; p < o->end; p += LANES) {
    const int count = o->end - p < LANES ? (int)(o->end - p) : LANES;
    vec3x4 points;
    for (int lane = 0; lane < LANES; lane++) {
      vec3s at = to_floats(dscale(dsub(p[lane % count].point, b->mesh_center), b->scale));
      points.x[lane] = at.x, points.y[lane] = at.y, points.z[lane] = at.z;
    }
    points = turn4(&turn, points);
    sea_guess guess = {0};
    sea_water sea;
    const sea_points where = points_round(a, b, time, &points, 1, 1e-3);
    fluid_sample(a, &where, 0, &guess, &sea, NULL);
    for (int lane = 0; lane < count; lane++) {
      p[lane].sea = sea.level[lane] - b->position.y;
      wet |= p[lane].sea > p[lane].height;
    }
    if (count < LANES) break;
  }
  return wet;
}

/* Returns whether the water outside is over any opening. That of a guest is its host's pool. */
static bool place_openings(const rigid_body *b, const ambient *a, double time, const hollow *h) {
  const double reach = ambient_top(a) - b->position.y;
  bool wet = false;
  for (const opening *o = h->openings; o < h->end; o++) {
    const double low = opening_place(o, b->rotation, b->mesh_center, b->scale).low;
    if (o->neighbour != OUTSIDE) continue;
    for (rim_point *p = o->points; p < o->end; p++) p->sea = reach;
    if (low < reach) wet |= !ambient_is_open(a) || sample_sea(b, a, time, o);
  }
  return wet;
}

static compartment compartment_of(const flood_state *own, const rigid_body *b, int index) {
  const hollow *h = &b->hull->hollows[index];
  const flood *in = &own->in[index];
  const double unit = cube(b->scale), capacity = h->space->solid.volume * unit;
  compartment t = {.shape = flood_counts(own, b, index) ? h : NULL,
                   .water = in->volume * unit,
                   .room = capacity - (in->volume + in->guests) * unit,
                   .level = in->volume > 0
                                ? in->level
                                : hull_extent(h->space, b->rotation, b->mesh_center).low * b->scale,
                   /* A pool in a corner, or one that fills its hollow, has next to no surface. */
                   .area = greater(in->area, capacity / (8 * h->space->radius * b->scale)),
                   .joined = index};
  if (t.room < 0 && !is_sealed(h)) {
    /* A guest has pushed it over the brim. */
    t.water = greater(0, t.water + t.room);
    t.room = 0;
  }
  t.pocket = (pocket){
      in->air * unit, greater(0, t.room), SLACK * capacity, INFINITY, -INFINITY, OUTSIDE, OUTSIDE};
  return t;
}

void flood_exchange(const rigid_body *b, const ambient *a, double time, void *state) {
  flood_state *own = state;
  flood *in = own->in;
  const int count = b->hull->hollow_count;
  bool quiet = true;
  for (int i = 0; i < count; i++) {
    const hollow *h = &b->hull->hollows[i];
    in[i].drowned = flood_counts(own, b, i) && place_openings(b, a, time, h);
    quiet &= !in[i].drowned && in[i].volume == 0 &&
             (is_sealed(h) || in[i].air == h->space->solid.volume);
  }
  if (quiet) return;

  compartments all;
  all.count = count;
  all.scale = b->scale;
  all.gravity = ambient_gravity(a);
  all.atmosphere = a->around->air_pressure / (ambient_fluid(a).density * all.gravity);
  for (int i = 0; i < count; i++) all.at[i] = compartment_of(own, b, i);
  gather_air(&all);
  for (int i = 0; i < count; i++) {
    if (all.at[i].shape) pass_water(&all, i);
  }
  pass_bubbles(&all);
  for (int i = 0; i < count; i++) {
    const hollow *h = all.at[i].shape;
    if (!h || is_sealed(h)) continue;
    const pocket *p = pocket_of(&all, i);
    const double capacity = h->space->solid.volume;
    in[i].volume = lesser(all.at[i].water / cube(b->scale), capacity);
    in[i].air = p->most == 0 && p->least == 0 ? greater(0, capacity - in[i].volume - in[i].guests)
                                              : air_in(&all, i) / cube(b->scale);
  }
}
