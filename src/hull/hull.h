/* A closed surface, and the loads that water puts on it. The hull knows no waves: it is given the
 * water at each vertex. */
#ifndef PLIMSOLL_HULL_H
#define PLIMSOLL_HULL_H

#include <cglm/struct.h>

#include "hull/wetted.h"
#include "mesh/mass.h"
#include "plimsoll.h"

struct plimsoll_hull {
  uint32_t vertex_count, triangle_count;
  uint32_t groups; /* of four vertices; the last repeats vertex 0 to fill up */
  vec3x4 *points;  /* from the centroid */
  uint32_t *indices;
  mass_properties solid; /* of the full mesh, where the hull stands in for one */
  double radius;         /* of the furthest vertex */
  float turning[3][3];   /* the integral of (r x n)(r x n)^T over the surface */

  /* Working space, shared by every body of this hull. */
  vec3x4 *placed;
  wetted wetted;
};

/* A force and a torque in world axes. */
typedef struct load {
  dvec3 force, torque;
} load;

/* Fills `placed` with linear * point + shift. */
void hull_place(plimsoll_hull *hull, mat3s linear, vec3s shift);

/* The load of a pressure of `weight` times the head, about the origin of the wetted surface. */
load wetted_pressure(const wetted *surface, double weight);

typedef struct displacement {
  double volume;
  dvec3 center;
} displacement;

/* What lies under the water when the head is the depth. `whole` is the answer when all of it does.
 */
displacement wetted_displacement(const wetted *surface, displacement whole);

/* A load that is linear in the body's motion V = (velocity, angular velocity): push - matrix V. */
typedef struct resistance {
  double push[6];
  double matrix[6][6]; /* symmetric and never negative; only the lower triangle is filled */
} resistance;

typedef struct drag_query {
  vec3s velocity, spin; /* the motion that quadratic drag is linearised about */
  float density, gravity;
  float radius; /* of the body */
} drag_query;

void wetted_drag(const wetted *surface, const drag_query *query, resistance *out);

#endif
