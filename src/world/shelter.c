// build: warm
#include "world/body.h"

void shelter_reset(body *b, const surroundings *around) {
  shelter_state *own = &b->shelter;
  own->displaced = own->within ? greater(0, b->loads.sum.pressure.force.y) /
                                     (around->density * sea_gravity(around->sea))
                               : 0;
  for (int i = 0; i < b->hull->hollow_count; i++) b->loads.flood.in[i].guests = 0;
  own->was_within = own->within;
  own->within = false;
}

int shelter_find(const body *host, const body *guest) {
  if (host->hull->hollow_count == 0) return -1;
  const vec3s down = glms_vec3_negate(up_of(guest->rotation));
  const dvec3 lowest = hull_point(guest->hull, hull_furthest(guest->hull, down));
  /* Just inside its lowest corner. */
  vec3s foot = glms_vec3_sub(to_floats(dscale(lowest, 0.95 * guest->scale)), guest->center);
  dvec3 arm = dsub(guest->position, host->position);
  foot = glms_vec3_add(glms_quat_rotatev(guest->rotation, foot), to_floats(arm));
  dvec3 point = dscale(to_doubles(glms_quat_rotatev(glms_quat_conjugate(host->rotation), foot)),
                       1 / host->scale);
  point = dadd(point, host->mesh_center);
  for (int i = 0; i < host->hull->hollow_count; i++) {
    const plimsoll_hull *space = host->hull->hollows[i].space;
    const flood *pool = &host->loads.flood.in[i];
    /* A full hollow under the sea is a part of it. */
    bool lost = pool->drowned && pool->air < 0.02 * space->solid.volume;
    if (space != host->hull && !lost && hull_holds(space, dsub(point, space->solid.centroid)))
      return i;
  }
  return -1;
}

void shelter_offer(body *host, body *guest) {
  const int i = guest->shelter.within ? -1 : shelter_find(host, guest);
  if (i < 0) return;
  flood *pool = &host->loads.flood.in[i];
  guest->shelter.within = true;
  guest->shelter.level = host->position.y + pool->level;
  guest->shelter.velocity = host->velocity;
  pool->guests += guest->shelter.displaced / cube(host->scale);
}
