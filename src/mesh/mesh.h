/* Triangles that an import owns. */
#ifndef PLIMSOLL_MESH_MESH_H
#define PLIMSOLL_MESH_MESH_H

#include "mesh/job.h"
#include "mesh/mass.h"

enum { MAX_CORNERS = 65536 };

typedef struct triangle {
  uint32_t v[3];
} triangle;

typedef LIST(triangle) triangle_list;

typedef struct mesh {
  LIST(dvec3) points;
  triangle_list triangles;
} mesh;

static inline plimsoll_surface view_of(const mesh *m) {
  return (plimsoll_surface){(const double *)m->points.at, (const uint32_t *)m->triangles.at,
                            m->points.count, m->triangles.count};
}

/* Along the normal, and twice the area long. */
static inline dvec3 twice_area(const dvec3 *points, triangle t) {
  return dcross(dsub(points[t.v[1]], points[t.v[0]]), dsub(points[t.v[2]], points[t.v[0]]));
}

static inline triangle flipped(triangle t) { return (triangle){{t.v[0], t.v[2], t.v[1]}}; }

/* Starts a triangle at its lowest index, without changing its direction. */
static inline triangle rotated(triangle t) {
  int first = t.v[0] < t.v[1] && t.v[0] < t.v[2] ? 0 : t.v[1] < t.v[2] ? 1 : 2;
  return (triangle){{t.v[first], t.v[(first + 1) % 3], t.v[(first + 2) % 3]}};
}

/* Drops the points that no triangle uses, and numbers the rest in order of use. */
void mesh_compact(job *j, mesh *m);
mesh mesh_from(job *j, plimsoll_surface surface);
mesh mesh_copy(job *j, const mesh *m);
void mesh_free(job *j, mesh *m);

/* Six times the signed volume of the tetrahedron from an apex to the triangle. */
static inline double six_volumes(const dvec3 *points, triangle t, dvec3 apex) {
  return ddot(dsub(points[t.v[0]], apex),
              dcross(dsub(points[t.v[1]], apex), dsub(points[t.v[2]], apex)));
}

/* Union-find, with path halving. It starts with each of `count` numbers as its own root. */
uint32_t *disjoint_sets(job *j, uint32_t count);
static inline uint32_t root_of(uint32_t *parents, uint32_t i) {
  while (parents[i] != i) i = parents[i] = parents[parents[i]];
  return i;
}
static inline void unite(uint32_t *parents, uint32_t a, uint32_t b) {
  a = root_of(parents, a);
  parents[root_of(parents, b)] = a;
}

/* Things in groups: those of group g are items[starts[g]] up to items[starts[g + 1]]. */
typedef struct groups {
  uint32_t *starts, *items;
} groups;

/* Sorts the numbers below `count` into groups by their key. Those whose key is NONE are left out.
 */
groups group_by(job *j, const uint32_t *keys, size_t count, uint32_t key_count);
void groups_free(job *j, groups g);

/* Triangulates a polygon of `count` >= 3 corners, which may be concave, have keyholes or not be
 * flat. Writes count - 2 triangles of corner numbers, whose boundary is always the polygon. The
 * result does not depend on the first corner or the direction. */
void triangulate(job *j, const dvec3 *points, const uint32_t *corners, uint32_t count,
                 triangle *out);

#endif
