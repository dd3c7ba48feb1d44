// build: warm
/* Union-find, with path halving. */
#include "world/island.h"

void islands_reset(islands *all) {
  for (member *m = all->members; m < all->members + all->count; m++) {
    m->leader = m;
    m->next = NULL;
    m->lines = NULL;
    m->constrained = false;
  }
}

static member *leader_of(member *m) {
  while (m->leader != m) m = m->leader = m->leader->leader;
  return m;
}

void islands_join(member *a, member *b) { leader_of(a)->leader = leader_of(b); }

void islands_gather(islands *all) {
  for (member *m = all->members; m < all->members + all->count; m++) {
    member *leader = m->leader = leader_of(m);
    if (leader == m) continue;
    m->next = leader->next;
    leader->next = m;
  }
}
