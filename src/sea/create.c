/* Making and destroying a sea. */
#include "sea/components.h"

plimsoll_sea *plimsoll_sea_create_from(const plimsoll_sea_def *def) {
  plimsoll_sea *sea = calloc(1, sizeof *sea);
  if (!sea) return NULL;
  sea->site.beach = &sea->spec.beach;
  if (sea_set(sea, def, 0, 0) == PLIMSOLL_OK) return sea;
  plimsoll_sea_destroy(sea);
  return NULL;
}

plimsoll_sea *plimsoll_sea_create(const plimsoll_wave *waves, uint32_t count, double gravity) {
  return plimsoll_sea_create_from(
      &(plimsoll_sea_def){.waves = waves, .count = count, .gravity = gravity, .depth = INFINITY});
}

void plimsoll_sea_destroy(plimsoll_sea *sea) {
  if (!sea) return;
  free(sea->memory.groups);
  beach_free(&sea->beach);
  free(sea->cascades);
  free(sea->whitecaps);
  free(sea->wakes);
  free(sea);
}

wakes *sea_allow_wakes(plimsoll_sea *sea, bool allowed) {
  if (allowed && !sea->wakes) sea->wakes = wakes_create(&sea->site);
  if (!allowed) {
    free(sea->wakes);
    sea->wakes = NULL;
  }
  return sea->wakes;
}
