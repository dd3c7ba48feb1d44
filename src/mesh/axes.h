/* From a file's or a shape's coordinates to mesh axes. */
#ifndef PLIMSOLL_MESH_AXES_H
#define PLIMSOLL_MESH_AXES_H

#include "math/doubles.h"
#include "plimsoll.h"

/* The mesh's X, Y and Z, in the file's axes. */
typedef struct basis {
  dvec3 bow, up, starboard;
} basis;

static inline dvec3 up_vector(plimsoll_up up) {
  static const signed char AXES[][3] = {{0, 1, 0},  {0, 0, 1}, {0, -1, 0},
                                        {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}};
  return dvec(AXES[up][0], AXES[up][1], AXES[up][2]);
}

/* Of any but PLIMSOLL_FORWARD_AUTO. */
static inline dvec3 forward_vector(plimsoll_forward forward) {
  return dscale(daxis((int)forward / 2), forward % 2 ? -1 : 1);
}

/* The axis that the least turn to stand a file upright takes to +X. */
static inline plimsoll_forward unturned_forward(plimsoll_up up) {
  return up == PLIMSOLL_UP_X         ? PLIMSOLL_FORWARD_MINUS_Y
         : up == PLIMSOLL_UP_MINUS_X ? PLIMSOLL_FORWARD_Y
                                     : PLIMSOLL_FORWARD_X;
}

static inline bool axes_are_valid(plimsoll_axes axes) {
  unsigned up = axes.up, forward = axes.forward;
  return is_positive(axes.unit) && is_amount(axes.length) && up <= PLIMSOLL_UP_MINUS_X &&
         (forward == PLIMSOLL_FORWARD_AUTO ||
          (forward < PLIMSOLL_FORWARD_AUTO &&
           ddot(forward_vector(axes.forward), up_vector(axes.up)) == 0));
}

/* What takes a shape whose longest side is this to its size in metres. */
static inline double axes_factor(plimsoll_axes axes, double longest) {
  return axes.length > 0 ? axes.length / longest : axes.unit;
}

static inline basis basis_of(dvec3 bow, dvec3 up) { return (basis){bow, up, dcross(bow, up)}; }

/* Adding 0 leaves no -0. */
static inline dvec3 in_basis(const basis *b, dvec3 p) {
  return dvec(ddot(b->bow, p) + 0, ddot(b->up, p) + 0, ddot(b->starboard, p) + 0);
}

#endif
