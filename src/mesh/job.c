#include "mesh/job.h"

#include <stdlib.h>

typedef struct block {
  _Alignas(8) struct block *next;
  struct block *previous;
  size_t bytes;
} block;

_Noreturn void job_fail(job *j, problem p) {
  j->problem = p;
  j->abandon(j);
  __builtin_trap();
}

void job_progress(job *j, double fraction) {
  if (j->progress) j->progress(fraction);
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
    job_fail(j, (problem){.kind = "memory"});
  }
  b->bytes = count * size;
  link_block(j, b);
  return b + 1;
}

void *job_alloc(job *j, size_t count, size_t size) {
  return memset(job_resize(j, NULL, count, size), 0, count * size);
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
