/* A plane cuts only the cells that its triangles pass through. So one cell may run through a hole
 * from room to room, with no portal in the hole itself. This carries each wall across its holes. */
#include "mesh/hollows/ranking.h"
#include "mesh/hollows/stages.h"

enum { MOST_PLANES = 256, MOST_ROUNDS = 8 };
/* A wall has this share of the hollows' surface. */
#define LARGE 0.004
/* As a share of the size: faces that are this near are in one plane, and no cut is any thinner. */
#define FLUSH 1e-5

typedef struct wall {
  plane plane;
  dvec3 point;
  double area;
} wall;

typedef LIST(wall) wall_list;

static double area_of(const void *w) { return ((const wall *)w)->area; }

/* The planes of the largest faces between the solid and a hollow, with the area that each has. */
static wall_list list_planes(const partition *p, const uint32_t *labels, double *surface) {
  wall_list faces = {0}, planes = {0};
  for (const portal *way = p->portals.at; way != END(p->portals); way++) {
    const uint32_t back = labels[way->cells[BACK]], front = labels[way->cells[FRONT]];
    if ((back == 1 && front == SOLID) || (back == SOLID && front == 1))
      APPEND(p->job, faces) =
          (wall){way->plane, convex_corner(&p->store, way->shape, 0), way->area};
  }
  sort_largest_first(p->job, faces.at, faces.count, sizeof(wall), area_of);
  for (const wall *face = faces.at; face != END(faces); face++) {
    *surface += face->area;
    wall *same = planes.at;
    while (same != END(planes) && (fabs(height_over(same->plane, face->point)) > FLUSH * p->size ||
                                   fabs(ddot(same->plane.normal, face->plane.normal)) < 1 - FLUSH))
      same++;
    if (same != END(planes))
      same->area += face->area;
    else if (planes.count < MOST_PLANES)
      APPEND(p->job, planes) = *face;
  }
  job_free(p->job, faces.at);
  return planes;
}

/* How far a cell reaches on its nearer side of a plane, and 0 if it does not cross it. */
static double overhang(const partition *p, range extent, plane by) {
  const double reach = lesser(by.offset - extent.low, extent.high - by.offset);
  return reach > FLUSH * p->size ? reach : 0;
}

/* Whether cells cross it, and with less area than it has. */
static bool is_holed(const partition *p, const uint32_t *labels, const wall *w) {
  double open = 0;
  for (uint32_t c = 0; c < p->cells.count && open < w->area; c++) {
    if (labels[c] != 1 || !is_air(p, c)) continue;
    const range extent = cell_range(p, c, w->plane.normal);
    if (overhang(p, extent, w->plane) > 0)
      open += p->cells.at[c].volume / (extent.high - extent.low);
  }
  return open > 0 && open < w->area;
}

/* Cuts each cell by the wall that is nearest to its middle, if it crosses any. */
static uint32_t *cut_once(partition *p, uint32_t *labels, wall_list walls) {
  const uint32_t before = p->cells.count;
  for (uint32_t c = 0; c < before; c++) {
    if (labels[c] != 1 || !is_air(p, c)) continue;
    const wall *best = NULL;
    double most = 0;
    for (const wall *w = walls.at; w != END(walls); w++) {
      const double reach = overhang(p, cell_range(p, c, w->plane.normal), w->plane);
      if (reach > most) most = reach, best = w;
    }
    if (!best) continue;
    partition_cut(p, c, best->plane);
    labels[c] = SEA;
  }
  if (p->cells.count == before) return labels;
  partition_link(p);
  labels = job_resize(p->job, labels, p->cells.count, sizeof *labels);
  for (uint32_t c = before; c < p->cells.count; c++) labels[c] = 1;
  return labels;
}

uint32_t *cut_along_walls(partition *p, uint32_t *labels) {
  double surface = 0;
  wall_list walls = list_planes(p, labels, &surface);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < walls.count; i++) {
    if (walls.at[i].area > LARGE * surface && is_holed(p, labels, &walls.at[i]))
      walls.at[kept++] = walls.at[i];
  }
  walls.count = kept;
  for (uint32_t round = 0, before = 0; round < MOST_ROUNDS && p->cells.count > before; round++) {
    before = p->cells.count;
    labels = cut_once(p, labels, walls);
  }
  job_free(p->job, walls.at);
  return labels;
}
