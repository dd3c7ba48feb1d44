// build: hot
#include "hull/wetted.h"

bool wetted_allocate(wetted *surface, uint32_t groups, uint32_t triangle_count) {
  /* A cut adds two vertices, and leaves at most two triangles. */
  size_t most = 2 * (size_t)triangle_count;
  surface->waterline = groups * LANES;
  surface->vertices = calloc_vectors(surface->waterline + most, sizeof(wet_vertex));
  surface->indices = calloc(most + LANES, 3 * sizeof(uint32_t));
  surface->wet = calloc_vectors(groups, sizeof(u32x4));
  surface->cut = (const uint32_t **)calloc(triangle_count + 1, sizeof *surface->cut);
  return surface->vertices && surface->indices && surface->wet && surface->cut;
}

void wetted_free(wetted *surface) {
  free(surface->vertices);
  free(surface->indices);
  free(surface->wet);
  free((void *)surface->cut);
}

/* The wet head is above 0 and the dry one is not, so the share is in (0, 1] however close they are.
 * Both triangles along an edge cut it from its wet end, and get the same point. */
KERNEL wet_vertex cut_edge(wet_vertex wet, wet_vertex dry) {
  const f32x4 fall = wet.place - dry.place, share = splat((wet.place[HEAD] / fall[HEAD]));
  return (wet_vertex){keep4((mask4){-1, -1, -1, 0}, wet.place - share * fall),
                      wet.flow + share * (dry.flow - wet.flow)};
}

KERNEL uint32_t *emit(uint32_t *out, uint32_t a, uint32_t b, uint32_t c) {
  out[0] = a;
  out[1] = b;
  out[2] = c;
  return out + 3;
}

/* A bit for each. */
KERNEL uint32_t wet_corners(const wetted *surface, const uint32_t *corners) {
  return surface->wet[corners[0]] + 2 * surface->wet[corners[1]] + 4 * surface->wet[corners[2]];
}

/* Corner a is the odd one out. The waterline runs as the wet part's own edge does. */
KERNEL uint32_t *cut_triangle(const wetted *surface, const uint32_t *corners, uint32_t next,
                              uint32_t *out) {
  static const uint8_t TURNS[8][3] = {{0},       {0, 1, 2}, {1, 2, 0}, {2, 0, 1},
                                      {2, 0, 1}, {1, 2, 0}, {0, 1, 2}, {0}};
  wet_vertex *v = surface->vertices;
  const uint8_t *turn = TURNS[wet_corners(surface, corners)];
  const uint32_t a = corners[turn[0]], b = corners[turn[1]], c = corners[turn[2]];
  if (surface->wet[a]) {
    v[next] = cut_edge(v[a], v[b]);
    v[next + 1] = cut_edge(v[a], v[c]);
    return emit(out, a, next, next + 1);
  }
  v[next] = cut_edge(v[c], v[a]);
  v[next + 1] = cut_edge(v[b], v[a]);
  return emit(emit(out, b, c, next), b, next, next + 1);
}

/* The triangles are first sorted with no branch: each is written to both lists, and a list moves on
 * only past one that belongs there. */
void wetted_clip(wetted *surface, const uint32_t *indices, uint32_t triangle_count) {
  const wetted own = *surface;
  uint32_t *out = own.indices;
  const uint32_t **cut = own.cut;
  for (const uint32_t *corners = indices, *end = indices + 3 * (size_t)triangle_count;
       corners < end; corners += 3) {
    const uint32_t a = corners[0], b = corners[1], c = corners[2];
    const uint32_t wet = own.wet[a] + own.wet[b] + own.wet[c];
    emit(out, a, b, c);
    *cut = corners;
    out += (size_t)3 * (wet == 3);
    cut += wet - 1 < 2;
  }
  surface->submerged = out == own.indices + 3 * (size_t)triangle_count;
  uint32_t next = own.waterline;
  for (const uint32_t **each = own.cut; each < cut; each++, next += 2)
    out = cut_triangle(&own, *each, next, out);
  surface->vertex_count = next;
  surface->triangle_count = (uint32_t)((out - own.indices) / 3);
  memset(out, 0, sizeof *out * 3 * (LANES - 1));
}

void wetted_count_corners(const wetted *surface, const uint32_t *indices, uint32_t triangle_count,
                          uint8_t *counts) {
  for (size_t t = 0; t < triangle_count; t++)
    counts[t] = (uint8_t)__builtin_popcount(wet_corners(surface, &indices[3 * t]));
}
