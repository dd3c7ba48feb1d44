/* A body's hollows during one tick of flow. All is in metres, with heights from the centre of mass,
 * and each pressure is a head of water over the air's at the surface. */
#ifndef PLIMSOLL_WORLD_LOADS_FLOOD_COMPARTMENTS_H
#define PLIMSOLL_WORLD_LOADS_FLOOD_COMPARTMENTS_H

#include "world/loads/flood/flood.h"

/* The air of the hollows that share it. */
typedef struct pocket {
  double air;   /* at the surface's pressure */
  double space; /* that it fills */
  double slack; /* a little more air in as much more space, so a full hollow has a pressure */
  /* Bubbles leave over the first pressure and enter under the second, to and from a hollow or the
   * OUTSIDE. */
  double most, least;
  int to, from;
} pocket;

typedef struct compartment {
  const hollow *shape; /* NULL for one that does not count */
  double water, room;  /* the room is what water and guests leave */
  double level, area;
  int joined; /* a compartment that shares its air; the one that is joined to itself has the pocket
               */
  pocket pocket;
} compartment;

typedef struct compartments {
  compartment at[MAX_HOLLOWS];
  int count;
  double scale, atmosphere, gravity;
} compartments;

/* What lies on the far side of a point of an opening. */
typedef struct far_side {
  double depth; /* of the point under the water there; negative in air */
  double air;   /* the pressure on that water */
} far_side;

/* Joins the air of compartments, and finds its limits. The openings must be placed. */
void gather_air(compartments *all);
pocket *pocket_of(compartments *all, int index);
/* By Boyle's law within the pocket's limits, once this much more water is in its space. */
double pressure_after(const compartments *all, const pocket *p, double water);
far_side far_side_of(compartments *all, const opening *o, const rim_point *p);
/* Lets out or in the bubbles that keep each pocket within its limits. */
void pass_bubbles(compartments *all);
/* A compartment's share of its pocket. */
double air_in(compartments *all, int index);

#endif
