/* What web/sim needs beyond the documented exports. Structs cross as arrays of doubles. */
#include "wasm/export.h"
#include "world/world.h"

/* Memory for the host to pass arrays in. */
EXPORT(plimsoll_alloc) void *plimsoll_alloc(size_t bytes) { return malloc(bytes ? bytes : 1); }
EXPORT(plimsoll_free) void plimsoll_free(void *memory) { free(memory); }

/* Sea */

PRIVATE(sea_set) plimsoll_status set_sea(plimsoll_world *world, sea_spec *spec, double blend) {
  if (blend < TICK) world_touch(world);
  plimsoll_status status = sea_set(world->sea, spec, plimsoll_world_time(world), blend);
  world_suit_sea(world);
  return status;
}

PRIVATE(sea_summary) void summarise_sea(const plimsoll_sea *sea, sea_summary *out) {
  *out = sea_summarise(sea);
}

PRIVATE(sea_beach) const sea_beach *read_beach(const plimsoll_sea *sea) {
  return sea_beach_of(sea);
}

PRIVATE(sea_grid_error) double grid_error(const plimsoll_sea *sea, double cell) {
  return sea_grid_error(sea, cell);
}

PRIVATE(sea_rows)
uint32_t read_rows(const plimsoll_sea *sea, double time, double x, double z, sea_row *rows) {
  return sea_rows(sea, time, x, z, rows);
}

PRIVATE(sea_grids)
uint32_t read_grids(const plimsoll_sea *sea, double time, double x, double z,
                    const void **picture) {
  return sea_grids(sea, time, x, z, picture);
}

PRIVATE(sea_sample) void sample_sea(plimsoll_world *world, double x, double z, sea_sample *out) {
  *out = sea_sample_at(world->sea, plimsoll_world_time(world), x, z);
}

/* Writes the velocity and then the pressure. Both are 0 in the air, and nothing moves under the
 * bed. */
PRIVATE(sea_water)
void read_water(plimsoll_world *world, double x, double y, double z, double *out) {
  const vec3x4 offset = {0};
  const sea_points point = {plimsoll_world_time(world), dvec(x, y, z), &offset, 1, 1e-5f};
  sea_guess guess = {0};
  sea_water water;
  /* The velocity is that before the last step of a solve, so a second one refines it. */
  for (int pass = 0; pass < 2; pass++) sea_water_at(world->sea, &point, 0, &guess, &water);
  if (world->around.rule == PRESSURE_SURFACE) sea_surface_over(world->sea, &point, &water);
  double head = water.level[0] - y;
  /* A point that `height` put on the surface may be a rounding error above it. */
  bool wet = head >= -1e-3 * sea_reach(world->sea);
  wet &= y >= -sea_depth_at(world->sea, x, z) * (1 + 1e-6);
  dstore(out,
         wet ? dvec(water.velocity.x[0], water.velocity.y[0], water.velocity.z[0]) : dvec(0, 0, 0));
  out[3] = world->around.density * sea_gravity(world->sea) * greater(0, head);
}

/* Meshes */

PRIVATE(mass_properties)
void measure(const double *positions, uint32_t vertex_count, const uint32_t *indices,
             uint32_t triangle_count, mass_properties *out) {
  *out = mesh_mass_properties((mesh_view){positions, indices, vertex_count, triangle_count});
}

/* World */

PRIVATE(world_create) plimsoll_world *create_world(plimsoll_sea *sea, double time) {
  plimsoll_world_def def = plimsoll_default_world_def(sea);
  def.time = time;
  return plimsoll_world_create(&def);
}

PRIVATE(world_step) void step_world(plimsoll_world *world, uint32_t ticks) {
  plimsoll_world_step(world, ticks);
}

PRIVATE(world_time) double read_time(const plimsoll_world *world) {
  return plimsoll_world_time(world);
}

PRIVATE(world_set_density) void set_density(plimsoll_world *world, double density, double blend) {
  world_set_density(world, density, blend);
}

PRIVATE(world_set_physics)
void set_physics(plimsoll_world *world, pressure_rule rule, inversion method, int steps) {
  /* Bodies feel an inexact surface only through the rule that asks for its height. */
  world->around.rule = method ? PRESSURE_SURFACE : rule;
  sea_set_inversion(world->sea, method, steps);
  world_touch(world);
}

PRIVATE(world_set_focus) void set_focus(plimsoll_world *world, double x, double y, double z) {
  world->around.focus = dvec(x, y, z);
}

/* Bodies */

typedef struct body_values {
  double scale, mass;
  plimsoll_motion motion;
  double center_of_mass[3], gyration[9], lock, open, flooded_volume, tier;
} body_values;

/* Redefines a body, or creates one when `id` is 0. Returns its id, or 0 on failure. */
PRIVATE(body_define)
plimsoll_body_id define_body(plimsoll_world *world, plimsoll_body_id id, plimsoll_hull *hull,
                             const body_values *values) {
  plimsoll_body_def def = {hull, values->scale, values->mass, values->motion,
                           .lock = (uint32_t)values->lock};
  memcpy(def.center_of_mass, values->center_of_mass, sizeof def.center_of_mass);
  memcpy(def.gyration, values->gyration, sizeof def.gyration);
  plimsoll_status status = id ? world_redefine(world, world_body(world, id), &def)
                              : plimsoll_body_create(world, &def, &id);
  if (status != PLIMSOLL_OK) return 0;
  body *b = world_body(world, id);
  flood_set(b, values->open != 0, values->flooded_volume);
  b->tier.wanted = (tier)values->tier;
  b->tier.primed = false;
  tier_choose(b, &world->around);
  return id;
}

PRIVATE(body_tier) tier read_tier(plimsoll_world *world, plimsoll_body_id id) {
  return world_body(world, id)->tier.now;
}

PRIVATE(body_destroy) void destroy_body(plimsoll_world *world, plimsoll_body_id id) {
  plimsoll_body_destroy(world, id);
}

PRIVATE(body_motion)
void read_motion(plimsoll_world *world, plimsoll_body_id id, plimsoll_motion *out) {
  *out = body_motion(world_body(world, id));
}

/* What a frame needs to know of a body. The host fills in the id. */
typedef struct pose {
  double id, position[3], rotation[4], velocity[3], tier, flooded_volume;
} pose;

/* As they were `lag` ticks ago, from 0 to 1. The rotations are not normalised. */
PRIVATE(world_poses)
void read_poses(plimsoll_world *world, double lag, pose *poses, uint32_t count) {
  for (pose *p = poses; p < poses + count; p++) {
    const body *b = world_body(world, (plimsoll_body_id)p->id);
    dstore(p->position, dadd(b->position, dscale(dsub(b->last_position, b->position), lag)));
    dstore(p->velocity, b->velocity);
    double back = glms_quat_dot(b->rotation, b->last_rotation) < 0 ? -lag : lag;
    for (int i = 0; i < 4; i++)
      p->rotation[i] = (1 - lag) * b->rotation.raw[i] + back * b->last_rotation.raw[i];
    p->tier = b->tier.now;
    p->flooded_volume = flood_volume(b);
  }
}

PRIVATE(body_buoyancy)
void read_buoyancy(plimsoll_world *world, plimsoll_body_id id, plimsoll_buoyancy *out) {
  plimsoll_body_buoyancy(world, id, out);
}

/* Writes the whole flooded volume, and then each hollow's volume, capacity and level. */
PRIVATE(body_floods) void read_floods(plimsoll_world *world, plimsoll_body_id id, double *out) {
  const body *b = world_loaded_body(world, id);
  double cube = b->scale * b->scale * b->scale;
  *out++ = flood_volume(b);
  for (int i = 0; i < b->hull->hollow_count; i++) {
    *out++ = b->loads.flood.in[i].volume * cube;
    *out++ = b->hull->hollows[i]->space->solid.volume * cube;
    *out++ = b->loads.flood.in[i].level;
  }
}

/* In the order of FORCES in web/sim/body.js. */
PRIVATE(body_forces) void read_forces(plimsoll_world *world, plimsoll_body_id id, load *out) {
  body_forces(world_loaded_body(world, id), &world->around, out);
}

/* Fills `submersion`, and returns the number of waterline points. `waterline` receives their
 * address: they are wet_vertex structs, in pairs, from the centre of mass in world axes. */
PRIVATE(body_wetted)
uint32_t read_wetted(plimsoll_world *world, plimsoll_body_id id, uint8_t *submersion,
                     const wet_vertex **waterline) {
  const wetted *surface =
      immersion_wetted(world_loaded_body(world, id), &world->around, submersion);
  *waterline = &surface->vertices[surface->waterline];
  return surface->vertex_count - surface->waterline;
}

/* `values` holds the grip's point and then its target. NULL lets go. */
PRIVATE(body_hold)
void hold_body(plimsoll_world *world, plimsoll_body_id id, const double *values) {
  body *b = world_body(world, id);
  b->loads.hand =
      values ? (hand_state){true, to_floats(dload(values)), dload(values + 3)} : (hand_state){0};
  body_touch(b);
}
