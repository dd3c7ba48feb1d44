/* The water that a sea's waves run in, and the waves that bodies make too. */
#ifndef PLIMSOLL_SEA_MODELS_SITE_H
#define PLIMSOLL_SEA_MODELS_SITE_H

#include "sea/models/spec.h"

/* A tank's walls, and the level of its still water. All are 0 in the open sea. */
typedef struct sea_basin {
  double half[2];    /* m, along x and z */
  double level;      /* m */
  double table, rim; /* m: the length of a table at its -x end, and the height of that */
} sea_basin;

typedef struct sea_site {
  double gravity, depth;
  const polyline *beach; /* depth by x; it has no points where the bed is flat */
  plimsoll_current current;
  sea_basin basin;
  double wall; /* the x beyond which there is no sea; INFINITY if there is none */
} sea_site;

static inline bool has_wall(const sea_site *site) { return site->wall < INFINITY; }

static inline double site_depth(const sea_site *site, double x) {
  return site->beach->count > 0 ? polyline_at(site->beach, x) : site->depth;
}

/* The current's velocity, which that of the water includes in every answer of the sea. */
static inline dvec3 site_current(const sea_site *site) {
  return dvec(site->current.velocity[0], 0, site->current.velocity[1]);
}

/* How far the current has carried the waves, along x or z. */
static inline double carried_by(const sea_site *site, double time, int axis) {
  return site->current.shift[axis] + time * site->current.velocity[axis];
}

#endif
