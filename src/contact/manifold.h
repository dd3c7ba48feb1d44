/* Where two hulls touch, or soon may. It knows hulls, and nothing of bodies or water. */
#ifndef PLIMSOLL_CONTACT_MANIFOLD_H
#define PLIMSOLL_CONTACT_MANIFOLD_H

#include "hull/hull.h"

enum { MAX_MANIFOLD_POINTS = 8, CANDIDATE_ROOM = 96 };
/* In the first hull's radii. */
#define LEAST_MARGIN 0.02

/* A hull in the world's axes: its point p is at origin + scale * sum of p[i] * axes[i]. */
typedef struct placement {
  const plimsoll_hull *hull;
  dvec3 axes[3], origin;
  double scale;
} placement;

typedef struct manifold_point {
  dvec3 point;  /* on the first hull */
  dvec3 normal; /* towards the first hull */
  double gap;   /* m; negative in an overlap */
} manifold_point;

/* One search. Lengths are in metres, and the first hull is the smaller. */
typedef struct manifold {
  double size;   /* the first hull's radius */
  double slop;   /* a distance too small to matter */
  double margin; /* the widest gap that is wanted */
  double depth;  /* the deepest overlap that is believed */
  dvec3 shift;   /* how far the first hull is about to move against the second */

  bool crossed;   /* an edge of one passes through a face of the other */
  double pierced; /* by how much: the least of its two ends and of the way to the face's edges */
  manifold_point nearest;
  uint32_t count;
  manifold_point found[CANDIDATE_ROOM];
} manifold;

static inline dvec3 placed_vertex(const placement *p, uint32_t vertex) {
  const dvec3 own = hull_point(p->hull, vertex);
  const dvec3 turned =
      dadd(dadd(dscale(p->axes[0], own.x), dscale(p->axes[1], own.y)), dscale(p->axes[2], own.z));
  return dadd(p->origin, dscale(turned, p->scale));
}

/* A direction of the world, in the hull's own axes. */
static inline dvec3 placed_direction(const placement *p, dvec3 way) {
  return dvec(ddot(p->axes[0], way), ddot(p->axes[1], way), ddot(p->axes[2], way));
}

void manifold_clear(manifold *t);
void manifold_add(manifold *t, const manifold_point *candidate);
/* Keeps the MAX_MANIFOLD_POINTS that are closest to closing and differ most from each other. */
void manifold_reduce(manifold *t);
/* Replaces the points with those between two hulls. Where a wide margin holds too many triangles,
 * it narrows the margin, as far as LEAST_MARGIN. */
void manifold_find(manifold *t, const placement *a, const placement *b);

/* Whether a search would find them crossed, and pierced by at least `depth`. */
bool placed_cross(const placement *a, const placement *b, double slop, double depth);
/* Whether `b` holds one of a few points that are `inset` under the surface of `a`. */
bool placed_inside(const placement *a, const placement *b, double inset);
/* The outward normal of the face that is nearest to a point. */
dvec3 placed_way_out(const placement *p, dvec3 point);

#endif
