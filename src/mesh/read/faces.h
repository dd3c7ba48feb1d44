/* Turns faces into triangles: first into fans, and once every point is known, into valid ones. */
#ifndef PLIMSOLL_MESH_READ_FACES_H
#define PLIMSOLL_MESH_READ_FACES_H

#include "mesh/model.h"

/* A face of more than three corners, whose triangles start at `first`. */
typedef struct polygon {
  uint32_t first, corners;
  uint32_t hash; /* of its points, in any order */
  bool twinned;
} polygon;

typedef LIST(polygon) polygon_list;

/* The face that is being read. It starts zeroed. */
typedef struct face {
  triangle points, uvs;
  uint32_t corners;
} face;

/* `uv` may be NONE. Returns the limit that the corner would pass, or FAULT_NONE. */
fault face_add_corner(job *j, model *m, face *f, uint32_t point, uint32_t uv);
static inline double face_limit(fault kind) {
  return kind == FAULT_CORNERS ? MAX_CORNERS : PLIMSOLL_MAX_TRIANGLES;
}
void face_end(job *j, const model *m, const face *f, polygon_list *polygons);

/* Every corner must name a point by now. It frees the list. */
void triangulate_polygons(job *j, model *m, polygon_list *polygons);

#endif
