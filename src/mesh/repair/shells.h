/* Each piece of a mesh as a closed shell, and the part that it plays in the solid. */
#ifndef PLIMSOLL_MESH_REPAIR_SHELLS_H
#define PLIMSOLL_MESH_REPAIR_SHELLS_H

#include "mesh/edges.h"

/* Volumes, over area to the power 1.5, that are only rounding in a closed and in an open piece. */
#define CLOSED_FLAT 3e-7
#define OPEN_FLAT 2e-3

typedef enum role {
  ROLE_SOLID,
  ROLE_SHEET,  /* a sail or a flag, with no volume */
  ROLE_HIDDEN, /* inside a solid, which already counts it */
  ROLE_CAVITY,
  ROLE_ISLAND /* inside a cavity */
} role;

typedef struct shell {
  double area;     /* of the file's own triangles */
  dvec3 opening;   /* the sum of their area vectors, which is 0 when they close */
  double junction; /* the length of its rim where other pieces carry on */
  double lowest;   /* y */
  double volume;   /* with its caps; never negative */
  double cap_area, largest_cap;
  uint32_t holes;
  bool inward; /* most of it was wound that way in the file */
  role role;
} shell;

typedef struct shells {
  shell *at;
  uint32_t count;
  index_list of;    /* each triangle's shell */
  uint32_t written; /* the triangles from here on are caps */
  uint8_t *turned;  /* whether each of the others is now wound against the file */
} shells;

/* Caps the holes of each piece, and winds it outwards. `ring` is stale afterwards. */
shells make_shells(job *j, mesh *m, const uint32_t *ring);

/* Adds caps over the cycles of open edges that run across several pieces, such as the rim of a hull
 * that bulkheads divide. They are wound any way, and serve only to hold back a flood. */
void cap_shared_rims(job *j, mesh *m, const shells *s);

/* Appends triangles whose boundary runs against the loop of points, and returns their area. */
double cap_loop(job *j, mesh *m, const uint32_t *loop, uint32_t count);

#endif
