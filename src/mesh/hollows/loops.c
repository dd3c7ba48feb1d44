#include "mesh/hollows/loops.h"

#include "mesh/hollows/ranking.h"

/* An edge that none runs back along, in a stack of those that leave its point. */
typedef struct open_edge {
  uint32_t from, to, below;
} open_edge;

typedef LIST(open_edge) edge_list;

loop_finder loop_finder_for(job *j, const mesh *m) {
  return (loop_finder){j, m->points.at, job_indices(j, m->points.count),
                       job_indices(j, m->points.count)};
}

void loop_finder_free(loop_finder *f) {
  job_free(f->job, f->latest);
  job_free(f->job, f->place);
}

/* Each edge cancels one that runs back along it, or else is stacked. */
static edge_list stack_open_edges(loop_finder *f, const triangle_list *triangles) {
  edge_list edges = {0};
  edges.at = NEW(f->job, open_edge, 3 * (size_t)triangles->count);
  for (uint32_t c = 0; c < 3 * triangles->count; c++) {
    uint32_t from = triangles->at[c / 3].v[c % 3], to = triangles->at[c / 3].v[(c + 1) % 3];
    uint32_t *link = &f->latest[to];
    while (*link != NONE && edges.at[*link].to != from) link = &edges.at[*link].below;
    if (*link != NONE) {
      *link = edges.at[*link].below;
    } else {
      edges.at[edges.count] = (open_edge){from, to, f->latest[from]};
      f->latest[from] = edges.count++;
    }
  }
  return edges;
}

static loop measure(const loop_finder *f, const uint32_t *vertices, uint32_t count) {
  loop l = {0};
  COPY_LIST(f->job, l.vertices, vertices, count);
  dvec3 origin = f->points[vertices[0]], moment = {0};
  double perimeter = 0;
  for (uint32_t i = 0; i < count; i++) {
    dvec3 a = dsub(f->points[vertices[i]], origin),
          b = dsub(f->points[vertices[(i + 1) % count]], origin);
    double length = dnorm(dsub(a, b));
    perimeter += length;
    l.area = dadd(l.area, dscale(dcross(a, b), 0.5));
    moment = dadd(moment, dscale(dscale(dadd(a, b), length), 0.5));
  }
  for (int axis = 0; axis < 3; axis++)
    l.center.raw[axis] = origin.raw[axis] + (perimeter > 0 ? moment.raw[axis] / perimeter : 0);
  return l;
}

/* Follows open edges from a point until it has none left, and cuts a loop off the path whenever
 * that meets itself. As many edges leave a point as reach it, so the walk ends where it began. */
static void walk(loop_finder *f, const edge_list *edges, uint32_t start, uint32_t *path,
                 loop_list *loops) {
  uint32_t length = 0;
  for (uint32_t v = start;;) {
    uint32_t place = f->place[v];
    if (place == NONE) {
      f->place[v] = length;
      path[length++] = v;
    } else {
      if (length - place > 2) {
        loop found = measure(f, path + place, length - place);
        APPEND(f->job, *loops) = found;
      }
      while (length > place + 1) f->place[path[--length]] = NONE;
    }
    if (f->latest[v] == NONE) break;
    const open_edge *edge = &edges->at[f->latest[v]];
    f->latest[v] = edge->below;
    v = edge->to;
  }
  f->place[start] = NONE;
}

static double area_of(const void *l) { return dnorm(((const loop *)l)->area); }

loop_list find_loops(loop_finder *f, const triangle_list *triangles) {
  edge_list edges = stack_open_edges(f, triangles);
  uint32_t *path = NEW(f->job, uint32_t, edges.count + 1);
  loop_list loops = {0};
  for (uint32_t e = 0; e < edges.count; e++) walk(f, &edges, edges.at[e].from, path, &loops);
  job_free(f->job, path);
  job_free(f->job, edges.at);
  sort_largest_first(f->job, loops.at, loops.count, sizeof *loops.at, area_of);
  return loops;
}

void loops_free(job *j, loop_list *loops) {
  for (uint32_t i = 0; i < loops->count; i++) job_free(j, loops->at[i].vertices.at);
  job_free(j, loops->at);
}
