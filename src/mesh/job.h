/* One import: its memory, its progress, and its way out.
 *
 * Every block belongs to the job, and a problem never returns: the host's `abandon` unwinds, and
 * job_end frees what is left. So the readers and the repair have no error paths to get wrong. */
#ifndef PLIMSOLL_MESH_JOB_H
#define PLIMSOLL_MESH_JOB_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct problem {
  const char *kind; /* a key of the table in web/sim/import/problems.js */
  uint32_t line;    /* 0 for none */
  double value;
  char text[40]; /* from the file */
} problem;

typedef struct job {
  void (*abandon)(struct job *);     /* must not return */
  void (*progress)(double fraction); /* of the present stage; may be NULL */
  size_t budget;                     /* bytes that may be held at once */
  size_t held;
  struct block *blocks;
  problem problem;
} job;

_Noreturn void job_fail(job *j, problem p);
void job_progress(job *j, double fraction);
void job_end(job *j);

/* Zeroed. */
void *job_alloc(job *j, size_t count, size_t size);
/* Keeps the contents, and leaves what is added unset. */
void *job_resize(job *j, void *memory, size_t count, size_t size);
void job_free(job *j, void *memory);

#define NEW(j, type, count) ((type *)job_alloc(j, count, sizeof(type)))

#define LIST(type)            \
  struct {                    \
    type *at;                 \
    uint32_t count, capacity; \
  }

/* The new last element of a LIST. It may move the list, so nothing in the same statement may read
 * from it. */
#define APPEND(j, list)                                                                     \
  (*((list).count == (list).capacity                                                        \
         ? (void)((list).capacity += (list).capacity / 2 + 16,                              \
                  (list).at = job_resize(j, (list).at, (list).capacity, sizeof *(list).at)) \
         : (void)0,                                                                         \
     &(list).at[(list).count++]))

typedef LIST(uint32_t) index_list;

#define NONE UINT32_MAX

/* Filled with NONE. */
uint32_t *job_indices(job *j, size_t count);

#endif
