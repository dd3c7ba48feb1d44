#include "mesh/repair/parts.h"

#include "mesh/repair/junctions.h"
#include "mesh/repair/shells.h"

typedef struct candidate {
  double volume, area;
  dvec3 apex;
  bool touches;  /* another at an edge */
  bool original; /* some triangle of it is written only once */
  bool broken;   /* open, or with no consistent winding */
} candidate;

/* The next corner after `from`, round the edge of `c`, whose triangle has the same three points as
 * that of `c`. It is `c` when there are no more. */
static uint32_t next_twin(const mesh *m, const uint32_t *ring, uint32_t c, uint32_t from) {
  for (int i = 0; i < MOST_AT_JUNCTION; i++) {
    from = ring[from];
    if (edge_apex(m, from) == edge_apex(m, c)) return from;
  }
  return c;
}

static candidate *survey_pieces(job *j, const mesh *m, const uint32_t *ring,
                                const uint32_t *partner, const pieces *p) {
  candidate *all = NEW(j, candidate, p->count);
  for (uint32_t c = 0; c < 3 * m->triangles.count; c++) {
    uint32_t other = partner[c];
    candidate *own = &all[p->of[c / 3]];
    if (own->broken) continue;
    bool same_way = edge_from(m, c) == edge_from(m, other);
    own->broken = same_way != (p->turn[c / 3] != p->turn[other / 3]);
    own->touches |= is_junction(ring, c);
  }
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    candidate *own = &all[p->of[t]];
    if (own->broken || !own->touches) continue;
    triangle corners = m->triangles.at[t];
    if (own->area == 0) own->apex = m->points.at[corners.v[0]];
    own->area += dnorm(twice_area(m->points.at, corners)) / 2;
    own->volume += six_volumes(m->points.at, corners, own->apex) / (p->turn[t] ? -6 : 6);
    own->original = own->original || next_twin(m, ring, 3 * t, 3 * t) == 3 * t;
  }
  return all;
}

/* A part that is written twice, or a face that is, stays behind for drop_doubles. */
static bool is_part(const candidate *c) {
  return c->original && fabs(c->volume) > CLOSED_FLAT * c->area * sqrt(c->area);
}

bool take_parts(job *j, mesh *m, const uint32_t *ring, parts *aside) {
  uint32_t *partner = pair_junctions(j, m, ring);
  if (!partner) return false;
  pieces p = find_pieces(j, m, partner);
  candidate *all = survey_pieces(j, m, ring, partner, &p);
  uint32_t count = m->triangles.count, kept = 0, *place = job_indices(j, count);
  for (uint32_t t = 0; t < count; t++) {
    if (is_part(&all[p.of[t]])) {
      place[t] = aside->triangles.count;
      APPEND(j, aside->triangles) = m->triangles.at[t];
    } else {
      m->triangles.at[kept++] = m->triangles.at[t];
    }
  }
  m->triangles.count = kept;
  for (uint32_t c = 0; c < 3 * count && kept < count; c++) {
    if (place[c / 3] != NONE) APPEND(j, aside->ring) = 3 * place[partner[c] / 3] + partner[c] % 3;
  }
  job_free(j, place);
  job_free(j, all);
  job_free(j, p.of);
  job_free(j, p.turn);
  job_free(j, partner);
  return kept < count;
}

uint32_t *restore_parts(job *j, mesh *m, uint32_t *ring, parts *aside) {
  if (aside->triangles.count == 0) return ring;
  uint32_t first = 3 * m->triangles.count;
  ring = job_resize(j, ring, (size_t)first + aside->ring.count, sizeof *ring);
  for (uint32_t c = 0; c < aside->ring.count; c++) ring[first + c] = first + aside->ring.at[c];
  for (uint32_t t = 0; t < aside->triangles.count; t++)
    APPEND(j, m->triangles) = aside->triangles.at[t];
  job_free(j, aside->triangles.at);
  job_free(j, aside->ring.at);
  *aside = (parts){0};
  return ring;
}

uint32_t drop_shared_walls(job *j, mesh *m) {
  uint32_t *ring = link_edges(j, m), count = m->triangles.count, kept = 0;
  uint8_t *dropped = NEW(j, uint8_t, count);
  for (uint32_t c = 0; c < 3 * count; c += 3) {
    uint32_t k = c;
    for (int i = 0; i < MOST_AT_JUNCTION && !dropped[c / 3]; i++) {
      k = next_twin(m, ring, c, k);
      if (k == c) break;
      if (!dropped[k / 3] && edge_from(m, k) != edge_from(m, c))
        dropped[c / 3] = dropped[k / 3] = 1;
    }
  }
  for (uint32_t t = 0; t < count; t++) {
    if (!dropped[t]) m->triangles.at[kept++] = m->triangles.at[t];
  }
  m->triangles.count = kept;
  job_free(j, dropped);
  job_free(j, ring);
  if (kept < count) mesh_compact(j, m);
  return count - kept;
}
