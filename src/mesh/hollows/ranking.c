#include "mesh/hollows/ranking.h"

#include <stdlib.h>

typedef struct rank {
  double value;
  uint32_t place;
} rank;

static int descending(const void *first, const void *second) {
  const rank *a = first, *b = second;
  if (a->value != b->value) return a->value > b->value ? -1 : 1;
  return (a->place > b->place) - (a->place < b->place);
}

void sort_largest_first(job *j, void *items, uint32_t count, size_t size,
                        double (*measure)(const void *)) {
  char *copy = job_copy(j, items, count, size);
  rank *ranks = NEW(j, rank, count);
  for (uint32_t i = 0; i < count; i++) ranks[i] = (rank){measure(copy + i * size), i};
  qsort(ranks, count, sizeof *ranks, descending);
  for (uint32_t i = 0; i < count; i++)
    memcpy((char *)items + i * size, copy + ranks[i].place * size, size);
  job_free(j, ranks);
  job_free(j, copy);
}
