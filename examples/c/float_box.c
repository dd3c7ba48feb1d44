/* Drops a wooden box, 2 m by 0.5 m by 1 m, into still water and prints how it floats. */
#include <plimsoll.h>
#include <stdio.h>

static const double corners[8][3] = {{0, 0, 0}, {2, 0, 0}, {0, 0.5, 0}, {2, 0.5, 0},
                                     {0, 0, 1}, {2, 0, 1}, {0, 0.5, 1}, {2, 0.5, 1}};
static const uint32_t triangles[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                     2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};

static plimsoll_status float_box(plimsoll_world *world, plimsoll_hull *hull) {
  plimsoll_body_def def = plimsoll_default_body_def(hull);
  def.mass = 400;
  def.motion.position[1] = 1;
  plimsoll_body_id box;
  plimsoll_status status = plimsoll_body_create(world, &def, &box);
  if (status != PLIMSOLL_OK) return status;

  plimsoll_world_step(world, 60 * PLIMSOLL_TICKS_PER_SECOND);

  plimsoll_motion motion;
  plimsoll_buoyancy buoyancy;
  plimsoll_body_motion(world, box, &motion);
  plimsoll_body_buoyancy(world, box, &buoyancy);
  printf("height %.3f m, displacing %.3f m^3\n", motion.position[1], buoyancy.volume);
  return PLIMSOLL_OK;
}

int main(void) {
  plimsoll_sea *sea = plimsoll_sea_create(NULL, 0, 9.81);
  plimsoll_hull *hull = plimsoll_hull_create((const double *)corners, 8, triangles, 12);
  plimsoll_world_def def = plimsoll_default_world_def(sea);
  plimsoll_world *world = plimsoll_world_create(&def);

  plimsoll_status status = world && hull ? float_box(world, hull) : PLIMSOLL_OUT_OF_MEMORY;

  plimsoll_world_destroy(world);
  plimsoll_hull_destroy(hull);
  plimsoll_sea_destroy(sea);
  if (status != PLIMSOLL_OK) fprintf(stderr, "It failed, with status %d.\n", (int)status);
  return (int)status;
}
