/* A bulkhead or a deck with a hole in it still divides a space. Each space is drained to its
 * largest cell. Where a cut is small for the volumes on both its sides, it is a hole, and what lies
 * behind it is drained anew. That is done with the space full, and then at lower levels, for a wall
 * that water can also pass over. */
#include "mesh/hollows/drainage.h"
#include "mesh/hollows/stages.h"

/* The length that portals are given, in the solid's diagonals. So a wall amidships divides a hold
 * until under half of it is open, and frames never do. */
#define DRAINING 1.0
static const double FILLS[] = {1, 0.8, 0.6, 0.45, 0.3, 0.2};
enum { MOST_ROUNDS = 2 * PLIMSOLL_MAX_HOLLOWS };

/* The water in the spaces, at one share of their heights. */
typedef struct water {
  const partition *p;
  double *levels, *volumes; /* for each cell */
  double *areas;            /* for each portal; 0 where no water passes */
  double least;             /* the volume of the smallest compartment */
} water;

static void fill_spaces(water *w, const range *spaces, double share, const bool *holes) {
  const partition *p = w->p;
  convex_store scratch = {.job = p->job, .slack = p->store.slack};
  for (uint32_t c = 0; c < p->cells.count; c++) {
    w->volumes[c] = 0;
    if (!(spaces[c].high > spaces[c].low)) continue;
    /* A full space is well covered, so that no hole reaches its level. */
    w->levels[c] = spaces[c].low + (share < 1 ? share : 2) * (spaces[c].high - spaces[c].low);
    const plane level = {daxis(1), w->levels[c]};
    for (uint32_t i = p->around.starts[c]; i < p->around.starts[c + 1]; i++) {
      const uint32_t side = p->around.items[i];
      const portal *way = &p->portals.at[side / 2];
      const range beyond = spaces[way->cells[1 - side % 2]];
      const double area = area_under(p, way, level, &scratch);
      w->volumes[c] += (side % 2 == BACK ? 1 : -1) * pyramid_under(way, level, area);
      w->areas[side / 2] = way->passable && !holes[side / 2] && beyond.high > beyond.low ? area : 0;
    }
  }
  job_free(p->job, scratch.points.at);
}

/* Cells in sets that water joins. */
typedef struct bodies {
  uint32_t *sets;
  double *volumes; /* at the roots */
} bodies;

/* Unless `parted` is NULL, no set crosses its cut. */
static bodies join_cells(const water *w, const network *parted) {
  const partition *p = w->p;
  bodies b = {disjoint_sets(p->job, p->cells.count), NEW(p->job, double, p->cells.count)};
  for (uint32_t i = 0; i < p->portals.count; i++) {
    const portal *way = &p->portals.at[i];
    if (w->areas[i] > 0 && !(parted && is_cut(parted, way)))
      unite(b.sets, way->cells[BACK], way->cells[FRONT]);
  }
  for (uint32_t c = 0; c < p->cells.count; c++) b.volumes[root_of(b.sets, c)] += w->volumes[c];
  return b;
}

static void bodies_free(job *j, bodies *b) {
  job_free(j, b->sets);
  job_free(j, b->volumes);
}

/* Makes a sink of the largest cell of each body of water that has none. */
static void add_sinks(const water *w, network *n) {
  const partition *p = w->p;
  bodies b = join_cells(w, NULL);
  uint32_t *best = job_indices(p->job, p->cells.count);
  for (uint32_t c = 0; c < p->cells.count; c++) {
    uint32_t *own = &best[root_of(b.sets, c)];
    if (*own == NONE || (!n->sinks[*own] && (n->sinks[c] || w->volumes[c] > w->volumes[*own])))
      *own = c;
  }
  for (uint32_t c = 0; c < p->cells.count; c++) {
    if (best[c] != NONE && w->volumes[best[c]] > 0) n->sinks[best[c]] = true;
  }
  job_free(p->job, best);
  bodies_free(p->job, &b);
}

/* Of the openings that these portals make, marks those that are under water or are higher than they
 * are wide. The others are the tops of walls, or of frames. */
static void mark_holes(const water *w, index_list cut, bool *holes) {
  const partition *p = w->p;
  convex_list faces = {0};
  for (uint32_t i = 0; i < cut.count; i++) APPEND(p->job, faces) = p->portals.at[cut.at[i]].shape;
  uint32_t *sets = join_touching(p, &p->store, faces);
  bounds *boxes = NEW(p->job, bounds, cut.count);
  double *areas = NEW(p->job, double, cut.count);
  for (uint32_t i = 0; i < cut.count; i++) boxes[i] = NO_BOUNDS;
  for (uint32_t i = 0; i < cut.count; i++) {
    const uint32_t root = root_of(sets, i);
    boxes[root] = convex_bounds(&p->store, faces.at[i], boxes[root]);
    areas[root] += w->areas[cut.at[i]];
  }
  for (uint32_t i = 0; i < cut.count; i++) {
    const uint32_t root = root_of(sets, i);
    const double level = w->levels[p->portals.at[cut.at[i]].cells[BACK]],
                 depth = level - boxes[root].low.y;
    holes[cut.at[i]] = boxes[root].high.y < level - p->tolerance || depth * depth > areas[root];
  }
  job_free(p->job, areas);
  job_free(p->job, boxes);
  job_free(p->job, sets);
  job_free(p->job, faces.at);
}

static uint32_t cell_behind(const network *n, const portal *way) {
  return way->cells[n->distance[way->cells[BACK]] == NONE ? BACK : FRONT];
}

/* Stops the water at each cut that is narrow, and moves the sinks past the others. Returns whether
 * there was any cut. */
static bool judge_cuts(water *w, network *n, bool *holes) {
  const partition *p = w->p;
  bodies b = join_cells(w, n);
  double *areas = NEW(p->job, double, p->cells.count);
  index_list all = {0}, narrow = {0};
  for (uint32_t i = 0; i < p->portals.count; i++) {
    if (!(w->areas[i] > 0) || !is_cut(n, &p->portals.at[i])) continue;
    APPEND(p->job, all) = i;
    areas[root_of(b.sets, cell_behind(n, &p->portals.at[i]))] += w->areas[i];
  }
  for (const uint32_t *i = all.at; i != END(all); i++) {
    const portal *way = &p->portals.at[*i];
    const uint32_t behind = cell_behind(n, way);
    const double smaller = lesser(b.volumes[root_of(b.sets, way->cells[BACK])],
                                  b.volumes[root_of(b.sets, way->cells[FRONT])]);
    if (smaller > greater(w->least, DRAINING * p->size * areas[root_of(b.sets, behind)]))
      APPEND(p->job, narrow) = *i;
    else
      n->sinks[behind] = true;
  }
  mark_holes(w, narrow, holes);
  for (const uint32_t *i = narrow.at; i != END(narrow); i++) w->areas[*i] = 0;
  job_free(p->job, narrow.at);
  job_free(p->job, all.at);
  job_free(p->job, areas);
  bodies_free(p->job, &b);
  return all.count > 0;
}

static void find_at_level(water *w, bool *holes) {
  const partition *p = w->p;
  network n = network_of(p);
  for (int round = 0; round < MOST_ROUNDS; round++) {
    add_sinks(w, &n);
    memcpy(n.excess, w->volumes, p->cells.count * sizeof *n.excess);
    for (uint32_t side = 0; side < 2 * p->portals.count; side++)
      n.room[side] = DRAINING * p->size * w->areas[side / 2];
    drain(&n);
    if (!judge_cuts(w, &n, holes)) break;
  }
  network_free(&n);
}

bool *find_holes(const partition *p, const range *spaces, double least) {
  job *j = p->job;
  bool *holes = NEW(j, bool, p->portals.count);
  water w = {p, NEW(j, double, p->cells.count), NEW(j, double, p->cells.count),
             NEW(j, double, p->portals.count), least};
  for (size_t i = 0; i < sizeof FILLS / sizeof *FILLS; i++) {
    fill_spaces(&w, spaces, FILLS[i], holes);
    find_at_level(&w, holes);
  }
  job_free(j, w.levels);
  job_free(j, w.volumes);
  job_free(j, w.areas);
  return holes;
}
