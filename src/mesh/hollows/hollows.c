#include "mesh/hollows/hollows.h"

#include "mesh/hollows/pockets.h"
#include "mesh/hollows/ranking.h"
#include "mesh/hollows/rims.h"
#include "mesh/hollows/sealed.h"

enum { MOST_HOLLOWS = 4 };
/* As a share of the solid's volume. */
#define SMALLEST 0.03
/* A tunnel has a far opening of more than this many times its volume to the power of 2/3. */
#define WIDEST_LEAK 0.1

typedef struct pocket {
  index_list members; /* the numbers of its triangles in the hull */
  loop_list loops;
  double volume; /* with a lid on each loop */
} pocket;

typedef LIST(pocket) pocket_list;

static pocket measure(loop_finder *finder, const mesh *hull, const uint32_t *members,
                      uint32_t count) {
  job *j = finder->job;
  pocket p = {0};
  COPY_LIST(j, p.members, members, count);
  triangle_list triangles = {NEW(j, triangle, count), count, count};
  for (uint32_t i = 0; i < count; i++) triangles.at[i] = hull->triangles.at[members[i]];
  p.loops = find_loops(finder, &triangles);
  dvec3 origin = hull->points.at[triangles.at[0].v[0]];
  for (uint32_t l = 0; l < p.loops.count; l++)
    p.volume += ddot(dsub(p.loops.at[l].center, origin), p.loops.at[l].area) / 3;
  for (uint32_t i = 0; i < count; i++)
    p.volume -= six_volumes(hull->points.at, triangles.at[i], origin) / 6;
  job_free(j, triangles.at);
  return p;
}

static void pocket_free(job *j, pocket *p) {
  job_free(j, p->members.at);
  loops_free(j, &p->loops);
}

/* Openings side by side, as between thwarts, make no tunnel. */
static bool is_tunnel(const pocket *p) {
  dvec3 mouth = p->loops.at[0].area;
  double far = 0;
  for (uint32_t l = 1; l < p->loops.count; l++)
    far += greater(0, -ddot(p->loops.at[l].area, mouth));
  return cube(far / dnorm(mouth) / WIDEST_LEAK) > p->volume * p->volume;
}

static pocket_list pockets_along(loop_finder *finder, const mesh *hull, int axis, double least) {
  job *j = finder->job;
  uint32_t *labels = find_pockets(j, hull, axis), count = 0;
  for (uint32_t t = 0; t < hull->triangles.count; t++) {
    if (labels[t] != NONE && labels[t] >= count) count = labels[t] + 1;
  }
  groups members = group_by(j, labels, hull->triangles.count, count);
  pocket_list kept = {0};
  for (uint32_t i = 0; i < count; i++) {
    uint32_t first = members.starts[i];
    pocket p = measure(finder, hull, &members.items[first], members.starts[i + 1] - first);
    if (p.loops.count > 0 && p.volume > least && !is_tunnel(&p))
      APPEND(j, kept) = p;
    else
      pocket_free(j, &p);
  }
  groups_free(j, members);
  job_free(j, labels);
  return kept;
}

static double volume_of(const void *p) { return ((const pocket *)p)->volume; }

/* The largest few that open along Y, or if there are none along X, or else along Z. */
static pocket_list choose_pockets(job *j, const mesh *hull, double volume) {
  static const int AXES[3] = {1, 0, 2};
  loop_finder finder = loop_finder_for(j, hull);
  pocket_list pockets = {0};
  for (int i = 0; i < 3 && pockets.count == 0; i++)
    pockets = pockets_along(&finder, hull, AXES[i], SMALLEST * volume);
  loop_finder_free(&finder);
  sort_largest_first(j, pockets.at, pockets.count, sizeof *pockets.at, volume_of);
  while (pockets.count > MOST_HOLLOWS) pocket_free(j, &pockets.at[--pockets.count]);
  return pockets;
}

static void pockets_free(job *j, pocket_list *pockets) {
  for (uint32_t i = 0; i < pockets->count; i++) pocket_free(j, &pockets->at[i]);
  job_free(j, pockets->at);
}

double hollow_capacity(job *j, const mesh *hull, double volume) {
  pocket_list pockets = choose_pockets(j, hull, volume);
  double capacity = 0;
  for (uint32_t i = 0; i < pockets.count; i++) capacity += pockets.at[i].volume;
  pockets_free(j, &pockets);
  return capacity;
}

/* The hull's points, with no triangles. */
static mesh points_of(job *j, const mesh *hull) {
  mesh m = {0};
  COPY_LIST(j, m.points, hull->points.at, hull->points.count);
  return m;
}

/* Adds a fan over each loop. */
static void add_lids(job *j, mesh *m, const loop_list *loops) {
  for (uint32_t l = 0; l < loops->count; l++) {
    const index_list *v = &loops->at[l].vertices;
    uint32_t center = m->points.count;
    APPEND(j, m->points) = loops->at[l].center;
    for (uint32_t i = 0; i < v->count; i++)
      APPEND(j, m->triangles) = (triangle){{v->at[i], v->at[(i + 1) % v->count], center}};
  }
}

static plimsoll_hollow hollow_of(job *j, const mesh *hull, const pocket *p) {
  mesh space = points_of(j, hull), lids = points_of(j, hull);
  for (uint32_t i = p->members.count; i-- > 0;) {
    const uint32_t *v = hull->triangles.at[p->members.at[i]].v;
    APPEND(j, space.triangles) = (triangle){{v[2], v[1], v[0]}};
  }
  add_lids(j, &space, &p->loops);
  add_lids(j, &lids, &p->loops);
  mesh_compact(j, &space);
  mesh_compact(j, &lids);
  rim_list rims = make_rims(j, hull->points.at, &p->loops);
  return (plimsoll_hollow){view_of(&space), view_of(&lids), rims.at, rims.count};
}

hollows find_hollows(job *j, const mesh *hull, double volume) {
  uint32_t count = hull->triangles.count;
  uint8_t *inner = find_sealed(j, hull);
  pocket_list found = choose_pockets(j, hull, volume), pockets = {0};
  for (uint32_t i = 0; i < found.count; i++) {
    if (!inner[found.at[i].members.at[0]]) APPEND(j, pockets) = found.at[i];
  }
  hollows out = {0};
  for (uint32_t i = 0; i < pockets.count; i++) {
    const pocket *p = &pockets.at[i];
    for (uint32_t k = 0; k < p->members.count; k++) inner[p->members.at[k]] = 1;
    plimsoll_hollow made = hollow_of(j, hull, p);
    APPEND(j, out.list) = made;
  }
  if (memchr(inner, 1, count)) {
    COPY_LIST(j, out.inner, inner, count);
    out.envelope = points_of(j, hull);
    for (uint32_t t = 0; t < count; t++) {
      if (!inner[t]) APPEND(j, out.envelope.triangles) = hull->triangles.at[t];
    }
    for (uint32_t i = 0; i < pockets.count; i++) add_lids(j, &out.envelope, &pockets.at[i].loops);
  }
  job_free(j, inner);
  job_free(j, pockets.at);
  pockets_free(j, &found);
  return out;
}
