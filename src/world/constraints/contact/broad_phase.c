// build: warm
/* The broad phase: finds the pairs that may touch in a tick. */
#include "world/constraints/contact/contacts.h"

enum { SPECULATIVE_ROUNDS = 3 };
/* A tree of many bodies keeps its shape for a while, and only its boxes follow them. */
enum { MANY_LEAVES = 64, MOST_REFITS = 30 };

/* The radius that holds a body throughout the tick. */
static double reach(const member *m, const surroundings *around) {
  double speed =
      dnorm(m->body->state.velocity) + m->speculative_speed + 2 * around->site->gravity * TICK;
  return 1.02 * m->body->state.radius + speed * TICK;
}

void pair_attach(contact_state *c, contact_pair *pair, member *owner) {
  pair->a = &c->members[pair->first];
  pair->b = pair->first == pair->second ? &c->bed : &c->members[pair->second];
  pair->next = owner->pairs;
  owner->pairs = pair;
}

/* Returns whether they are in deep penetration. */
static bool try_pair(contact_state *c, uint32_t first, uint32_t second,
                     const surroundings *around) {
  member *a = &c->members[first];
  contact_pair *pair = a->pairs;
  while (pair && pair->second != second) pair = pair->next;
  bool fresh = !pair;
  const member *b = &c->members[second];
  if (!member_moves(a) && !member_moves(b)) return false;
  if (a->body->sleep.asleep && b->body->sleep.asleep &&
      a->speculative_speed + b->speculative_speed == 0) {
    if (pair) pair->near = true;
    return false;
  }
  if (fresh) {
    if (c->pair_count == c->pair_capacity) {
      warnings_raise(&a->body->warnings, PLIMSOLL_WARNING_TOO_MANY_CONTACTS);
      warnings_raise(&b->body->warnings, PLIMSOLL_WARNING_TOO_MANY_CONTACTS);
      return false;
    }
    pair = &c->pairs[c->pair_count];
    memset(pair, 0, offsetof(contact_pair, points));
    pair->first = first, pair->second = second, pair->step = TICK;
    pair_attach(c, pair, a);
  }
  pair_update(pair, around, TICK);
  pair->near = pair->count > 0 || pair->cut_short;
  if (fresh && pair->near) c->pair_count++;
  if (fresh && !pair->near) a->pairs = pair->next;
  return pair->deep;
}

// NOLINTNEXTLINE(misc-no-recursion)
static void meet_boxes(contact_state *c, const tree_node *a, const tree_node *b,
                       const surroundings *around) {
  if (!all4((a->low <= b->high) & (b->low <= a->high))) return;
  if (a == b) {
    if (!a->second) return;
    meet_boxes(c, a + 1, a + 1, around);
    meet_boxes(c, a + a->second, a + a->second, around);
    meet_boxes(c, a + 1, a + a->second, around);
  } else if (a->second > b->second) {
    meet_boxes(c, b, a, around);
  } else if (b->second) {
    meet_boxes(c, a, b + 1, around);
    meet_boxes(c, a, b + b->second, around);
  } else {
    const member *p = &c->members[a->item], *q = &c->members[b->item];
    if (dnorm(dsub(p->body->state.position, q->body->state.position)) >
        reach(p, around) + reach(q, around))
      return;
    /* An anchored body touches nothing, so `auto` does not anchor one that is near another. */
    for (int side = 0; side < 2; side++) {
      tier_state *own = &(side ? p : q)->body->tier;
      if (own->wanted == PLIMSOLL_TIER_AUTO) tier_disturb(own);
    }
    if (!members_may_collide(p, q)) return;
    bool in_order = p->body->state.radius == q->body->state.radius
                        ? p < q
                        : p->body->state.radius < q->body->state.radius;
    if (try_pair(c, in_order ? a->item : b->item, in_order ? b->item : a->item, around)) return;
    shelter_offer(p->body, q->body);
    shelter_offer(q->body, p->body);
  }
}

/* Fits the tree to each slot's box. Returns false if one of its bodies has gone. */
static bool refit(const contact_state *c, tree_node *tree) {
  for (tree_node *node = tree + 2 * (size_t)c->tree.leaves - 1; node-- > tree;) {
    if (node->second) {
      node->low = min4(node[1].low, node[node->second].low);
      node->high = max4(node[1].high, node[node->second].high);
    } else if (c->members[node->item].body) {
      *node = c->boxes[node->item];
    } else {
      return false;
    }
  }
  return true;
}

static const tree_node *update_tree(contact_state *c, uint32_t count, uint32_t leaves) {
  tree_node *tree = c->boxes + count;
  if (leaves >= MANY_LEAVES && count == c->tree.count && leaves == c->tree.leaves &&
      c->tree.refits++ < MOST_REFITS && refit(c, tree))
    return tree;
  for (uint32_t i = 0, packed = 0; i < count; i++) {
    if (c->members[i].body) c->boxes[packed++] = c->boxes[i];
  }
  tree_build(tree, c->boxes, leaves);
  c->tree.count = count;
  c->tree.leaves = leaves;
  c->tree.refits = 0;
  return tree;
}

static void find_pairs(contact_state *c, uint32_t count, const surroundings *around) {
  uint32_t leaves = 0;
  for (uint32_t i = 0; i < count; i++) {
    const member *m = &c->members[i];
    if (!m->body) continue;
    dvec3 p = m->body->state.position;
    double r = reach(m, around);
    leaves++;
    c->boxes[i] = (tree_node){.low = {(float)(p.x - r), (float)(p.y - r), (float)(p.z - r)},
                              .high = {(float)(p.x + r), (float)(p.y + r), (float)(p.z + r)},
                              .item = i};
    const double depth = sea_shallowest(around->sea, p.x, r);
    if (!m->sensor && (p.y - r < -depth || is_near_wall(around, p.x, r))) try_pair(c, i, i, around);
  }
  if (leaves < 2) return;
  const tree_node *tree = update_tree(c, count, leaves);
  meet_boxes(c, tree, tree, around);
}

/* A body that is about to be struck hard may reach others that it is not yet moving towards.
 * Returns whether any body must look further. */
static bool widen_margins(contact_state *c) {
  bool wider = false;
  for (contact_pair *pair = c->pairs; pair < c->pairs + c->pair_count; pair++) {
    if (!pair->near || !pair->b->body || pair->deep) continue;
    double speed = dnorm(dsub(pair->a->body->state.velocity, pair->b->body->state.velocity));
    for (int side = 0; side < 2; side++) {
      member *struck = side ? pair->a : pair->b, *striker = side ? pair->b : pair->a;
      double share =
          striker->body->state.mass / (striker->body->state.mass + struck->body->state.mass);
      if (!member_moves(striker)) share = 0;
      if (!member_moves(struck)) continue;
      double gained = share * (1 + pair->restitution) * (speed + striker->speculative_speed);
      if ((gained - 2 * struck->speculative_speed) * TICK < struck->body->state.radius / 10)
        continue;
      struck->speculative_speed = gained;
      wider = true;
    }
  }
  return wider;
}

void broad_phase(contact_state *c, uint32_t count, const surroundings *around) {
  for (contact_pair *pair = c->pairs; pair < c->pairs + c->pair_count; pair++) {
    pair->near = false;
    pair_attach(c, pair, &c->members[pair->first]);
  }
  int round = 0;
  do find_pairs(c, count, around);
  while (++round < SPECULATIVE_ROUNDS && widen_margins(c));
  /* Only a member of a pair ever has a speculative speed. */
  for (contact_pair *pair = c->pairs; pair < c->pairs + c->pair_count; pair++) {
    pair->a->pairs = NULL;
    pair->a->speculative_speed = pair->b->speculative_speed = 0;
  }
}
