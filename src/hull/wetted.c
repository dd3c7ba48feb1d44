#include "hull/wetted.h"

bool wetted_allocate(wetted *surface, uint32_t groups, uint32_t triangle_count) {
  /* A cut adds two vertices, and leaves at most two triangles. */
  size_t most = 2 * (size_t)triangle_count;
  surface->waterline = groups * LANES;
  surface->vertices = calloc_vectors(surface->waterline + most, sizeof(wet_vertex));
  surface->indices = calloc(most + LANES, 3 * sizeof(uint32_t));
  return surface->vertices && surface->indices;
}

void wetted_free(wetted *surface) {
  free(surface->vertices);
  free(surface->indices);
}

/* The wet head is above 0 and the dry one is not, so the share is in (0, 1] however close they are.
 * Both triangles along an edge cut it from its wet end, and get the same point. */
KERNEL wet_vertex cut_edge(wet_vertex wet, wet_vertex dry) {
  float share = wet.place[HEAD] / (wet.place[HEAD] - dry.place[HEAD]);
  wet_vertex cut = {wet.place + share * (dry.place - wet.place),
                    wet.flow + share * (dry.flow - wet.flow)};
  cut.place[HEAD] = 0;
  return cut;
}

KERNEL uint32_t *emit(uint32_t *out, uint32_t a, uint32_t b, uint32_t c) {
  out[0] = a;
  out[1] = b;
  out[2] = c;
  return out + 3;
}

void wetted_clip(wetted *surface, const uint32_t *indices, uint32_t triangle_count,
                 uint8_t *submersion) {
  wet_vertex *v = surface->vertices;
  uint32_t *out = surface->indices;
  uint32_t next = surface->waterline;
  unsigned always = 7;
  for (size_t t = 0; t < triangle_count; t++) {
    const uint32_t *corners = &indices[3 * t];
    unsigned wet = (v[corners[0]].place[HEAD] > 0) | (v[corners[1]].place[HEAD] > 0) << 1 |
                   (v[corners[2]].place[HEAD] > 0) << 2;
    always &= wet;
    if (submersion) submersion[t] = (uint8_t)__builtin_popcount(wet);
    if (wet == 0) continue;
    if (wet == 7) {
      out = emit(out, corners[0], corners[1], corners[2]);
      continue;
    }
    /* Corner a is the odd one out. The waterline runs as the wet part's own edge does. */
    bool one_wet = (wet & (wet - 1)) == 0;
    unsigned odd = (one_wet ? wet : 7 ^ wet) >> 1;
    uint32_t a = corners[odd], b = corners[(odd + 1) % 3], c = corners[(odd + 2) % 3];
    if (one_wet) {
      v[next] = cut_edge(v[a], v[b]);
      v[next + 1] = cut_edge(v[a], v[c]);
      out = emit(out, a, next, next + 1);
    } else {
      v[next] = cut_edge(v[c], v[a]);
      v[next + 1] = cut_edge(v[b], v[a]);
      out = emit(emit(out, b, c, next), b, next, next + 1);
    }
    next += 2;
  }
  surface->vertex_count = next;
  surface->triangle_count = (uint32_t)((out - surface->indices) / 3);
  surface->submerged = always == 7;
  memset(out, 0, sizeof *out * 3 * (LANES - 1));
}
