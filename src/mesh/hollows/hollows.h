/* The hollows of a hull that hold air, and the envelope that the sea meets. */
#ifndef PLIMSOLL_MESH_HOLLOWS_HOLLOWS_H
#define PLIMSOLL_MESH_HOLLOWS_HOLLOWS_H

#include "mesh/mesh.h"

/* All is empty for a hull that has neither hollows nor sealed cavities. */
typedef struct hollows {
  LIST(plimsoll_hollow) list; /* the largest first */
  mesh envelope;              /* its points are all of the hull's, and then the lids' centres */
  LIST(uint8_t) inner;        /* 1 for each of the hull's triangles that the envelope leaves out */
} hollows;

/* `volume` is that of the solid that the hull stands for. */
hollows find_hollows(job *j, const mesh *hull, double volume);
/* The sum of their volumes. */
double hollow_capacity(job *j, const mesh *hull, double volume);

#endif
