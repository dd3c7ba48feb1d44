/* Making, saving and destroying a sea. */
#include "sea/components.h"

plimsoll_sea *plimsoll_sea_create_from(const plimsoll_sea_def *def) {
  ledger *blocks = ledger_create();
  plimsoll_sea *sea = blocks ? ledger_calloc(blocks, 1, sizeof *sea) : NULL;
  if (!sea) {
    ledger_destroy(blocks);
    return NULL;
  }
  sea->blocks = blocks;
  sea->site.beach = &sea->spec.beach;
  sea->site.wall = INFINITY;
  if (sea_set(sea, def, 0, 0) == PLIMSOLL_OK) return sea;
  plimsoll_sea_destroy(sea);
  return NULL;
}

plimsoll_sea *plimsoll_sea_create(const plimsoll_wave *waves, uint32_t count, double gravity) {
  return plimsoll_sea_create_from(
      &(plimsoll_sea_def){.waves = waves, .count = count, .gravity = gravity, .depth = INFINITY});
}

bool sea_is(const plimsoll_sea *sea, const plimsoll_sea_def *def) {
  sea_spec spec;
  return !sea->blend.active && sea_spec_from(def, &spec) && sea_specs_equal(&spec, &sea->spec);
}

void plimsoll_sea_destroy(plimsoll_sea *sea) {
  if (!sea) return;
  free(sea->whitecaps);
  ledger_destroy(sea->blocks);
}

size_t sea_save(plimsoll_sea *sea, unsigned char *out) { return ledger_save(sea->blocks, out); }

/* The whitecaps are only a picture, and start afresh when the time jumps. A renderer must not take
 * the beach's table for one that it has. */
void sea_restore(plimsoll_sea *sea, const unsigned char *saved) {
  struct whitecaps *whitecaps = sea->whitecaps;
  const double revision = sea->beach.revision;
  ledger_restore(sea->blocks, saved);
  sea->whitecaps = whitecaps;
  sea->beach.revision = revision + 1;
}

wakes *sea_allow_wakes(plimsoll_sea *sea, bool allowed) {
  if (allowed && !sea->wakes) sea->wakes = wakes_create(sea->blocks, &sea->site);
  if (!allowed) {
    ledger_free(sea->wakes);
    sea->wakes = NULL;
  }
  return sea->wakes;
}
