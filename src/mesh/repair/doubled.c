#include "mesh/edges.h"
#include "mesh/repair/clean.h"

/* Drops repeats, and marks each triangle that had a reversed twin. Returns whether any had. */
static bool keep_first(job *j, mesh *m, uint8_t *two_sided) {
  uint32_t size = 16, kept = 0;
  while (size < m->triangles.count + m->triangles.count / 2) size *= 2;
  uint32_t *table = job_indices(j, size);
  bool any = false;
  for (uint32_t i = 0; i < m->triangles.count; i++) {
    triangle t = rotated(m->triangles.at[i]);
    /* Mostly by the first corner, so that neighbours in the file are neighbours in the table. */
    uint32_t slot = (uint32_t)((t.v[0] / 8 * 0x9E3779B97F4A7C15u >> 32) + t.v[0] % 8 * 4 +
                               ((t.v[1] + t.v[2]) * 0x9E3779B97F4A7C15u >> 59));
    for (uint32_t step = (t.v[1] ^ t.v[2]) * 2 + 1;; slot += step) {
      uint32_t *entry = &table[slot & (size - 1)];
      if (*entry == NONE) {
        m->triangles.at[ *entry = kept++] = t;
        break;
      }
      triangle other = m->triangles.at[*entry];
      bool same = other.v[1] == t.v[1] && other.v[2] == t.v[2];
      bool reversed = other.v[1] == t.v[2] && other.v[2] == t.v[1];
      if (other.v[0] != t.v[0] || !(same || reversed)) continue;
      two_sided[*entry] |= reversed;
      any |= reversed;
      break;
    }
  }
  m->triangles.count = kept;
  job_free(j, table);
  return any;
}

/* A wall is a two-sided piece, all round whose rim the one-sided surface carries on without it. */
static void drop_walls(job *j, mesh *m, const uint8_t *two_sided) {
  enum { HAS_RIM = 1, NEEDED = 2, MOST_FACES = 16 };
  uint32_t *ring = link_edges(j, m);
  pieces p = find_pieces(j, m, ring);
  uint8_t *state = NEW(j, uint8_t, p.count);
  for (uint32_t c = 0; c < 3 * m->triangles.count; c++) {
    uint8_t *piece = &state[p.of[c / 3]];
    if (!two_sided[c / 3] || is_open(ring, c)) *piece |= NEEDED;
    if (*piece & NEEDED || !is_junction(ring, c)) continue;
    int plain = 0, faces = 0;
    for (uint32_t k = ring[c]; k != c && faces++ < MOST_FACES; k = ring[k])
      plain += !two_sided[k / 3];
    *piece |= plain >= 2 ? HAS_RIM : NEEDED;
  }
  uint32_t kept = 0;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    if (state[p.of[t]] != HAS_RIM) m->triangles.at[kept++] = m->triangles.at[t];
  }
  m->triangles.count = kept;
  job_free(j, state);
  job_free(j, p.of);
  job_free(j, p.turn);
  job_free(j, ring);
}

bool may_have_doubles(const mesh *m, const uint32_t *ring) {
  /* Two such triangles share every edge, so it is enough to look at the first. */
  for (uint32_t c = 0; c < 3 * m->triangles.count; c += 3) {
    if (is_open(ring, c)) continue;
    if (is_junction(ring, c) || edge_apex(m, ring[c]) == edge_apex(m, c)) return true;
  }
  return false;
}

uint32_t drop_doubles(job *j, mesh *m) {
  uint32_t before = m->triangles.count;
  uint8_t *two_sided = NEW(j, uint8_t, before);
  if (keep_first(j, m, two_sided)) drop_walls(j, m, two_sided);
  job_free(j, two_sided);
  return before - m->triangles.count;
}
