#include "world/body.h"

/* The discharge coefficient of a sharp-edged weir or orifice. */
#define DISCHARGE 0.61

static bool counts(const body *b, const hollow *h) {
  return h->space != b->hull || b->loads.flood.open;
}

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
    *water = (flood){.volume = water->volume, .level = -INFINITY};
    if (water->volume <= 0) continue;
    flotation f = hull_float(b->hull->hollows[i]->space, b->rotation,
                             &(loading){.center = b->mesh_center, .volume = water->volume});
    water->level = lesser(f.level, f.top) * b->scale;
    water->area = f.area * b->scale * b->scale;
    water->center = dscale(f.under.center, b->scale);
    double volume = water->volume * cube(b->scale);
    dvec3 weight = dvec(0, -around->density * sea_gravity(around->sea) * volume, 0);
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

/* The volume that comes in during one tick. Each opening is a weir while the water over its rim is
 * shallow, and an orifice once that would pass less. */
static double inflow(const body *b, const surroundings *around, double time, int index, span *rim) {
  const hollow *h = b->hull->hollows[index];
  const flood *inside = &b->loads.flood.in[index];
  vec3x4 points[RIM_GROUPS];
  *rim = hollow_place_rim(b->hull, h, glms_mat3_scale(glms_quat_mat3(b->rotation), (float)b->scale),
                          b->mesh_center, points);
  if (rim->low > greater(inside->level, sea_reach(around->sea) - b->position.y)) return 0;
  sea_guess guesses[RIM_GROUPS];
  sea_water sea[RIM_GROUPS];
  memset(guesses, 0, h->groups * sizeof *guesses);
  sea_water_at(around->sea,
               &(sea_points){time, b->position, points, h->groups, (float)(1e-3 * b->radius)}, 0,
               guesses, sea);

  f32x4 weir = {0}, orifice = {0}, greatest = {0};
  bool vented = false, covered = true;
  for (uint32_t g = 0; g < h->groups; g++) {
    f32x4 outer = max4(splat(0), (sea[g].level - (float)b->position.y) - points[g].y);
    f32x4 inner = max4(splat(0), (float)inside->level - points[g].y);
    f32x4 drop = abs4(outer - inner), speed = pick4(outer > inner, sqrt4(drop), -sqrt4(drop));
    weir += h->length[g] * speed * (min4(outer, inner) + (2.0f / 3) * drop);
    orifice += h->area[g] * speed;
    greatest = max4(greatest, drop);
    vented |= !all4(outer > 0);
    covered &= all4(inner > 0);
  }
  double over = sum4(weir) * b->scale, through = sum4(orifice) * b->scale * b->scale;
  double volume = DISCHARGE * sqrt(2 * sea_gravity(around->sea)) * TICK *
                  (fabs(over) < fabs(through) && !covered ? over : through);
  /* A tick must not overshoot the level at which the flow stops. None leaves unless air comes in.
   */
  double area =
      greater(inside->area, h->space->solid.volume * b->scale * b->scale / (8 * h->space->radius));
  double most =
      area * greater(greater(greatest[0], greatest[1]), greater(greatest[2], greatest[3])) / 2;
  return clamp(volume, vented ? -most : 0, most);
}

static void tick(body *b, const surroundings *around, double time) {
  for (int i = 0; i < b->hull->hollow_count; i++) {
    plimsoll_hull *space = b->hull->hollows[i]->space;
    if (!counts(b, b->hull->hollows[i])) continue;
    span rim;
    double change = inflow(b, around, time, i, &rim) / cube(b->scale),
           *volume = &b->loads.flood.in[i].volume;
    if (change > 0 && *volume < space->solid.volume) {
      /* Air above the highest opening cannot get out. */
      double level = rim.high / b->scale + 1e-4 * space->radius;
      change = clamp(hull_cut(space, b->rotation, b->mesh_center, level).under.volume - *volume, 0,
                     change);
    }
    *volume = clamp(*volume + change, 0, space->solid.volume);
  }
}

/* A flooded volume is shared out among the hollows in proportion to their sizes. */
static void define(body *b, const redefinition *change) {
  flood_state *own = &b->loads.flood;
  own->open = change->def->open;
  if (change->new_hull) memset(own->in, 0, sizeof own->in);
  double capacity = 0;
  for (int i = 0; i < b->hull->hollow_count; i++) {
    if (counts(b, b->hull->hollows[i])) capacity += b->hull->hollows[i]->space->solid.volume;
  }
  for (int i = 0; i < b->hull->hollow_count; i++) {
    const hollow *h = b->hull->hollows[i];
    if (!counts(b, h)) {
      own->in[i].volume = 0;
    } else if (!(change->keep & PLIMSOLL_KEEP_FLOOD)) {
      double share = lesser(1, change->def->flooded_volume / (cube(b->scale) * capacity));
      own->in[i].volume = h->space->solid.volume * share;
    }
  }
}

const load_kind flood_load = {.find = find, .tick = tick, .define = define};
