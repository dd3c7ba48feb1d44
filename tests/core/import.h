/* Runs the whole import natively, for the tests and the fuzzer. */
#ifndef PLIMSOLL_TESTS_IMPORT_H
#define PLIMSOLL_TESTS_IMPORT_H

#include <setjmp.h>

#include "mesh/hollows/pockets.h"
#include "mesh/repair/repair.h"
#include "mesh/simplify/fit.h"
#include "mesh/skin.h"

typedef struct outcome {
  problem problem; /* its kind is NULL on success */
  mass_properties solid;
  bool closed;
} outcome;

static jmp_buf way_out;
static job import_job;

static void abandon(job *j) {
  (void)j;
  longjmp(way_out, 1);
}

/* Whether every edge is run along as often one way as the other, by a sum of hashes. */
static bool is_closed(const mesh *m) {
  uint64_t sum = 0;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    for (int i = 0; i < 3; i++) {
      uint64_t a = m->triangles.at[t].v[i], b = m->triangles.at[t].v[(i + 1) % 3];
      uint64_t hash = (a < b ? a << 32 | b : b << 32 | a) * 0x9E3779B97F4A7C15u;
      hash ^= hash >> 31;
      sum += a < b ? hash : 0 - hash;
    }
  }
  return sum == 0;
}

static inline outcome import_bytes(const void *bytes, size_t size, size_t budget) {
  job *j = &import_job;
  *j = (job){.abandon = abandon, .budget = budget};
  if (setjmp(way_out)) {
    job_end(j);
    return (outcome){.problem = j->problem};
  }
  model m = {0};
  read_model(j, memcpy(job_alloc(j, size, 1), bytes, size), size, &m);
  place_model(j, &m, 1, false, 0);
  mesh solid = mesh_copy(j, &m.mesh), patches = {0};
  repair(j, &solid, &patches);
  outcome result = {.solid = mesh_mass_properties(view_of(&solid)), .closed = is_closed(&solid)};
  if (result.solid.volume > 0) {
    draft_table drafts = measure_drafts(view_of(&solid), &result.solid);
    thin_mesh(j, &solid, result.solid.area, 8);
    result.closed &= is_closed(&solid);
    fit_hull(j, &solid, &result.solid, &drafts);
    for (int axis = 0; axis < 3; axis++) job_free(j, find_pockets(j, &solid, axis));
  }
  make_skin(j, &m, result.solid.centroid);
  job_end(j);
  return result;
}

#endif
