#include "mesh/repair/shells.h"

typedef struct rim_edge {
  uint32_t from, to;
} rim_edge;

/* The edges at which a piece ends. At every point as many of a piece's arrive as leave. */
typedef struct rims {
  LIST(rim_edge) edges;
  index_list piece;
} rims;

static rims find_rims(job *j, const mesh *m, const uint32_t *ring, shells *s) {
  rims out = {0};
  uint8_t *done = NEW(j, uint8_t, 3 * (size_t)s->written);
  int32_t *net = NEW(j, int32_t, s->count);
  for (uint32_t c = 0; c < 3 * s->written; c++) {
    if (done[c]) continue;
    rim_edge e = {edge_from(m, c), edge_to(m, c)};
    uint32_t k = c;
    do {
      done[k] = true;
      net[s->of.at[k / 3]] += (edge_from(m, k) == e.from) != s->turned[k / 3] ? 1 : -1;
    } while ((k = ring[k]) != c);
    do {
      uint32_t piece = s->of.at[k / 3];
      for (int32_t *left = &net[piece]; *left != 0; *left += *left > 0 ? -1 : 1) {
        APPEND(j, out.edges) = *left > 0 ? e : (rim_edge){e.to, e.from};
        APPEND(j, out.piece) = piece;
        if (is_junction(ring, c))
          s->at[piece].junction += dnorm(dsub(m->points.at[e.from], m->points.at[e.to]));
      }
    } while ((k = ring[k]) != c);
  }
  job_free(j, done);
  job_free(j, net);
  return out;
}

double cap_loop(job *j, mesh *m, const uint32_t *loop, uint32_t count) {
  if (count < 3) return 0;
  triangle *cuts = NEW(j, triangle, count - 2);
  triangulate(j, m->points.at, loop, count, cuts);
  double area = 0;
  for (uint32_t i = 0; i + 2 < count; i++) {
    triangle t = {{loop[cuts[i].v[0]], loop[cuts[i].v[2]], loop[cuts[i].v[1]]}};
    area += dnorm(twice_area(m->points.at, t)) / 2;
    APPEND(j, m->triangles) = t;
  }
  job_free(j, cuts);
  return area;
}

/* Walks each piece's rim, and caps a loop whenever the walk meets itself. */
static void cap_rims(job *j, mesh *m, const rims *r, shells *s) {
  groups by_piece = group_by(j, r->piece.at, r->piece.count, s->count);
  uint32_t *leaving = job_indices(j, m->points.count), *place = job_indices(j, m->points.count);
  uint32_t *next = NEW(j, uint32_t, r->edges.count), *path = NEW(j, uint32_t, r->edges.count + 1);
  for (uint32_t piece = 0; piece < s->count; piece++) {
    const uint32_t *first = &by_piece.items[by_piece.starts[piece]];
    const uint32_t *last = &by_piece.items[by_piece.starts[piece + 1]];
    for (const uint32_t *e = first; e < last; e++) {
      next[*e] = leaving[r->edges.at[*e].from];
      leaving[r->edges.at[*e].from] = *e;
    }
    shell *own = &s->at[piece];
    for (const uint32_t *e = first; e < last; e++) {
      uint32_t length = 0;
      for (uint32_t v = r->edges.at[*e].from; leaving[v] != NONE;) {
        path[place[v] = length++] = v;
        uint32_t edge = leaving[v];
        leaving[v] = next[edge];
        v = r->edges.at[edge].to;
        uint32_t start = place[v];
        if (start == NONE) continue;
        double area = cap_loop(j, m, &path[start], length - start);
        own->holes++;
        own->cap_area += area;
        own->largest_cap = greater(own->largest_cap, area);
        while (length > start) place[path[--length]] = NONE;
      }
    }
    while (s->of.count < m->triangles.count) APPEND(j, s->of) = piece;
  }
  groups_free(j, by_piece);
  job_free(j, leaving);
  job_free(j, place);
  job_free(j, next);
  job_free(j, path);
}

/* Measures each shell, and turns those that came out inside out. */
static void wind_outwards(job *j, mesh *m, shells *s) {
  double *against = NEW(j, double, s->count);
  uint32_t *apex = job_indices(j, s->count);
  const dvec3 *points = m->points.at;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    uint32_t piece = s->of.at[t];
    triangle corners = m->triangles.at[t];
    shell *own = &s->at[piece];
    if (apex[piece] == NONE) own->lowest = points[apex[piece] = corners.v[0]].y;
    dvec3 normal = dscale(twice_area(points, corners), 0.5);
    own->volume += ddot(dsub(points[corners.v[0]], points[apex[piece]]), normal) / 3;
    if (t >= s->written) continue;
    double area = dnorm(normal);
    own->area += area;
    own->opening = dadd(own->opening, normal);
    if (s->turned[t]) against[piece] += area;
    for (int i = 0; i < 3; i++) own->lowest = lesser(own->lowest, points[corners.v[i]].y);
  }
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    if (s->at[s->of.at[t]].volume >= 0) continue;
    m->triangles.at[t] = flipped(m->triangles.at[t]);
    if (t < s->written) s->turned[t] ^= 1;
  }
  for (uint32_t i = 0; i < s->count; i++) {
    shell *own = &s->at[i];
    /* Mixed winding says nothing of what was meant, so only a clear majority counts. */
    own->inward = (own->volume < 0 ? own->area - against[i] : against[i]) > 0.75 * own->area;
    own->volume = fabs(own->volume);
  }
  job_free(j, against);
  job_free(j, apex);
}

shells make_shells(job *j, mesh *m, const uint32_t *ring) {
  pieces p = find_pieces(j, m, ring);
  uint32_t written = m->triangles.count;
  shells s = {NEW(j, shell, p.count), p.count, {p.of, written, written}, written, p.turn};
  rims r = find_rims(j, m, ring, &s);
  for (uint32_t t = 0; t < written; t++) {
    if (s.turned[t]) m->triangles.at[t] = flipped(m->triangles.at[t]);
  }
  if (r.edges.count > 0) cap_rims(j, m, &r, &s);
  job_free(j, r.edges.at);
  job_free(j, r.piece.at);
  wind_outwards(j, m, &s);
  return s;
}
