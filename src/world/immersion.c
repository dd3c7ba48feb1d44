// build: hot
#include "world/body.h"

/* How far a straight edge may stray from the waves: a share of their amplitude, and of the body's
 * radius. The first keeps a long hull's wave loads within 2%. */
#define CHORD_OF_WAVES 0.04
#define CHORD_OF_BODY 0.1
/* The longest edge among wakes, as a share of the radius. */
#define CHORD_IN_WAKES 0.75
/* The share of its radius by which the water at a vertex may be out, between two samples. */
#define LEEWAY_OF_BODY 0.005

static void use_surface(immersion_state *own, plimsoll_hull *surface) {
  own->surface = surface;
  own->water = (sea_water *)(own->guesses + surface->groups);
  own->trends = (sea_trend *)(own->water + surface->groups);
}

bool immersion_take_surfaces(immersion_state *own, plimsoll_hull *plain, plimsoll_hull *fine,
                             uint32_t probe_groups) {
  const size_t groups = plain->groups > fine->groups ? plain->groups : fine->groups;
  const size_t probes = (size_t)SOLUTION_KINDS * probe_groups;
  sea_guess *block = calloc_vectors(
      1, (probes + groups) * sizeof(sea_guess) + groups * (sizeof(sea_water) + sizeof(sea_trend)));
  if (!block) return false;
  free(own->probes);
  own->probes = block;
  own->probe_groups = probe_groups;
  own->guesses = block + probes;
  own->plain = plain;
  own->fine = fine;
  use_surface(own, plain);
  return true;
}

void immersion_release(immersion_state *own) { free(own->probes); }

void immersion_suit_wakes(body *b) {
  immersion_state *own = &b->immersion;
  plimsoll_hull *surface = b->wake.felt.reach > 0 ? own->fine : own->plain;
  if (surface == own->surface) return;
  use_surface(own, surface);
  body_touch(b);
}

void immersion_suit_sea(body *b, const surroundings *around) {
  immersion_state *own = &b->immersion;
  double chord = sea_longest_chord(around->sea, CHORD_OF_WAVES, CHORD_OF_BODY * b->radius);
  plimsoll_hull *plain = hull_refined(b->outer, chord / b->scale), *fine = plain;
  if (around->wakes && chord > CHORD_IN_WAKES * b->length)
    fine = hull_refined(b->outer, CHORD_IN_WAKES * b->outer->radius);
  own->long_waves = b->radius < chord;
  const uint32_t probes = own->long_waves && !around->wakes ? COARSE_GROUPS : FINE_GROUPS;
  if ((plain != own->plain || fine != own->fine || probes > own->probe_groups) &&
      immersion_take_surfaces(own, plain, fine, probes))
    body_touch(b);
  immersion_suit_wakes(b);
  own->waves = sea_reflected(around->sea, b->radius);
}

/* Where the centroid of what the sea meets is, from the centre of mass. */
static vec3s centroid_of(const body *b, mat3s turn) {
  return glms_mat3_mulv(
      turn, to_floats(dscale(dsub(b->outer->solid.centroid, b->mesh_center), b->scale)));
}

/* Places the hull about the centre of mass, and describes its vertices to the sea. */
static sea_points place(body *b, double time) {
  mat3s turn = glms_quat_mat3(b->rotation);
  hull_place(b->immersion.surface, glms_mat3_scale(turn, (float)b->scale), centroid_of(b, turn));
  return body_points(b, time, b->immersion.surface->placed, b->immersion.surface->groups, 2e-4);
}

/* Cuts the placed hull against the water at its vertices. */
static const wetted *clip(body *b, const surroundings *around) {
  const immersion_state *own = &b->immersion;
  plimsoll_hull *hull = own->surface;
  /* Even pressure does nothing to a closed surface, so a body far down is lifted to just below the
   * deepest trough. There its heads keep their precision. */
  float y = (float)greater(b->position.y, -2 * (b->radius + body_reach(b, around)));
  for (uint32_t g = 0; g < hull->groups; g++) {
    f32x4 head = own->aloft ? splat(-1) : (own->water[g].level - y) - hull->placed[g].y;
    wetted_set_group(&hull->wetted, g, hull->placed[g], head, own->water[g].velocity);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count);
  return &hull->wetted;
}

const wetted *immersion_find(body *b, const instant *at) {
  const surroundings *around = at->around;
  immersion_state *own = &b->immersion;
  bool cold = own->aloft || at->elapsed == 0;
  own->aloft =
      b->position.y - b->radius > (b->shelter.within ? b->shelter.level : body_reach(b, around));
  if (own->aloft) return NULL;
  sea_points points = place(b, at->time);
  if (cold) {
    memset(own->guesses, 0, points.groups * sizeof *own->guesses);
    memset(own->trends, 0, points.groups * sizeof *own->trends);
  }
  const sea_track track = {
      own->trends, (float)(LEEWAY_OF_BODY * b->radius),
      (float)(dnorm(dsub(at->velocity, b->loads.flow)) + glms_vec3_norm(at->spin) * b->radius)};
  bool overwritten = around->rule == PLIMSOLL_PRESSURE_SURFACE || b->shelter.within;
  sea_water_along(around->sea, &points, cold ? 0 : (float)at->elapsed, own->guesses, own->water,
                  overwritten ? NULL : &track);
  if (around->rule == PLIMSOLL_PRESSURE_SURFACE) sea_surface_over(around->sea, &points, own->water);
  for (uint32_t g = 0; b->shelter.within && g < points.groups; g++) {
    own->water[g] =
        (sea_water){splat((float)b->shelter.level), splat3x4(to_floats(b->shelter.velocity).raw)};
  }
  const wetted *surface = clip(b, around);
  return surface->triangle_count > 0 ? surface : NULL;
}

const wetted *immersion_wetted(body *b, const surroundings *around, uint8_t *submersion) {
  place(b, 0);
  const wetted *surface = clip(b, around);
  if (submersion)
    wetted_count_corners(surface, b->outer->indices, b->outer->triangle_count, submersion);
  return surface;
}

double immersion_clearance(body *b, const surroundings *around) {
  const immersion_state *own = &b->immersion;
  place(b, 0);
  const f32x4 reach = splat((float)(b->shelter.within ? b->shelter.level : body_reach(b, around)));
  f32x4 head = splat(-INFINITY);
  for (uint32_t g = 0; g < own->surface->groups; g++) {
    const f32x4 level = own->aloft ? reach : own->water[g].level;
    head = max4(head, (level - (float)b->position.y) - own->surface->placed[g].y);
  }
  return -greatest4(head);
}

const wetted *immersion_exposed(body *b, const surroundings *around) {
  const immersion_state *own = &b->immersion;
  plimsoll_hull *hull = own->surface;
  if (own->aloft) place(b, 0);
  const vec3x4 wind = splat3x4(to_floats(wind_of(around)).raw);
  for (uint32_t g = 0; g < hull->groups; g++) {
    const f32x4 height =
        own->aloft ? splat(1) : hull->placed[g].y - (own->water[g].level - (float)b->position.y);
    wetted_set_group(&hull->wetted, g, hull->placed[g], height, wind);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count);
  return &hull->wetted;
}

displacement immersion_displacement(body *b, const surroundings *around, double time) {
  /* Under waves the head is not the depth, so the surface itself is asked. */
  plimsoll_hull *hull = b->immersion.surface;
  sea_points points = place(b, time);
  points.groups = 1;
  for (uint32_t g = 0; g < hull->groups; g++, points.offsets++) {
    sea_water water = {0};
    if (b->shelter.within)
      water.level = splat((float)greater(b->shelter.level, b->position.y - 2 * b->radius));
    else
      sea_surface_over(around->sea, &points, &water);
    f32x4 depth = (water.level - (float)b->position.y) - hull->placed[g].y;
    wetted_set_group(&hull->wetted, g, hull->placed[g], depth, water.velocity);
  }
  wetted_clip(&hull->wetted, hull->indices, hull->triangle_count);
  return wetted_displacement(
      &hull->wetted, (displacement){b->outer->solid.volume * cube(b->scale),
                                    to_doubles(centroid_of(b, glms_quat_mat3(b->rotation)))});
}
