/* A world's bodies, each in a slot that outlasts it. */
#ifndef PLIMSOLL_WORLD_BODY_SLOTS_H
#define PLIMSOLL_WORLD_BODY_SLOTS_H

#include "world/body/body.h"

/* A body's id is its generation, and then this many bits of its slot. */
enum { SLOT_BITS = 20, SLOT_MASK = (1 << SLOT_BITS) - 1 };

typedef struct slot {
  body body;
  plimsoll_body_def def; /* the latest that it was given */
  uint32_t generation;
} slot;

typedef struct slots {
  slot **at; /* each is allocated alone, so that none is ever copied */
  uint32_t count, capacity;
  uint32_t first_free; /* no slot before this one is free */
} slots;

static inline plimsoll_body_id slots_id(const slots *all, uint32_t index) {
  return all->at[index]->generation << SLOT_BITS | index;
}

/* NULL for an id that names no living body. */
static inline slot *slots_find(const slots *all, plimsoll_body_id id) {
  slot *s = (id & SLOT_MASK) < all->count ? all->at[id & SLOT_MASK] : NULL;
  return s && s->body.state.hull && s->generation == id >> SLOT_BITS ? s : NULL;
}

/* A loop in which `b` is each living body in turn. `break` goes on to the next. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_BODY(all, b)                                    \
  for (uint32_t at_##b = 0; at_##b < (all)->count; at_##b++) \
    for (body *b = &(all)->at[at_##b]->body; b && b->state.hull; b = NULL)
// NOLINTEND(bugprone-macro-parentheses)

#endif
