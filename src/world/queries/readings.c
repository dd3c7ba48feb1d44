/* Reading a world. No reading changes what happens next. */
#include "world/world.h"

plimsoll_status plimsoll_world_water(const plimsoll_world *world, double x, double y, double z,
                                     plimsoll_water *water) {
  const dvec3 at = dvec(x, y, z);
  if (!world || !water || !all_finite(at.raw, 3)) return PLIMSOLL_INVALID_ARGUMENT;
  const vec3x4 offset = {0};
  const wake_view all = wakes_whole(world->around.wakes);
  const sea_points point = {world_time(world), at, &offset, 1, 1e-5f, &all};
  sea_guess guess = {0};
  sea_water found;
  /* The velocity is that before the last step of a solve, so a second one refines it. */
  for (int pass = 0; pass < 2; pass++) sea_water_at(world->sea, &point, 0, &guess, &found);
  if (world->around.rule == PLIMSOLL_PRESSURE_SURFACE) sea_surface_over(world->sea, &point, &found);
  double head = found.level[0] - y;
  /* A point that `height` put on the surface may be a rounding error above it. */
  bool wet = x <= world->around.site->wall && head >= -1e-3 * (sea_reach(world->sea) + all.reach) &&
             y >= -plimsoll_sea_depth(world->sea, x, z) * (1 + 1e-6);
  const vec3x4 *v = &found.velocity;
  dstore(water->velocity, wet ? dvec(v->x[0], v->y[0], v->z[0]) : dvec(0, 0, 0));
  const surroundings *around = &world->around;
  water->pressure = stratum(around, 0).density * around->site->gravity * greater(0, head) +
                    strata_pressure(around, y);
  if (x > around->site->wall) water->pressure = 0;
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_read(plimsoll_world *world, plimsoll_body_id id,
                                   plimsoll_body_state *state) {
  const body *b = world_body(world, id);
  if (!b || !state) return PLIMSOLL_INVALID_ARGUMENT;
  *state = (plimsoll_body_state){.tier = b->tier.now, .flooded_volume = body_flooded_volume(b)};
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_warnings(plimsoll_world *world, plimsoll_body_id id,
                                       uint32_t *warnings) {
  body *b = world_body(world, id);
  if (!b || !warnings) return PLIMSOLL_INVALID_ARGUMENT;
  if (b->tier.now == PLIMSOLL_TIER_FULL && !b->sleep.asleep) body_read(b, world_time(world));
  *warnings = warnings_of(b);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_motion(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_motion *motion) {
  const body *b = world_body(world, id);
  if (!b || !motion) return PLIMSOLL_INVALID_ARGUMENT;
  *motion = rigid_motion(&b->state);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_attitude(plimsoll_world *world, plimsoll_body_id id,
                                       plimsoll_attitude *attitude) {
  const body *b = world_body(world, id);
  if (!b || !attitude) return PLIMSOLL_INVALID_ARGUMENT;
  const dvec3 bow = rotated_by(b->state.rotation, daxis(0));
  const dvec3 up = rotated_by(glms_quat_conjugate(b->state.rotation), daxis(1));
  /* Adding 0 leaves no negative zero. */
  *attitude = (plimsoll_attitude){
      .heading = atan2(bow.z, bow.x) / RADIANS + 0.0,
      .heel = atan2(0 - up.z, up.y) / RADIANS + 0.0,
      .trim = atan2(bow.y, sqrt(bow.x * bow.x + bow.z * bow.z)) / RADIANS + 0.0};
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_buoyancy(plimsoll_world *world, plimsoll_body_id id,
                                       plimsoll_buoyancy *result) {
  body *b = world_loaded_body(world, id);
  if (!b || !result) return PLIMSOLL_INVALID_ARGUMENT;
  displacement under = flood_deduct(
      &b->loads.flood, &b->state,
      immersion_displacement(&b->flow.immersion, &b->state, &b->flow.ambient, world_time(world)));
  dstore(result->force, b->loads.sum.pressure.force);
  dstore(result->torque, b->loads.sum.pressure.torque);
  dstore(result->center, dadd(b->state.position, under.center));
  result->volume = under.volume;
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_acceleration(plimsoll_world *world, plimsoll_body_id id,
                                           double acceleration[3]) {
  const body *b = world_body(world, id);
  if (!b || !acceleration) return PLIMSOLL_INVALID_ARGUMENT;
  dstore(acceleration, dscale(dsub(b->state.velocity, b->last_velocity), 1 / TICK));
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_world_contacts(const plimsoll_world *world, plimsoll_contacts *contacts) {
  if (!world || !contacts) return PLIMSOLL_INVALID_ARGUMENT;
  *contacts = (plimsoll_contacts){world->contacts.log.entries, world->contacts.log.count};
  return PLIMSOLL_OK;
}

member *world_island_of(plimsoll_world *world, const row *r) {
  islands *all = &world->islands;
  all->count = world->slots.count;
  for (uint32_t i = 0; i < all->count; i++) all->members[i].body = &world->slots.at[i]->body;
  islands_reset(all);
  constraints_attach(&world->constraints, all);
  islands_gather(all);
  member *root = row_root(r);
  for (member *m = root; m; m = m->next) body_read(m->body, world_time(world));
  return root;
}
