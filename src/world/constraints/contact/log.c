// build: warm
/* The log of the pairs that have touched during a step. */
#include "world/constraints/contact/contacts.h"

/* A long step may see more pairs come and go than there is room for at once. */
enum { ENTRIES_A_PAIR = 4 };
/* A pair that has touched goes on touching until it is this many slops apart. */
#define PARTED 4

bool contact_log_reserve(contact_log *log, ledger *blocks, uint32_t slot_count, uint32_t capacity) {
  capacity *= ENTRIES_A_PAIR;
  plimsoll_contact *entries = ledger_grow(blocks, log->entries, capacity, sizeof *entries);
  if (entries) log->entries = entries;
  struct log_link *links = ledger_grow(blocks, log->links, capacity, sizeof *links);
  if (links) log->links = links;
  uint32_t *latest = ledger_grow(blocks, log->latest, slot_count, sizeof *latest);
  if (latest) log->latest = latest;
  if (!entries || !links || !latest) return false;
  log->capacity = capacity;
  return true;
}

void contacts_forget(contact_state *c, uint32_t slot) {
  for (contact_pair *pair = c->pairs; pair < c->pairs + c->pair_count; pair++)
    pair->touching &= pair->first != slot && pair->second != slot;
}

/* The pair's place in the log, which is its capacity where it is full. */
static uint32_t place_of(contact_log *log, const contact_pair *pair, const slots *all) {
  const plimsoll_body_id a = slots_id(all, pair->first),
                         b = pair->first == pair->second ? 0 : slots_id(all, pair->second);
  uint32_t latest = log->latest[pair->first];
  if (latest >= log->count || log->entries[latest].a != a) latest = UINT32_MAX;
  for (uint32_t i = latest; i != UINT32_MAX; i = log->links[i].next) {
    if (log->entries[i].b == b) return i;
  }
  if (log->count == log->capacity) return log->capacity;
  log->entries[log->count] = (plimsoll_contact){.a = a, .b = b};
  log->links[log->count] = (struct log_link){latest, -1};
  return log->latest[pair->first] = log->count++;
}

static const contact_point *nearest_of(const contact_pair *pair) {
  const contact_point *nearest = pair->count > 0 ? pair->points : NULL;
  for (const contact_point *p = pair->points; p < pair->points + pair->count; p++)
    nearest = p->gap < nearest->gap ? p : nearest;
  return nearest;
}

static void locate(plimsoll_contact *entry, const contact_pair *pair, const body *a) {
  pressing at = pair->pressed;
  if (!(dnorm(at.normal) > 0)) {
    const contact_point *nearest = nearest_of(pair);
    if (!nearest) return;
    at = (pressing){1, dadd(a->state.position, to_doubles(nearest->point)),
                    to_doubles(nearest->normal)};
  }
  dstore(entry->point, dscale(at.point, 1 / at.impulse));
  dstore(entry->normal, dunit(at.normal));
}

static bool is_touching(const contact_pair *pair) {
  if (pair->pressed.impulse > 0 || pair->deep) return true;
  const contact_point *nearest = pair->touching ? nearest_of(pair) : NULL;
  return nearest && nearest->gap < PARTED * pair->slop;
}

void contact_log_tick(contact_state *c, const slots *all) {
  contact_log *log = &c->log;
  for (contact_pair *pair = c->pairs; pair < c->pairs + c->pair_count; pair++) {
    body *a = &all->at[pair->first]->body;
    const bool began = !pair->touching;
    pair->touching = a->state.hull && all->at[pair->second]->body.state.hull && is_touching(pair);
    if (!pair->touching) continue;
    const uint32_t place = place_of(log, pair, all);
    if (place == log->capacity) {
      warnings_raise(&a->warnings, PLIMSOLL_WARNING_TOO_MANY_CONTACTS);
      continue;
    }
    log->entries[place].began |= began;
    log->entries[place].impulse += pair->pressed.impulse;
    if (pair->pressed.impulse <= log->links[place].peak) continue;
    log->links[place].peak = pair->pressed.impulse;
    locate(&log->entries[place], pair, a);
  }
}
