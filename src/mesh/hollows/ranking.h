/* A sort that keeps equals in their order, which qsort does not promise. Without that, two C
 * libraries would give one file different hollows. */
#ifndef PLIMSOLL_MESH_HOLLOWS_RANKING_H
#define PLIMSOLL_MESH_HOLLOWS_RANKING_H

#include "mesh/job.h"

void sort_largest_first(job *j, void *items, uint32_t count, size_t size,
                        double (*measure)(const void *item));

#endif
