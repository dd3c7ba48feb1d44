/* Bodies, as a renderer reads them. */
#include "world/world.h"

_Static_assert(sizeof(plimsoll_wet_point) == sizeof(wet_vertex) &&
                   offsetof(plimsoll_wet_point, velocity) == offsetof(wet_vertex, flow),
               "The waterline is handed out without a copy");

plimsoll_status plimsoll_draw_poses(plimsoll_world *world, double lag, const plimsoll_body_id *ids,
                                    uint32_t count, plimsoll_pose *poses) {
  if (!isfinite(lag) || (count > 0 && !(ids && poses))) return PLIMSOLL_INVALID_ARGUMENT;
  for (uint32_t i = 0; i < count; i++) {
    const body *b = world_body(world, ids[i]);
    if (!b) return PLIMSOLL_INVALID_ARGUMENT;
    plimsoll_pose *p = &poses[i];
    dstore(p->position,
           dadd(b->state.position, dscale(dsub(b->last_position, b->state.position), lag)));
    dstore(p->velocity, b->state.velocity);
    double back = glms_quat_dot(b->state.rotation, b->last_rotation) < 0 ? -lag : lag;
    for (int k = 0; k < 4; k++)
      p->rotation[k] = (1 - lag) * b->state.rotation.raw[k] + back * b->last_rotation.raw[k];
    p->tier = b->tier.now;
    p->flooded = body_flooded_volume(b) > 0;
  }
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_draw_wetted(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_waterline *waterline, uint8_t *submersion) {
  body *b = world_loaded_body(world, id);
  if (!b || !waterline) return PLIMSOLL_INVALID_ARGUMENT;
  const wetted *surface =
      immersion_wetted(&b->flow.immersion, &b->state, &b->flow.ambient, submersion);
  waterline->points = (const plimsoll_wet_point *)&surface->vertices[surface->waterline];
  waterline->count = surface->vertex_count - surface->waterline;
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_draw_flood(plimsoll_world *world, plimsoll_body_id id, uint32_t index,
                                    plimsoll_flood *water) {
  const body *b = world_loaded_body(world, id);
  if (!b || !water || index >= (uint32_t)b->state.hull->hollow_count)
    return PLIMSOLL_INVALID_ARGUMENT;
  const flood *own = &b->loads.flood.in[index];
  *water = (plimsoll_flood){
      .volume = own->volume * cube(b->state.scale),
      .capacity = b->state.hull->hollows[index].space->solid.volume * cube(b->state.scale),
      .level = own->level};
  return PLIMSOLL_OK;
}
