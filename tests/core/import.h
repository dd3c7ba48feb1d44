/* Runs the whole import natively, for the tests and the fuzzer. */
#ifndef PLIMSOLL_TESTS_IMPORT_H
#define PLIMSOLL_TESTS_IMPORT_H

#include <setjmp.h>

#include "mesh/repair.h"
#include "mesh/skin.h"

typedef struct outcome {
  problem problem; /* its kind is NULL on success */
  mass_properties solid;
} outcome;

static jmp_buf way_out;
static job import_job;

static void abandon(job *j) {
  (void)j;
  longjmp(way_out, 1);
}

static inline outcome import_bytes(const void *bytes, size_t size, size_t budget) {
  job *j = &import_job;
  *j = (job){.abandon = abandon, .budget = budget};
  if (setjmp(way_out)) {
    job_end(j);
    return (outcome){.problem = j->problem};
  }
  model m = {0};
  read_obj(j, memcpy(job_alloc(j, size, 1), bytes, size), size, &m);
  mesh solid = mesh_copy(j, &m.mesh);
  repair(j, &solid);
  outcome result = {.solid = mesh_mass_properties(view_of(&solid))};
  make_skin(j, &m, result.solid.centroid);
  job_end(j);
  return result;
}

#endif
