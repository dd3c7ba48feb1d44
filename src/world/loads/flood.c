// build: warm
#include "world/body.h"
#include "world/flood/fill.h"
#include "world/flood/flow.h"

double flood_volume(const body *b) {
  double volume = 0;
  for (int i = 0; i < b->hull->hollow_count; i++) volume += b->loads.flood.in[i].volume;
  return volume * cube(b->scale);
}

displacement flood_deduct(const body *b, displacement under) {
  double volume = under.volume;
  dvec3 moment = dscale(under.center, volume);
  for (int i = 0; i < b->hull->hollow_count; i++) {
    const flood *water = &b->loads.flood.in[i];
    volume -= water->volume * cube(b->scale);
    moment = dsub(moment, dscale(water->center, water->volume * cube(b->scale)));
  }
  return volume > 1e-9 * under.volume ? (displacement){volume, dscale(moment, 1 / volume)}
                                      : (displacement){0};
}

static void find(body *b, const instant *at, const wetted *surface) {
  (void)surface;
  const surroundings *around = at->around;
  accounts *sum = &b->loads.sum;
  for (int i = 0; i < b->hull->hollow_count; i++) {
    flood *water = &b->loads.flood.in[i];
    water->level = -INFINITY;
    water->area = 0;
    water->center = dvec(0, 0, 0);
    if (water->volume <= 0) continue;
    /* The walls feel the same whether a guest is there, or the water that it displaces. */
    plimsoll_hull *space = b->hull->hollows[i].space;
    double pool = lesser(water->volume + water->guests, space->solid.volume);
    flotation f =
        hull_float(space, b->rotation, &(loading){.center = b->mesh_center, .volume = pool});
    water->level = lesser(f.level, f.top) * b->scale;
    water->area = f.area * b->scale * b->scale;
    water->center = dscale(f.under.center, b->scale);
    double volume = water->volume * cube(b->scale);
    dvec3 weight = dvec(0, -around->density * sea_gravity(around->sea) * pool * cube(b->scale), 0);
    sum->pressure = load_add(sum->pressure, (load){weight, dcross(water->center, weight)}, 1);

    float mass = (float)(volume / cube(b->length));
    vec3s arm = glms_quat_rotatev(glms_quat_conjugate(b->rotation),
                                  to_floats(dscale(water->center, 1 / b->length)));
    for (int axis = 0; axis < 3; axis++) {
      vec3s along = {{axis == 0, axis == 1, axis == 2}}, turn = glms_vec3_cross(arm, along);
      const float mode[6] = {along.x, along.y, along.z, turn.x, turn.y, turn.z};
      for (int n = 0; n < 36; n++) sum->added[n / 6][n % 6] += mass * mode[n / 6] * mode[n % 6];
    }
    b->loads.wet = true;
  }
}

static bool reserve(body *b, const plimsoll_hull *hull) {
  flood_state *own = &b->loads.flood;
  if (hull->hollow_count <= own->room) return true;
  flood *more = realloc(own->in, hull->hollow_count * sizeof *more);
  if (!more) return false;
  own->in = more;
  own->room = hull->hollow_count;
  return true;
}

static void release(body *b) { free(b->loads.flood.in); }

static void define(body *b, const redefinition *change) {
  flood_state *own = &b->loads.flood;
  own->open = change->def->open;
  bool kept = change->keep & PLIMSOLL_KEEP_FLOOD;
  for (int i = 0; i < b->hull->hollow_count; i++) {
    if (change->new_hull || !kept || !flood_counts(b, i))
      own->in[i] = (flood){.air = b->hull->hollows[i].space->solid.volume};
  }
  if (!kept) flood_fill(b, change->def->flooded_volume / cube(b->scale));
}

const load_kind flood_load = {
    .find = find, .tick = flood_flow, .reserve = reserve, .release = release, .define = define};
