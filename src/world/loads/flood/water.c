#include "world/loads/flood/water.h"

enum { HALVINGS = 20 };

/* The near side of the openings. */
typedef struct inside {
  double level, air;
} inside;

static inside inside_after(compartments *all, int index, double water) {
  const compartment *t = &all->at[index];
  return (inside){t->level + water / t->area, pressure_after(all, pocket_of(all, index), water)};
}

/* The volume that comes in during a tick. An opening is a weir while the water over its rim is
 * shallow, and an orifice once that would pass less. */
static double through(compartments *all, int index, const opening *o, inside in) {
  const bool same_air =
      o->neighbour != OUTSIDE && pocket_of(all, o->neighbour) == pocket_of(all, index);
  double weir = 0, orifice = 0, greatest = 0;
  bool covered = true;
  for (const rim_point *p = o->points; p < o->end; p++) {
    const far_side far = far_side_of(all, o, p);
    double outer = greater(0, far.depth), inner = greater(0, in.level - p->height);
    double drop = outer - inner + (same_air ? 0 : far.air - in.air),
           upstream = drop > 0 ? outer : inner;
    covered &= inner > 0;
    if (upstream == 0) continue;
    double jet = copysign(sqrt(fabs(drop)), drop) * p->length;
    weir += jet * (upstream - lesser(fabs(drop), upstream) / 3);
    orifice += jet;
    greatest = greater(greatest, fabs(drop));
  }
  weir *= all->scale;
  orifice *= o->area * all->scale * all->scale / o->length;
  double volume = DISCHARGE_COEFFICIENT * sqrt(2 * all->gravity) * TICK *
                  (fabs(weir) < fabs(orifice) && !covered ? weir : orifice);
  if (o->neighbour == OUTSIDE) return volume;

  /* The neighbour's level and pressure are not solved for here, so they must not overshoot. */
  const compartment *other = &all->at[o->neighbour];
  const pocket *air = pocket_of(all, o->neighbour);
  double most = clamp(lesser(-volume, greatest * other->area / 2), 0, greater(0, other->room));
  double rise = same_air ? 0 : pressure_after(all, air, most) - pressure_after(all, air, 0);
  return -most * (2 * rise > greatest ? greatest / (2 * rise) : 1);
}

static double gain_with(compartments *all, int index, inside in) {
  const hollow *h = all->at[index].shape;
  double sum = 0;
  for (const opening *o = h->openings; o < h->end; o++) sum += through(all, index, o, in);
  return sum;
}

static double gain_after(compartments *all, int index, double water) {
  return gain_with(all, index, inside_after(all, index, water));
}

/* A compartment that is full hands on the head of the sea. This is the level to which its water
 * would rise in a pipe, at which it gains no more than it has room for. */
static inside surcharged(compartments *all, int index, inside in) {
  const compartment *t = &all->at[index];
  double low = in.level, high = in.level;
  bool outlet = false;
  for (const opening *o = t->shape->openings; o < t->shape->end; o++) {
    if (o->neighbour != OUTSIDE)
      outlet |= all->at[o->neighbour].room > 0;
    else
      high = greater(high, o->points->sea - in.air);
  }
  const double room = greater(0, t->room);
  if (!outlet || high == low || gain_with(all, index, in) <= room) return in;
  for (int step = 0; step < HALVINGS; step++) {
    in.level = (low + high) / 2;
    *(gain_with(all, index, in) > room ? &low : &high) = in.level;
  }
  return (inside){low, in.air};
}

static void pour(compartments *all, int index, double water) {
  if (index == OUTSIDE) return;
  compartment *t = &all->at[index];
  pocket *p = pocket_of(all, index);
  water = clamp(water, -t->water, greater(0, t->room));
  p->space += greater(0, t->room - water) - greater(0, t->room);
  t->water += water;
  t->room -= water;
  t->level += water / t->area;
}

/* Shares what runs out over a rim among the places that its points lead to. */
static void spill(compartments *all, const opening *o, double level, double water) {
  double total = 0;
  for (int pass = 0; pass < 2; pass++) {
    for (const rim_point *p = o->points; p < o->end; p++) {
      double depth = greater(0, level - p->height), share = p->length * depth * sqrt(depth);
      if (pass == 0)
        total += share;
      else if (share > 0 && p->sea < p->height)
        pour(all, p->beyond, water * share / total);
    }
  }
}

/* The flow is that at the end of the tick, found by bisection, so stiff air cannot make it ring. */
void pass_water(compartments *all, int index) {
  compartment *t = &all->at[index];
  double near = 0, far = gain_after(all, index, 0);
  if (far == 0) return;
  const bool gaining = far > 0;
  const double room = greater(0, t->room);
  far = clamp(far, -t->water, room);
  for (int step = 0; step < HALVINGS && near != far; step++) {
    double water = (near + far) / 2;
    *((gain_after(all, index, water) > water) == gaining ? &near : &far) = water;
  }
  /* Others are given no more than this one has lost or taken from the sea. */
  inside in = inside_after(all, index, near);
  if (gaining && far == room) in = surcharged(all, index, in);
  double spare = -far;
  for (const opening *o = t->shape->openings; o < t->shape->end; o++)
    spare += greater(0, through(all, index, o, in));
  for (const opening *o = t->shape->openings; o < t->shape->end && spare > 0; o++) {
    double out = clamp(-through(all, index, o, in), 0, spare);
    spare -= out;
    if (o->neighbour == OUTSIDE)
      spill(all, o, in.level, out);
    else
      pour(all, o->neighbour, out);
  }
  pour(all, index, far);
}
