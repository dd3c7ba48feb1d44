#include "mesh/partition/faces.h"

#include <stdlib.h>

#include "mesh/weld.h"

/* In slacks: planes, and points, that differ by less than this are the same. */
#define SAME 100.0

typedef struct flat_point {
  double x, y;
  dvec3 point;
} flat_point;

typedef struct face {
  convex shape;
  double area;
  bounds bounds;
} face;

typedef struct joiner {
  convex_store *store;
  dvec3 axes[2];
  LIST(flat_point) points, ring;
} joiner;

static int leftmost_first(const void *first, const void *second) {
  const flat_point *a = first, *b = second;
  if (a->x != b->x) return a->x < b->x ? -1 : 1;
  return (a->y > b->y) - (a->y < b->y);
}

static double turn(const flat_point *a, const flat_point *b, const flat_point *c) {
  return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

/* Andrew's monotone chain (1979). Fills `ring`, without points that are in line with their
 * neighbours, and returns its area. */
static double wrap(joiner *n, const face *faces, uint32_t count) {
  job *j = n->store->job;
  n->points.count = n->ring.count = 0;
  for (uint32_t f = 0; f < count; f++) {
    for (uint32_t i = 0; i < faces[f].shape.count; i++) {
      dvec3 p = convex_corner(n->store, faces[f].shape, i);
      APPEND(j, n->points) = (flat_point){ddot(p, n->axes[0]), ddot(p, n->axes[1]), p};
    }
  }
  if (n->points.count == 0) return 0;
  qsort(n->points.at, n->points.count, sizeof(flat_point), leftmost_first);
  for (int back = 0; back < 2; back++) {
    uint32_t start = n->ring.count;
    for (uint32_t i = 0; i < n->points.count; i++) {
      flat_point p = n->points.at[back ? n->points.count - 1 - i : i];
      while (n->ring.count >= start + 2 &&
             turn(&n->ring.at[n->ring.count - 2], &n->ring.at[n->ring.count - 1], &p) <= 0)
        n->ring.count--;
      APPEND(j, n->ring) = p;
    }
    n->ring.count--;
  }
  flat_point *ring = n->ring.at;
  for (uint32_t i = 0; i < n->ring.count && n->ring.count > 2;) {
    const flat_point *a = &ring[(i + n->ring.count - 1) % n->ring.count],
                     *c = &ring[(i + 1) % n->ring.count];
    if (turn(a, &ring[i], c) > SAME * n->store->slack * dnorm(dsub(c->point, a->point)))
      i++;
    else
      memmove(&ring[i], &ring[i + 1], (--n->ring.count - i) * sizeof *ring);
  }
  double twice = 0;
  for (uint32_t i = 2; i < n->ring.count; i++) twice += turn(ring, &ring[i - 1], &ring[i]);
  return twice / 2;
}

/* Portals never overlap, so some make a convex polygon exactly when they fill their wrapping. */
static bool try_joining(joiner *n, const face *faces, uint32_t count, face *out) {
  face all = {.bounds = NO_BOUNDS};
  for (uint32_t f = 0; f < count; f++) {
    all.area += faces[f].area;
    all.bounds = convex_bounds(n->store, faces[f].shape, all.bounds);
  }
  double slack = SAME * n->store->slack * dnorm(dsub(all.bounds.high, all.bounds.low));
  if (wrap(n, faces, count) > all.area + slack && count > 1) return false;
  all.shape = (convex){n->store->points.count, n->ring.count};
  for (uint32_t i = 0; i < n->ring.count; i++)
    APPEND(n->store->job, n->store->points) = n->ring.at[i].point;
  *out = all;
  return true;
}

/* Joins faces in place, and returns how many are left. Neighbours in the list tend to be
 * neighbours in the plane. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint32_t join(joiner *n, face *faces, uint32_t count) {
  if (try_joining(n, faces, count, faces)) return 1;
  uint32_t half = count / 2, first = join(n, faces, half),
           second = join(n, faces + half, count - half);
  memmove(faces + first, faces + half, second * sizeof *faces);
  count = first + second;
  for (uint32_t a = first; a < count; a++) {
    for (uint32_t b = 0; b < a; b++) {
      if (!bounds_meet(&faces[a].bounds, &faces[b].bounds, SAME * n->store->slack) ||
          !try_joining(n, (face[]){faces[a], faces[b]}, 2, &faces[a]))
        continue;
      /* The larger face may now join one that it has already passed over. */
      memmove(&faces[b], &faces[b + 1], (--count - b) * sizeof *faces);
      a -= 2;
      break;
    }
  }
  return count;
}

static dvec3 rounded(dvec3 p, double step) {
  /* The odd shift keeps round numbers away from the steps' edges. */
  return dvec(rint(p.x / step + 0.13), rint(p.y / step + 0.13), rint(p.z / step + 0.13));
}

static plane outward_plane(const partition *p, uint32_t side) {
  plane own = p->portals.at[side / 2].plane;
  return side % 2 == BACK ? own : (plane){dscale(own.normal, -1), -own.offset};
}

convex_list faces_of(const partition *p, const index_list *sides, convex_store *store) {
  job *j = p->job;
  /* A point that is well along a plane's normal, and further by its offset, stands for it. */
  mesh keys = {0};
  for (uint32_t i = 0; i < sides->count; i++) {
    plane own = outward_plane(p, sides->at[i]);
    APPEND(j, keys.points) =
        rounded(dscale(own.normal, own.offset + 2 * p->size), SAME * store->slack);
  }
  uint32_t *twins = find_twins(j, &keys);
  groups planes = group_by(j, twins, sides->count, sides->count);
  face *faces = NEW(j, face, sides->count);
  joiner n = {.store = store};
  convex_list out = {0};
  for (uint32_t g = 0; g < sides->count; g++) {
    uint32_t count = 0;
    for (uint32_t i = planes.starts[g]; i < planes.starts[g + 1]; i++) {
      const portal *way = &p->portals.at[sides->at[planes.items[i]] / 2];
      faces[count++] = (face){
          .shape = convex_add(store, &p->store.points.at[way->shape.first], way->shape.count),
          .area = way->area};
    }
    if (count == 0) continue;
    plane_axes(outward_plane(p, sides->at[g]).normal, n.axes);
    count = join(&n, faces, count);
    for (uint32_t f = 0; f < count; f++) {
      if (faces[f].shape.count > 2) APPEND(j, out) = faces[f].shape;
    }
  }
  job_free(j, n.points.at);
  job_free(j, n.ring.at);
  job_free(j, faces);
  groups_free(j, planes);
  job_free(j, twins);
  mesh_free(j, &keys);
  return out;
}

mesh mesh_of_faces(const convex_store *store, convex_list faces, dvec3 shift) {
  job *j = store->job;
  mesh m = {0}, keys = {0};
  index_list corners = {0};
  for (uint32_t f = 0; f < faces.count; f++) {
    uint32_t first = m.points.count, start = m.triangles.count, count = faces.at[f].count;
    corners.count = 0;
    for (uint32_t i = 0; i < count; i++) {
      dvec3 p = convex_corner(store, faces.at[f], i);
      APPEND(j, corners) = faces.at[f].first + i;
      APPEND(j, m.points) = dadd(p, shift);
      APPEND(j, keys.points) = rounded(p, SAME * SAME * store->slack);
      if (i >= 2) APPEND(j, m.triangles) = (triangle){0};
    }
    triangulate(j, store->points.at, corners.at, count, &m.triangles.at[start]);
    for (uint32_t c = 3 * start; c < 3 * m.triangles.count; c++)
      m.triangles.at[c / 3].v[c % 3] += first;
  }
  uint32_t *twins = find_twins(j, &keys);
  merge_points(&m, twins);
  mesh_compact(j, &m);
  job_free(j, twins);
  job_free(j, corners.at);
  mesh_free(j, &keys);
  return m;
}
