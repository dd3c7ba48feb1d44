#include "world/flow/scratch.h"

bool scratch_reserve(flow_scratch *s, const plimsoll_hull *hull) {
  if (hull->groups <= s->groups && hull->triangle_count <= s->triangles) return true;
  flow_scratch more = {.groups = (uint32_t)greater(s->groups, hull->groups),
                       .triangles = (uint32_t)greater(s->triangles, hull->triangle_count)};
  more.placed = calloc_vectors(more.groups, sizeof *more.placed);
  if (!more.placed || !wetted_allocate(&more.wet, more.groups, more.triangles) ||
      !wetted_allocate(&more.dry, more.groups, more.triangles)) {
    scratch_release(&more);
    return false;
  }
  scratch_release(s);
  *s = more;
  return true;
}

void scratch_release(flow_scratch *s) {
  free(s->placed);
  wetted_free(&s->wet);
  wetted_free(&s->dry);
}
