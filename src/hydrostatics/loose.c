#include "hydrostatics/loose.h"

/* In hull radii. Water stops this far under a rim, so that rounding never hides its surface. */
#define UNDER_RIM 1e-6
/* In hull radii: levels that are as good as equal. */
#define EVEN 1e-5
enum { MOST_SWEEPS = 64 };

span rim_heights(const pools *water, int index, versors rotation, dvec3 center) {
  const hollow *h = &water->hull->hollows[index];
  span all = {INFINITY, -INFINITY};
  for (const opening *o = h->openings; o < h->end; o++) {
    if (o->neighbour != OUTSIDE && !(water->swamped && water->swamped[o->neighbour])) continue;
    span own = opening_place(o, rotation, center, 1);
    all = (span){lesser(all.low, own.low), greater(all.high, own.high)};
  }
  return all;
}

typedef struct levelling {
  const pools *water;
  versors rotation;
  dvec3 center;
  flotation in[MAX_HOLLOWS];
  int sheet[MAX_HOLLOWS]; /* the same for hollows whose water has one surface */
  bool spills;
} levelling;

static void hold(levelling *l, int index, double volume) {
  plimsoll_hull *space = l->water->hull->hollows[index].space;
  flotation *f = &l->in[index];
  *f = volume > 0
           ? hull_float(space, l->rotation, &(loading){.center = l->center, .volume = volume})
           : (flotation){.level = -INFINITY};
  f->under.volume = greater(0, volume);
}

/* Lets what stands over an opening's lowest point run out. Returns whether any went to a hollow. */
static bool drain(levelling *l, int index, const opening *o) {
  const plimsoll_hull *hull = l->water->hull;
  flotation *own = &l->in[index];
  const double sill = opening_place(o, l->rotation, l->center, 1).low;
  if (own->level <= sill - UNDER_RIM * hull->radius) return false;
  const flotation brim =
      hull_cut(hull->hollows[index].space, l->rotation, l->center, sill - UNDER_RIM * hull->radius);
  double over = own->under.volume - brim.under.volume;
  if (over <= 0) return false;
  /* Over a rim, it stays aboard if every lowest point has the same hollow beyond it. */
  int to = o->neighbour;
  for (const rim_point *p = o->points; p < o->end && o->neighbour == OUTSIDE; p++) {
    if (p->height > sill + EVEN * hull->radius) continue;
    if (p->beyond == OUTSIDE || (to != OUTSIDE && to != p->beyond)) {
      to = OUTSIDE;
      break;
    }
    to = p->beyond;
  }
  if (to == OUTSIDE || l->water->swamped[to]) {
    *own = brim;
    l->spills = true;
    return false;
  }
  const flotation *other = &l->in[to];
  if (other->level > sill) {
    for (int i = 0, old = l->sheet[to]; i < hull->hollow_count; i++)
      l->sheet[i] = l->sheet[i] == old ? l->sheet[index] : l->sheet[i];
    if (own->level - other->level < EVEN * hull->radius) return false;
    if (own->area > 0 && other->area > 0)
      over = lesser(over, (own->level - other->level) / (1 / own->area + 1 / other->area));
  } else {
    /* It fills the other to the sill, and they share the rest. */
    double under = hull_cut(hull->hollows[to].space, l->rotation, l->center, sill).under.volume;
    over = lesser(over, (over + greater(0, under - other->under.volume)) / 2);
  }
  over = lesser(over, hull->hollows[to].space->solid.volume - other->under.volume);
  hold(l, to, other->under.volume + over);
  hold(l, index, own->under.volume - over);
  return over > EVEN * hull->hollows[index].space->solid.volume;
}

/* Adds one sheet of water, with the second moments of its surface about their common centre. */
static void add_sheet(const levelling *l, int sheet, loose_water *sum) {
  double area = 0, x = 0, z = 0;
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < l->water->hull->hollow_count; i++) {
      const flotation *f = &l->in[i];
      if (l->sheet[i] != sheet || f->under.volume <= 0) continue;
      if (pass == 0) {
        area += f->area, x += f->area * f->x, z += f->area * f->z;
        continue;
      }
      double dx = area > 0 ? f->x - x / area : 0, dz = area > 0 ? f->z - z / area : 0;
      sum->volume += f->under.volume;
      sum->moment = dadd(sum->moment, dscale(f->under.center, f->under.volume));
      sum->xx += f->xx + f->area * dx * dx;
      sum->xz += f->xz + f->area * dx * dz;
      sum->zz += f->zz + f->area * dz * dz;
    }
  }
}

loose_water loose_water_at(const pools *water, versors rotation, dvec3 center) {
  const int count = water->hull->hollow_count;
  levelling l;
  l.water = water, l.rotation = rotation, l.center = center, l.spills = false;
  for (int i = 0; i < count; i++) {
    hold(&l, i, water->swamped[i] ? 0 : water->volumes[i]);
  }
  bool moved = true;
  for (int sweep = 0; sweep < MOST_SWEEPS && moved; sweep++) {
    moved = false;
    for (int i = 0; i < count; i++) l.sheet[i] = i;
    for (int i = 0; i < count; i++) {
      const hollow *h = &water->hull->hollows[i];
      if (water->plugged && water->plugged[i]) continue;
      for (const opening *o = h->openings; o < h->end && l.in[i].under.volume > 0; o++)
        moved |= drain(&l, i, o);
    }
  }
  loose_water sum = {.spills = l.spills};
  for (int i = 0; i < count; i++) add_sheet(&l, i, &sum);
  return sum;
}
