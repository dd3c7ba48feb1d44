/* Runs the whole import through the public header, for the tests and the fuzzer. */
#ifndef PLIMSOLL_TESTS_IMPORT_H
#define PLIMSOLL_TESTS_IMPORT_H

#include "plimsoll_mesh.h"

typedef struct outcome {
  plimsoll_problem problem;
  plimsoll_solid solid;
  bool closed; /* the hull is, and a world would take its envelope and hollows */
} outcome;

/* Whether every edge is run along as often one way as the other, by a sum of hashes. */
static inline bool is_closed(plimsoll_surface s) {
  uint64_t sum = 0;
  for (size_t c = 0; c < 3 * (size_t)s.triangle_count; c++) {
    uint64_t a = s.indices[c], b = s.indices[c % 3 == 2 ? c - 2 : c + 1];
    uint64_t hash = (a < b ? a << 32 | b : b << 32 | a) * 0x9E3779B97F4A7C15u;
    hash ^= hash >> 31;
    sum += a < b ? hash : 0 - hash;
  }
  return sum == 0;
}

static inline outcome import_with(const void *bytes, size_t size, plimsoll_mesh_def def) {
  plimsoll_mesh *m = plimsoll_mesh_create(&def);
  plimsoll_hull_def hull = {0};
  plimsoll_mesh_drawing drawing;
  plimsoll_mesh_read(m, bytes, size);
  plimsoll_mesh_repair(m, NULL);
  plimsoll_mesh_make_hull(m, &hull, NULL);
  plimsoll_mesh_draw(m, &drawing);
  outcome result = {.problem = plimsoll_mesh_problem(m), .solid = hull.solid};
  if (!result.problem.code) {
    /* An envelope's corners may lie on other faces' edges, so only its area and volume close. */
    plimsoll_hull *made = plimsoll_hull_create_from(&hull);
    plimsoll_hull *bare = plimsoll_hull_create_from(&(plimsoll_hull_def){.surface = hull.surface});
    result.closed = is_closed(hull.surface) && (made || !bare || hull.hollow_count == 0);
    plimsoll_hull_destroy(made);
    plimsoll_hull_destroy(bare);
  }
  plimsoll_mesh_destroy(m);
  return result;
}

/* It leaves the surface as it is, so a limit on the triangles ends in the bounding box. */
static inline uint32_t keep_all(void *context, const plimsoll_simplification *task) {
  (void)context;
  return task->triangle_count;
}

/* `triangles` is plimsoll_mesh_def's. */
static inline outcome import_bytes(const void *bytes, size_t size, size_t memory,
                                   uint32_t triangles) {
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  def.drawn = true;
  def.memory = memory;
  def.triangles = triangles;
  def.callbacks.simplify = keep_all;
  return import_with(bytes, size, def);
}

#endif
