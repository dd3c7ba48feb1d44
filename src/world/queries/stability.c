/* A body's answers for still water, at the density that the world's water has or is blending to. */
#include "hydrostatics/figures.h"
#include "world/rig/rig.h"
#include "world/world.h"

/* Returns false for an id that names no body. */
static bool find_afloat(plimsoll_world *world, plimsoll_body_id id, afloat *a) {
  const slot *s = world_slot(world, id);
  if (!s) return false;
  *a = (afloat){.body = &s->def, .water_density = world->density_target};
  if (is_stratified(&world->around)) {
    const double mass = s->def.mass + body_flooded_volume(&s->body) * body_fluid(&s->body).density;
    a->water_density = equivalent_density(&world->around, &s->body.state, mass, &a->fluids);
  }
  a->atmosphere = world->around.air_pressure / (a->water_density * world->around.site->gravity);
  for (int i = 0; i < s->body.state.hull->hollow_count; i++)
    a->water[i] = s->body.loads.flood.in[i].volume;
  return true;
}

/* The same, bailed out. */
static bool find_dry(plimsoll_world *world, plimsoll_body_id id, afloat *a) {
  if (!find_afloat(world, id, a)) return false;
  memset(a->water, 0, sizeof a->water);
  return true;
}

plimsoll_status plimsoll_body_hydrostatics(plimsoll_world *world, plimsoll_body_id id,
                                           const double *rotation, plimsoll_hydrostatics *result) {
  afloat a;
  versors turn = glms_quat_identity();
  for (int i = 0; rotation && i < 4; i++) turn.raw[i] = (float)rotation[i];
  if (!find_afloat(world, id, &a) || !result || !is_positive(glms_quat_norm(turn)))
    return PLIMSOLL_INVALID_ARGUMENT;
  *result = rotation ? figures_at(&a, turn) : figures_upright(&a);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_hydrostatics_at_draft(plimsoll_world *world, plimsoll_body_id id,
                                                    double draft, plimsoll_hydrostatics *result) {
  afloat a;
  if (!find_afloat(world, id, &a) || !result || !is_amount(draft)) return PLIMSOLL_INVALID_ARGUMENT;
  *result = figures_at_draft(&a, draft);
  return PLIMSOLL_OK;
}

/* It suits the dry boat, so that it is the same whenever it is fitted. */
plimsoll_status plimsoll_body_default_motor(plimsoll_world *world, plimsoll_body_id id,
                                            plimsoll_motor *motor) {
  afloat a;
  if (!find_dry(world, id, &a) || !motor) return PLIMSOLL_INVALID_ARGUMENT;
  const plimsoll_hydrostatics upright = figures_at(&a, glms_quat_identity());
  *motor = motor_suited(&world_body(world, id)->state, &upright, world->density_target);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_default_rig(plimsoll_world *world, plimsoll_body_id id,
                                          const plimsoll_parts *kept, plimsoll_rig *rig) {
  afloat a;
  const uint32_t count = kept ? kept->foil_count : 0;
  if (!find_dry(world, id, &a) || !rig || count > PLIMSOLL_MAX_PARTS || (count > 0 && !kept->foils))
    return PLIMSOLL_INVALID_ARGUMENT;
  for (uint32_t i = 0; i < count; i++) {
    const plimsoll_foil *f = &kept->foils[i];
    if (!all_finite(f->position, 3) || !is_positive(dnorm(dload(f->span))) ||
        !is_positive(f->chord))
      return PLIMSOLL_INVALID_ARGUMENT;
  }
  *rig = rig_suited(&a, kept ? kept->foils : NULL, count);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_righting(plimsoll_world *world, plimsoll_body_id id, double heel,
                                       plimsoll_righting *result) {
  afloat a;
  if (!find_afloat(world, id, &a) || !result || !isfinite(heel)) return PLIMSOLL_INVALID_ARGUMENT;
  *result = figures_righting(&a, heel);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_downflooding(plimsoll_world *world, plimsoll_body_id id, double most,
                                           plimsoll_downflooding *result) {
  afloat a;
  if (!find_afloat(world, id, &a) || !result || !(fabs(most) <= 180))
    return PLIMSOLL_INVALID_ARGUMENT;
  *result = figures_downflooding(&a, most);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_wet_hollows(plimsoll_world *world, plimsoll_body_id id,
                                          plimsoll_wet_hollows *result) {
  afloat a;
  if (!find_dry(world, id, &a) || !result) return PLIMSOLL_INVALID_ARGUMENT;
  *result = figures_wet_hollows(&a);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_resting_poses(plimsoll_world *world, plimsoll_body_id id,
                                            plimsoll_resting_poses *result) {
  afloat a;
  if (!find_afloat(world, id, &a) || !result) return PLIMSOLL_INVALID_ARGUMENT;
  figures_resting_poses(&a, result);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_rest(plimsoll_world *world, plimsoll_body_id id,
                                   plimsoll_rest *result) {
  afloat a;
  if (!find_afloat(world, id, &a) || !result) return PLIMSOLL_INVALID_ARGUMENT;
  *result = figures_rest(&a, world_body(world, id)->state.rotation);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_launch(plimsoll_world *world, plimsoll_body_id id,
                                     plimsoll_rest *result) {
  afloat a;
  if (!find_dry(world, id, &a) || !result) return PLIMSOLL_INVALID_ARGUMENT;
  *result = figures_rest(&a, glms_quat_identity());
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_suggest_ballast(plimsoll_world *world, plimsoll_body_id id,
                                              plimsoll_ballast *ballast) {
  afloat a;
  if (!find_dry(world, id, &a) || !ballast) return PLIMSOLL_INVALID_ARGUMENT;
  *ballast = figures_suggest_ballast(&a);
  return PLIMSOLL_OK;
}

plimsoll_status plimsoll_body_place_ballast(plimsoll_world *world, plimsoll_body_id id, double mass,
                                            plimsoll_ballast *ballast) {
  afloat a;
  if (!find_dry(world, id, &a) || !ballast || !is_positive(mass)) return PLIMSOLL_INVALID_ARGUMENT;
  *ballast = figures_place_ballast(&a, mass);
  return PLIMSOLL_OK;
}
