/* Deciding what each shell is. */
#ifndef PLIMSOLL_MESH_REPAIR_ROLES_H
#define PLIMSOLL_MESH_REPAIR_ROLES_H

#include "mesh/repair/shells.h"

typedef struct survey {
  double volume;   /* of the solid that the shells make */
  double overlap;  /* how much of that a plain sum over them would count again, as a share */
  double doubtful; /* the share of the area in pieces that may enclose something only together */
  double tangled;  /* the share in shells that other pieces cut across */
} survey;

/* Gives each shell its role. */
survey assign_roles(job *j, const mesh *m, shells *s, const mass_properties *extent);

/* What a shell adds to the count of solids that a point is in. */
static inline int role_weight(role r) {
  return r == ROLE_CAVITY ? -1 : r == ROLE_SOLID || r == ROLE_ISLAND;
}

#endif
