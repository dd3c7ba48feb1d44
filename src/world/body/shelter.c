// build: warm
#include "world/body/body.h"

void shelter_reset(body *b) {
  shelter_state *own = &b->shelter;
  own->displaced = b->flow.ambient.sheltered ? greater(0, b->loads.sum.pressure.force.y) /
                                                   (body_fluid(b).density * body_gravity(b))
                                             : 0;
  for (int i = 0; i < b->state.hull->hollow_count; i++) b->loads.flood.in[i].guests = 0;
  own->was_sheltered = b->flow.ambient.sheltered;
  b->flow.ambient.sheltered = false;
}

int shelter_find(const body *host, const body *guest) {
  if (host->state.hull->hollow_count == 0) return -1;
  const vec3s down = glms_vec3_negate(up_of(guest->state.rotation));
  const dvec3 lowest = hull_point(guest->state.hull, hull_furthest(guest->state.hull, down));
  /* Just inside its lowest corner. */
  vec3s foot =
      glms_vec3_sub(to_floats(dscale(lowest, 0.95 * guest->state.scale)), guest->state.center);
  dvec3 arm = dsub(guest->state.position, host->state.position);
  foot = glms_vec3_add(glms_quat_rotatev(guest->state.rotation, foot), to_floats(arm));
  dvec3 point =
      dscale(to_doubles(glms_quat_rotatev(glms_quat_conjugate(host->state.rotation), foot)),
             1 / host->state.scale);
  point = dadd(point, host->state.mesh_center);
  for (int i = 0; i < host->state.hull->hollow_count; i++) {
    const plimsoll_hull *space = host->state.hull->hollows[i].space;
    const flood *pool = &host->loads.flood.in[i];
    /* A full hollow under the sea is a part of it. */
    bool lost = pool->drowned && pool->air < 0.02 * space->solid.volume;
    if (space != host->state.hull && !lost && hull_holds(space, dsub(point, space->solid.centroid)))
      return i;
  }
  return -1;
}

void shelter_offer(body *host, body *guest) {
  const int i = guest->flow.ambient.sheltered ? -1 : shelter_find(host, guest);
  if (i < 0) return;
  flood *pool = &host->loads.flood.in[i];
  guest->flow.ambient.sheltered = true;
  guest->flow.ambient.level = host->state.position.y + pool->level;
  guest->flow.ambient.mixture = body_fluid(host);
  guest->flow.ambient.velocity = host->state.velocity;
  pool->guests += guest->shelter.displaced / cube(host->state.scale);
}
