/* Level sections seed the triangles as inner or outer, and a watershed settles the rest. */
#include "mesh/hollows/pockets.h"

#include <stdlib.h>

#include "mesh/edges.h"

typedef enum side { UNKNOWN, OUTER, INNER } side;

/* A labelled triangle's bid for the one across this corner's edge. */
typedef struct bid {
  double height;
  uint32_t corner;
} bid;

typedef struct section_loop {
  double area; /* negative round a hole */
  dvec3 low, high;
  uint32_t end;
} section_loop;

typedef struct search {
  job *job;
  const mesh *mesh;
  int axis;
  uint32_t *mate; /* the corner that runs back along each one's edge, or NONE */
  uint8_t *side;
  double *top; /* of an inner triangle's pocket */
  LIST(bid) heap;
} search;

static double height_of(const search *s, uint32_t point) {
  return s->mesh->points.at[point].raw[s->axis];
}

static uint32_t *pair_corners(job *j, const mesh *m) {
  enum { MOST_AT_AN_EDGE = 64 };
  uint32_t *ring = link_edges(j, m), *mate = job_indices(j, 3 * (size_t)m->triangles.count);
  for (uint32_t c = 0; c < 3 * m->triangles.count; c++) {
    uint32_t other = ring[c];
    for (int i = 0; i < MOST_AT_AN_EDGE && other != c && mate[c] == NONE; i++) {
      if (mate[other] == NONE && edge_from(m, other) == edge_to(m, c)) {
        mate[c] = other;
        mate[other] = c;
      }
      other = ring[other];
    }
  }
  job_free(j, ring);
  return mate;
}

/* The corner whose edge rises through the level, or NONE. */
static uint32_t rising_edge(const search *s, uint32_t t, double level) {
  for (uint32_t c = 3 * t; c < 3 * t + 3; c++) {
    if (height_of(s, edge_from(s->mesh, c)) <= level && height_of(s, edge_to(s->mesh, c)) > level)
      return c;
  }
  return NONE;
}

static dvec3 crossing(const search *s, uint32_t c, double level) {
  dvec3 a = s->mesh->points.at[edge_from(s->mesh, c)], b = s->mesh->points.at[edge_to(s->mesh, c)];
  return dadd(a, dscale(dsub(b, a), (level - a.raw[s->axis]) / (b.raw[s->axis] - a.raw[s->axis])));
}

static bool surrounds(const section_loop *outline, const section_loop *hole, int axis) {
  for (int i = 0; i < 3; i++) {
    if (i != axis &&
        (hole->low.raw[i] < outline->low.raw[i] || hole->high.raw[i] > outline->high.raw[i]))
      return false;
  }
  return true;
}

/* A hole in the section is inner, and an outline round one is outer. */
static void seed_section(search *s, double level, uint8_t *seen) {
  enum { MOST_HOLES = 256 };
  index_list crossed = {0};
  LIST(section_loop) loops = {0};
  uint32_t holes[MOST_HOLES], hole_count = 0;
  memset(seen, 0, s->mesh->triangles.count);
  for (uint32_t first = 0; first < s->mesh->triangles.count; first++) {
    uint32_t c = seen[first] ? NONE : rising_edge(s, first, level);
    if (c == NONE) continue;
    dvec3 start = crossing(s, c, level), last = {0};
    section_loop loop = {0, start, start, 0};
    while (c != NONE && !seen[c / 3]) {
      seen[c / 3] = true;
      APPEND(s->job, crossed) = c / 3;
      dvec3 point = crossing(s, c, level), next = dsub(point, start);
      loop.area += dcross(last, next).raw[s->axis];
      for (int i = 0; i < 3; i++) {
        loop.low.raw[i] = lesser(loop.low.raw[i], point.raw[i]);
        loop.high.raw[i] = greater(loop.high.raw[i], point.raw[i]);
      }
      last = next;
      c = s->mate[c] == NONE ? NONE : rising_edge(s, s->mate[c] / 3, level);
    }
    loop.end = crossed.count;
    if (loop.area < 0 && hole_count < MOST_HOLES) holes[hole_count++] = loops.count;
    APPEND(s->job, loops) = loop;
  }
  for (uint32_t l = 0, i = 0; l < loops.count && hole_count > 0; l++) {
    bool outer = false;
    for (uint32_t h = 0; h < hole_count && !outer; h++)
      outer = surrounds(&loops.at[l], &loops.at[holes[h]], s->axis);
    for (; i < loops.at[l].end; i++) {
      uint32_t t = crossed.at[i];
      if (loops.at[l].area < 0) {
        s->side[t] = INNER;
        s->top[t] = level;
      } else if (outer && s->side[t] == UNKNOWN) {
        s->side[t] = OUTER;
      }
    }
  }
  job_free(s->job, crossed.at);
  job_free(s->job, loops.at);
}

static int ascending(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

/* Sections lie between the points' heights. They are spread both by height and by rank, so that
 * neither a plain wall nor a thin floor is missed. */
static void seed(search *s) {
  uint32_t points = s->mesh->points.count, count = 1;
  double *heights = NEW(s->job, double, points);
  for (uint32_t v = 0; v < points; v++) heights[v] = height_of(s, v);
  qsort(heights, points, sizeof *heights, ascending);
  double span = heights[points - 1] - heights[0];
  for (uint32_t v = 1; v < points; v++) {
    if (heights[v] - heights[count - 1] > 1e-6 * span) heights[count++] = heights[v];
  }
  double sections = clamp(4e6 / s->mesh->triangles.count, 8, 128);
  uint8_t *seen = NEW(s->job, uint8_t, s->mesh->triangles.count);
  for (uint32_t i = 1, last = 0; i < count; i++) {
    double gone = greater((double)(i - last) / count, (heights[i] - heights[last]) / span);
    if (gone * sections < 1 && i + 1 < count) continue;
    seed_section(s, (heights[i - 1] + heights[i]) / 2, seen);
    last = i;
  }
  job_free(s->job, seen);
  job_free(s->job, heights);
}

/* Numbers the connected inner regions, and gives each one's triangles its highest `top`. */
static uint32_t *join_inner(search *s) {
  uint32_t count = s->mesh->triangles.count, regions = 0;
  uint32_t *region = job_indices(s->job, count), *queue = NEW(s->job, uint32_t, count);
  for (uint32_t first = 0; first < count; first++) {
    if (s->side[first] != INNER || region[first] != NONE) continue;
    uint32_t tail = 1;
    double top = s->top[first];
    queue[0] = first;
    region[first] = regions++;
    for (uint32_t head = 0; head < tail; head++) {
      top = greater(top, s->top[queue[head]]);
      for (uint32_t c = 3 * queue[head]; c < 3 * queue[head] + 3; c++) {
        uint32_t next = s->mate[c] / 3;
        if (s->mate[c] == NONE || s->side[next] != INNER || region[next] != NONE) continue;
        region[next] = region[first];
        queue[tail++] = next;
      }
    }
    for (uint32_t i = 0; i < tail; i++) s->top[queue[i]] = top;
  }
  job_free(s->job, queue);
  return region;
}

/* The outside wins a tie, so a flat rim belongs to it. */
static bool precedes(const search *s, bid a, bid b) {
  if (a.height != b.height) return a.height < b.height;
  return s->side[a.corner / 3] < s->side[b.corner / 3];
}

static void bid_around(search *s, uint32_t t) {
  for (uint32_t c = 3 * t; c < 3 * t + 3; c++) {
    if (s->mate[c] == NONE || s->side[s->mate[c] / 3] != UNKNOWN) continue;
    bid b = {(height_of(s, edge_from(s->mesh, c)) + height_of(s, edge_to(s->mesh, c))) / 2, c};
    /* A pocket waits until the outside has risen to its top, lest it run out through a leak. */
    if (s->side[t] == INNER) b.height = greater(b.height, s->top[t]);
    uint32_t i = s->heap.count;
    APPEND(s->job, s->heap) = b;
    for (; i > 0 && precedes(s, b, s->heap.at[(i - 1) / 2]); i = (i - 1) / 2)
      s->heap.at[i] = s->heap.at[(i - 1) / 2];
    s->heap.at[i] = b;
  }
}

static bid take_lowest(search *s) {
  bid *heap = s->heap.at, lowest = heap[0], last = heap[--s->heap.count];
  uint32_t i = 0;
  for (uint32_t child = 1; child < s->heap.count; i = child, child = 2 * i + 1) {
    if (child + 1 < s->heap.count && precedes(s, heap[child + 1], heap[child])) child++;
    if (!precedes(s, heap[child], last)) break;
    heap[i] = heap[child];
  }
  heap[i] = last;
  return lowest;
}

uint32_t *find_pockets(job *j, const mesh *m, int axis) {
  uint32_t count = m->triangles.count;
  if (count == 0) return job_indices(j, 0);
  search s = {j, m, axis, pair_corners(j, m), NEW(j, uint8_t, count), NEW(j, double, count), {0}};
  seed(&s);
  job_free(j, join_inner(&s));
  for (uint32_t t = 0; t < count; t++) {
    if (s.side[t] != UNKNOWN) bid_around(&s, t);
  }
  while (s.heap.count > 0) {
    uint32_t c = take_lowest(&s).corner, t = s.mate[c] / 3;
    if (s.side[t] != UNKNOWN) continue;
    s.side[t] = s.side[c / 3];
    s.top[t] = s.top[c / 3];
    bid_around(&s, t);
  }
  uint32_t *pockets = join_inner(&s);
  job_free(j, s.mate);
  job_free(j, s.side);
  job_free(j, s.top);
  job_free(j, s.heap.at);
  return pockets;
}
