/* A file's triangles as they were written, with what is needed to draw them. */
#ifndef PLIMSOLL_MESH_MODEL_H
#define PLIMSOLL_MESH_MODEL_H

#include "mesh/mesh.h"

typedef struct color {
  float rgb[3]; /* sRGB, 0 to 1; the first is negative for a vertex with none */
} color;

typedef struct texcoord {
  float uv[2];
} texcoord;

/* From triangle `first` on, the material is the one named by these bytes of `names`. */
typedef struct material_run {
  uint32_t first, name, length;
} material_run;

typedef struct model {
  mesh mesh;
  LIST(color) colors; /* for each point; may stop short */
  LIST(texcoord) texcoords;
  triangle_list textured; /* each triangle's texcoords, or NONE; may stop short */
  LIST(material_run) runs;
  LIST(char) names;
} model;

static inline bool axes_are_valid(plimsoll_axes axes) {
  unsigned up = axes.up, forward = axes.forward;
  /* Forward has two values for each of X, Y and Z, and up has one for each of Y and Z. */
  return is_positive(axes.unit) && is_amount(axes.length) && up <= PLIMSOLL_UP_Z &&
         forward <= PLIMSOLL_FORWARD_MINUS_Z && forward / 2 != up + 1;
}

/* What takes a shape whose longest side is this to its size in metres. */
static inline double axes_factor(plimsoll_axes axes, double longest) {
  return axes.length > 0 ? axes.length / longest : axes.unit;
}

/* Stands a point upright, and turns it about Y until the bow is towards +X. */
static inline dvec3 axes_upright(plimsoll_axes axes, dvec3 p) {
  if (axes.up == PLIMSOLL_UP_Z) p = dvec(p.x, p.z, 0 - p.y);
  switch (axes.forward) {
    case PLIMSOLL_FORWARD_X:
      break;
    case PLIMSOLL_FORWARD_MINUS_X:
      return dvec(0 - p.x, p.y, 0 - p.z);
    /* With Z up, the file's -Y now lies along +Z. */
    case PLIMSOLL_FORWARD_Z:
    case PLIMSOLL_FORWARD_MINUS_Y:
      return dvec(p.z, p.y, 0 - p.x);
    case PLIMSOLL_FORWARD_MINUS_Z:
    case PLIMSOLL_FORWARD_Y:
      return dvec(0 - p.z, p.y, p.x);
  }
  return p;
}

#endif
