/* The loops round the openings of a surface. */
#ifndef PLIMSOLL_MESH_HOLLOWS_LOOPS_H
#define PLIMSOLL_MESH_HOLLOWS_LOOPS_H

#include "mesh/mesh.h"

typedef struct loop {
  index_list vertices; /* in the direction of the triangles beside it */
  dvec3 center;        /* of its perimeter */
  dvec3 area;
} loop;

typedef LIST(loop) loop_list;

/* Working space for any number of searches among one set of points. */
typedef struct loop_finder {
  job *job;
  const dvec3 *points;
  uint32_t *latest; /* each point's most recent open edge, or NONE */
  uint32_t *place;  /* of each point in the path that is being walked, or NONE */
} loop_finder;

loop_finder loop_finder_for(job *j, const mesh *m);
void loop_finder_free(loop_finder *f);

/* The boundary of some triangles, the largest loop first. */
loop_list find_loops(loop_finder *f, const triangle_list *triangles);
void loops_free(job *j, loop_list *loops);

#endif
