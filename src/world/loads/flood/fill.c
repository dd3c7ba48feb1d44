#include "world/loads/flood/fill.h"

enum { HALVINGS = 30 };

bool flood_counts(const flood_state *own, const rigid_body *b, int index) {
  return b->hull->hollows[index].space != b->hull || own->open;
}

static double under(const rigid_body *b, int index, double level) {
  plimsoll_hull *space = b->hull->hollows[index].space;
  return lesser(hull_cut(space, b->rotation, b->mesh_center, level).under.volume,
                space->solid.volume);
}

static void fill_to_one_level(flood_state *own, const rigid_body *b, const int *chosen, int count,
                              double volume) {
  flood *in = own->in;
  double high = 2 * b->radius / b->scale, low = -high, held = 0;
  for (int step = 0; step < HALVINGS; step++) {
    double level = (low + high) / 2, sum = 0;
    for (int i = 0; i < count; i++) sum += under(b, chosen[i], level);
    *(sum < volume ? &low : &high) = level;
  }
  for (int i = 0; i < count; i++) held += in[chosen[i]].volume = under(b, chosen[i], high);
  for (int i = 0; i < count && held > 0; i++) in[chosen[i]].volume *= volume / held;
}

void flood_fill(flood_state *own, const rigid_body *b, double volume) {
  const hollow *hollows = b->hull->hollows;
  int chosen[MAX_HOLLOWS], count = 0;
  double capacity = 0;
  for (int sealed = 0; sealed < 2 && count == 0 && volume > 0; sealed++) {
    for (int i = 0; i < b->hull->hollow_count; i++) {
      if (!flood_counts(own, b, i) || is_sealed(&hollows[i]) != sealed) continue;
      chosen[count++] = i;
      capacity += hollows[i].space->solid.volume;
    }
  }
  bool shared = count > 1 && volume < capacity;
  if (shared) fill_to_one_level(own, b, chosen, count, volume);
  for (int i = 0; i < count; i++) {
    flood *water = &own->in[chosen[i]];
    double room = hollows[chosen[i]].space->solid.volume;
    water->volume = lesser(shared ? water->volume : volume, room);
    water->air = room - water->volume;
  }
}
