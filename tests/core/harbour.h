/* A world to float things in, through the public headers alone. */
#ifndef PLIMSOLL_TESTS_HARBOUR_H
#define PLIMSOLL_TESTS_HARBOUR_H

#include <string.h>

#include "check.h"
#include "plimsoll_mesh.h"

#define SECONDS(count) ((count)*PLIMSOLL_TICKS_PER_SECOND)

typedef struct harbour {
  plimsoll_sea *sea;
  plimsoll_world *world;
  plimsoll_hull *hulls[8];
  int hull_count;
} harbour;

/* Calm. */
static inline harbour harbour_open(void) {
  harbour h = {.sea = plimsoll_sea_create(NULL, 0, 9.81)};
  plimsoll_world_def def = plimsoll_default_world_def(h.sea);
  h.world = plimsoll_world_create(&def);
  return h;
}

static inline void harbour_close(harbour *h) {
  plimsoll_world_destroy(h->world);
  plimsoll_sea_destroy(h->sea);
  for (int i = 0; i < h->hull_count; i++) plimsoll_hull_destroy(h->hulls[i]);
}

/* These two give a default body, whose hull the harbour owns. */

static inline plimsoll_body_def body_of_file(harbour *h, const char *text) {
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  plimsoll_mesh *m = plimsoll_mesh_create(&def);
  plimsoll_hull_def hull = {0};
  plimsoll_mesh_read(m, text, strlen(text));
  plimsoll_mesh_repair(m, NULL);
  CHECK(plimsoll_mesh_make_hull(m, &hull, NULL) == PLIMSOLL_OK);
  plimsoll_hull *made = h->hulls[h->hull_count++] = plimsoll_hull_create_from(&hull);
  plimsoll_mesh_destroy(m);
  return plimsoll_default_body_def(made);
}

static inline plimsoll_body_def body_of_shape(harbour *h, plimsoll_shape_kind kind, double x,
                                              double y, double z) {
  plimsoll_shape_def def = plimsoll_default_shape_def();
  def.kind = kind;
  memcpy(def.size, (double[]){x, y, z}, sizeof def.size);
  plimsoll_shape *shape = plimsoll_shape_create(&def);
  plimsoll_hull_def hull = plimsoll_shape_hull(shape);
  plimsoll_hull *made = h->hulls[h->hull_count++] = plimsoll_hull_create_from(&hull);
  plimsoll_shape_destroy(shape);
  return plimsoll_default_body_def(made);
}

static inline plimsoll_body_id launch(harbour *h, const plimsoll_body_def *def) {
  plimsoll_body_id id = 0;
  CHECK(plimsoll_body_create(h->world, def, &id) == PLIMSOLL_OK);
  return id;
}

static inline plimsoll_body_def now(harbour *h, plimsoll_body_id id) {
  plimsoll_body_def def = {0};
  CHECK(plimsoll_body_get(h->world, id, &def) == PLIMSOLL_OK);
  return def;
}

#endif
