#include "hull/corners.h"

#include <stdlib.h>
#include <string.h>

corner_lists list_corners(plimsoll_surface mesh) {
  size_t count = 3 * (size_t)mesh.triangle_count;
  corner_lists lists = {.first = calloc(mesh.vertex_count + count, sizeof(uint32_t))};
  if (!lists.first) return lists;
  lists.next = lists.first + mesh.vertex_count;
  memset(lists.first, 0xff, mesh.vertex_count * sizeof(uint32_t));
  for (uint32_t c = 0; c < count; c++) {
    lists.next[c] = lists.first[mesh.indices[c]];
    lists.first[mesh.indices[c]] = c;
  }
  return lists;
}
