#include "mesh/edges.h"

uint32_t *link_edges(job *j, const mesh *m) {
  uint32_t corners = 3 * m->triangles.count;
  uint32_t *ring = NEW(j, uint32_t, corners);
  for (uint32_t c = 0; c < corners; c++) {
    uint32_t from = edge_from(m, c), to = edge_to(m, c);
    ring[c] = from < to ? from : to;
  }
  groups by_lower = group_by(j, ring, corners, m->points.count);
  /* For each higher end, a corner on its edge to the present lower end. */
  uint32_t *seen = job_indices(j, m->points.count);
  for (uint32_t lower = 0; lower < m->points.count; lower++) {
    for (int clearing = 0; clearing < 2; clearing++) {
      for (uint32_t i = by_lower.starts[lower]; i < by_lower.starts[lower + 1]; i++) {
        uint32_t c = by_lower.items[i];
        uint32_t *other = &seen[edge_from(m, c) ^ edge_to(m, c) ^ lower];
        if (clearing) {
          *other = NONE;
        } else if (*other == NONE) {
          *other = ring[c] = c;
        } else {
          ring[c] = ring[*other];
          ring[*other] = c;
        }
      }
    }
  }
  job_free(j, seen);
  groups_free(j, by_lower);
  return ring;
}

pieces find_pieces(job *j, const mesh *m, const uint32_t *ring) {
  uint32_t count = m->triangles.count;
  pieces p = {0, job_indices(j, count), NEW(j, uint8_t, count)};
  uint32_t *queue = NEW(j, uint32_t, count);
  for (uint32_t seed = 0; seed < count; seed++) {
    if (p.of[seed] != NONE) continue;
    p.of[seed] = p.count++;
    queue[0] = seed;
    for (uint32_t head = 0, tail = 1; head < tail; head++) {
      uint32_t t = queue[head];
      for (uint32_t c = 3 * t; c < 3 * t + 3; c++) {
        uint32_t next = ring[c] / 3;
        if (p.of[next] != NONE || is_junction(ring, c)) continue;
        p.of[next] = p.of[t];
        /* Neighbours agree when they run along their edge in opposite directions. */
        p.turn[next] = p.turn[t] ^ (edge_from(m, c) == edge_from(m, ring[c]));
        queue[tail++] = next;
      }
    }
  }
  job_free(j, queue);
  return p;
}

uint32_t count_pieces(job *j, const mesh *m) {
  uint32_t *ring = link_edges(j, m);
  pieces p = find_pieces(j, m, ring);
  job_free(j, p.of);
  job_free(j, p.turn);
  job_free(j, ring);
  return p.count;
}
