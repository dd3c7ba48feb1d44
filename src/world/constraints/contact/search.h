/* The search for the points where a pair touches. */
#ifndef PLIMSOLL_WORLD_CONSTRAINTS_CONTACT_SEARCH_H
#define PLIMSOLL_WORLD_CONSTRAINTS_CONTACT_SEARCH_H

#include "world/constraints/contact/contacts.h"

/* Between looks at whether two bodies that are sliding apart are clear. */
enum { LOOK_TICKS = 3 };

/* That of a plate or a shell; a third of a cube's side. */
static inline double thickness(const body *b) {
  return 2 * b->state.scale * b->state.hull->solid.volume / b->state.hull->solid.area;
}

static inline bool is_small(const contact_pair *pair) {
  return pair->a->body->state.radius < pair->b->body->state.radius / 2;
}

/* Whether they have only now come near each other, or one has been changed. */
static inline bool is_new(const contact_pair *pair) {
  return pair->reach == 0 || !pair->a->body->integration.stepped ||
         !pair->b->body->integration.stepped;
}

/* Fills the manifold, whose size, slop, margin and shift are set, and decides if the pair is
 * in deep penetration.
 */
void pair_search(contact_pair *pair, const surroundings *around, manifold *t);

#endif
