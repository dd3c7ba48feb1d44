#include "mesh/job.h"

#include <stdlib.h>

typedef struct block {
  _Alignas(8) struct block *next;
  struct block *previous;
  size_t bytes;
} block;

#ifdef __wasm__
static void run(job *j, void (*work)(void *), void *argument) {
  (void)j;
  work(argument);
}

static _Noreturn void unwind(job *j) {
  (void)j;
  __builtin_trap();
}
#else
#include <setjmp.h>

static void run(job *j, void (*work)(void *), void *argument) {
  jmp_buf way_out;
  j->way_out = &way_out;
  if (setjmp(way_out) == 0) work(argument);
  j->way_out = NULL;
}

static _Noreturn void unwind(job *j) { longjmp(*(jmp_buf *)j->way_out, 1); }
#endif

plimsoll_status job_attempt(job *j, void (*work)(void *), void *argument) {
  if (j->problem.kind == FAULT_NONE) run(j, work, argument);
  if (j->problem.kind == FAULT_NONE) return PLIMSOLL_OK;
  return j->problem.kind == FAULT_MEMORY ? PLIMSOLL_OUT_OF_MEMORY : PLIMSOLL_INVALID_ARGUMENT;
}

_Noreturn void job_fail(job *j, problem p) {
  j->problem = p;
  unwind(j);
}

void job_progress(job *j, double fraction) {
  if (j->host.progress) j->host.progress(j->host.context, fraction);
}

static void link_block(job *j, block *b) {
  b->previous = NULL;
  b->next = j->blocks;
  if (b->next) b->next->previous = b;
  j->blocks = b;
  j->held += b->bytes;
}

static block *unlink_block(job *j, void *memory) {
  block *b = (block *)memory - 1;
  *(b->previous ? &b->previous->next : &j->blocks) = b->next;
  if (b->next) b->next->previous = b->previous;
  j->held -= b->bytes;
  return b;
}

void *job_resize(job *j, void *memory, size_t count, size_t size) {
  block *old = memory ? unlink_block(j, memory) : NULL;
  block *b = count <= (j->budget - j->held) / size ? realloc(old, sizeof *b + count * size) : NULL;
  if (!b) {
    free(old);
    job_fail(j, (problem){.kind = FAULT_MEMORY});
  }
  b->bytes = count * size;
  link_block(j, b);
  return b + 1;
}

void *job_alloc(job *j, size_t count, size_t size) {
  return memset(job_resize(j, NULL, count, size), 0, count * size);
}

void *job_copy(job *j, const void *memory, size_t count, size_t size) {
  void *copy = job_resize(j, NULL, count, size);
  return count > 0 ? memcpy(copy, memory, count * size) : copy;
}

uint32_t *job_indices(job *j, size_t count) {
  return memset(job_resize(j, NULL, count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t));
}

void job_free(job *j, void *memory) {
  if (memory) free(unlink_block(j, memory));
}

void job_end(job *j) {
  for (block *b = j->blocks, *next; b; b = next) {
    next = b->next;
    free(b);
  }
  j->blocks = NULL;
  j->held = 0;
}
