/* Trapped air, which keeps the temperature of the water. */
#include "world/loads/flood/compartments.h"

static int root_of(const compartments *all, int index) {
  while (all->at[index].joined != index) index = all->at[index].joined;
  return index;
}

pocket *pocket_of(compartments *all, int index) { return &all->at[root_of(all, index)].pocket; }

static double boyle(const compartments *all, const pocket *p, double water) {
  return all->atmosphere * ((p->air + p->slack) / (greater(0, p->space - water) + p->slack) - 1);
}

double pressure_after(const compartments *all, const pocket *p, double water) {
  return lesser(p->most, greater(p->least, boyle(all, p, water)));
}

far_side far_side_of(compartments *all, const opening *o, const rim_point *p) {
  if (o->neighbour == OUTSIDE) return (far_side){p->sea - p->height, 0};
  return (far_side){all->at[o->neighbour].level - p->height,
                    pressure_after(all, pocket_of(all, o->neighbour), 0)};
}

static void join_through(compartments *all, int index, const opening *o) {
  if (o->neighbour == OUTSIDE) return;
  int own = root_of(all, index), other = root_of(all, o->neighbour);
  double level = greater(all->at[index].level, all->at[o->neighbour].level);
  const rim_point *p = o->points;
  while (p < o->end && p->height <= level) p++;
  if (own == other || p == o->end) return;
  pocket *kept = &all->at[own].pocket;
  const pocket *added = &all->at[other].pocket;
  kept->air += added->air;
  kept->space += added->space;
  kept->slack += added->slack;
  all->at[other].joined = own;
}

static void limit_through(compartments *all, int index, const opening *o) {
  pocket *own = pocket_of(all, index);
  if (o->neighbour != OUTSIDE && pocket_of(all, o->neighbour) == own) return;
  const double exchange_head = EXCHANGE_HEAD * sqrt(o->area) * all->scale;
  for (const rim_point *p = o->points; p < o->end; p++) {
    const far_side far = far_side_of(all, o, p);
    const double depth = all->at[index].level - p->height;
    /* Air that reaches only just to an opening, as in a bell, needs no such head. */
    double most = far.air + greater(0, far.depth - lesser(exchange_head, -depth));
    double least = far.air - greater(0, depth - lesser(exchange_head, -far.depth));
    if (depth <= 0 && most < own->most) own->most = most, own->to = o->neighbour;
    if (far.depth <= 0 && least > own->least) own->least = least, own->from = o->neighbour;
  }
}

static void each_opening(compartments *all, void (*visit)(compartments *, int, const opening *)) {
  for (int i = 0; i < all->count; i++) {
    const hollow *h = all->at[i].shape;
    if (!h) continue;
    for (const opening *o = h->openings; o < h->end; o++) visit(all, i, o);
  }
}

void gather_air(compartments *all) {
  each_opening(all, join_through);
  each_opening(all, limit_through);
}

void pass_bubbles(compartments *all) {
  for (int i = 0; i < all->count; i++) {
    pocket *p = &all->at[i].pocket;
    double pressure = pressure_after(all, p, 0), unlimited = boyle(all, p, 0);
    if (all->at[i].joined != i || pressure == unlimited) continue;
    double gain =
        greater(-p->air, (pressure - unlimited) / all->atmosphere * (p->space + p->slack));
    int other = gain < 0 ? p->to : p->from;
    if (other != OUTSIDE) {
      pocket *giver = pocket_of(all, other);
      gain = lesser(gain, giver->air);
      giver->air -= gain;
    }
    p->air += gain;
  }
}

double air_in(compartments *all, int index) {
  const pocket *p = pocket_of(all, index);
  return p->space > 0 ? p->air * greater(0, all->at[index].room) / p->space : 0;
}
