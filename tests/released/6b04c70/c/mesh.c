/* plimsoll_mesh.h, and the hollows that it finds. */
#include <plimsoll_mesh.h>
#include <string.h>

#include "released.h"

_Static_assert(PLIMSOLL_MAX_TRIANGLES >= 10000000 && PLIMSOLL_MAX_VERTICES >= 30000000, "files");
_Static_assert(PLIMSOLL_FORMAT_STL != PLIMSOLL_FORMAT_PLY, "formats");
_Static_assert(PLIMSOLL_FORWARD_MINUS_X != PLIMSOLL_FORWARD_Y, "axes");
_Static_assert(PLIMSOLL_PROBLEM_INVALID_VALUE != PLIMSOLL_PROBLEM_TOO_LARGE &&
                   PLIMSOLL_PROBLEM_TOO_LARGE != PLIMSOLL_PROBLEM_OUT_OF_MEMORY,
               "problems");

/* The barge with no deck, and walls of 5 cm. */
static const char TUB[] =
    "v -2 -.5 -1\nv 2 -.5 -1\nv 2 -.5 1\nv -2 -.5 1\nv -2 .5 -1\nv 2 .5 -1\nv 2 .5 1\nv -2 .5 1\n"
    "v -1.95 -.45 -.95\nv 1.95 -.45 -.95\nv 1.95 -.45 .95\nv -1.95 -.45 .95\n"
    "v -1.95 .5 -.95\nv 1.95 .5 -.95\nv 1.95 .5 .95\nv -1.95 .5 .95\nusemtl tar\n"
    "f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n"
    "f 5 13 14 6\nf 6 14 15 7\nf 7 15 16 8\nf 8 16 13 5\n"
    "f 12 11 10 9\nf 10 14 13 9\nf 11 15 14 10\nf 12 16 15 11\nf 9 13 16 12\n";
#define ROOM (3.9 * 1.9 * 0.95)

static void note(void *context, double fraction) { *(double *)context = fraction; }

static uint32_t keep_all(void *context, const plimsoll_simplification *task) {
  (void)context;
  TRUE(task->positions && task->indices && task->vertex_count > 0);
  TRUE(task->target > 0 || task->prune);
  return task->triangle_count;
}

static void check_contents(plimsoll_hull *tub) {
  const barge it = launch(tub, 0.1);
  plimsoll_contents contents = {.water = 0.741, .air = ROOM - 0.741};
  plimsoll_body_state state = {0};
  plimsoll_flood flood = {0};
  OK(plimsoll_body_set_contents(it.world, it.id, 0, &contents));
  plimsoll_world_step(it.world, 1);
  OK(plimsoll_body_get_contents(it.world, it.id, 0, &contents));
  OK(plimsoll_body_read(it.world, it.id, &state));
  OK(plimsoll_draw_flood(it.world, it.id, 0, &flood));
  VECTOR(((double[]){contents.water, state.flooded_volume, flood.volume}), 0.741, 0.741, 0.741,
         0.001);
  NEAR(flood.capacity, ROOM, 0.01);
  plimsoll_body_def def;
  OK(plimsoll_body_get(it.world, it.id, &def));
  NEAR(flood.level + def.center_of_mass[1], -0.35, 0.005);
  scrap(it);
}

static void check_reading(void) {
  double progress = -1;
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  TRUE(def.axes.unit == 1 && def.triangles == 0 && !def.drawn);
  def.drawn = true;
  def.memory = (size_t)1 << 28;
  def.callbacks.simplify = keep_all;
  def.callbacks.progress = note;
  def.callbacks.context = &progress;
  plimsoll_mesh *mesh = plimsoll_mesh_create(&def);
  plimsoll_mesh_report report = {0};
  plimsoll_hull_def tub = {0};
  OK(plimsoll_mesh_read(mesh, TUB, strlen(TUB)));
  OK(plimsoll_mesh_repair(mesh, NULL));
  OK(plimsoll_mesh_make_hull(mesh, &tub, &report));
  SAME(plimsoll_mesh_problem(mesh).code, PLIMSOLL_PROBLEM_NONE);
  TRUE(progress >= 0 && progress <= 1);
  TRUE(report.format == PLIMSOLL_FORMAT_OBJ && report.triangles == 28 && report.scale == 1);
  TRUE(!report.needs_simplifying && report.hull_error < 0.001);
  const plimsoll_repairs r = report.repairs;
  SAME(r.welded + r.stitched + r.degenerate + r.doubled + r.flipped + r.holes + r.rims + r.sheets +
           r.cavities + r.enclosed + r.overlapping + r.rebuilt + r.estimated + r.caulked + r.dents +
           r.lumped + r.untraced,
       0);
  NEAR(tub.solid.volume, 8 - ROOM, 1e-5);
  TRUE(tub.hollow_count == 1 && tub.opening_count == 0 && tub.envelope.triangle_count >= 12);

  const plimsoll_hollow *hollow = tub.hollows;
  NEAR(hollow->volume, ROOM, 0.01);
  TRUE(hollow->space.triangle_count > hollow->lids.triangle_count && hollow->rim_count == 1);
  const plimsoll_rim *rim = hollow->rims;
  NEAR(rim->area, 3.9 * 1.9, 0.05);
  NEAR(rim->points[1], 0.5, 0.005);
  TRUE(rim->count >= 4 && rim->neighbour == 0 && rim->lengths[0] > 0 && rim->beyond[0] == 0);

  plimsoll_mesh_drawing drawing = {0};
  OK(plimsoll_mesh_draw(mesh, &drawing));
  TRUE(drawing.skin.triangle_count == 28 && drawing.patches.triangle_count == 0);
  TRUE(drawing.run_count == 1 && drawing.runs[0].first == 0 && drawing.runs[0].name_length == 3);
  TRUE(memcmp(drawing.runs[0].name, "tar", 3) == 0);
  plimsoll_hull *hull = plimsoll_hull_create_from(&tub);
  plimsoll_mesh_destroy(mesh);
  check_contents(hull);
}

static void check_taking(void) {
  const plimsoll_mesh_def def = plimsoll_default_mesh_def();
  plimsoll_mesh *mesh = plimsoll_mesh_create(&def);
  const float colors[24] = {0}, texcoords[16] = {0};
  plimsoll_model lidless = {.surface = box_surface(),
                            .colors = colors,
                            .texcoords = texcoords,
                            .color_count = 8,
                            .texcoord_count = 8};
  lidless.surface.triangle_count = 10;
  plimsoll_mesh_report report = {0};
  plimsoll_hull_def hull = {0};
  OK(plimsoll_mesh_take(mesh, &lidless));
  OK(plimsoll_mesh_repair(mesh, &report));
  TRUE(report.format == PLIMSOLL_FORMAT_MODEL && report.repairs.rims == 1);
  OK(plimsoll_mesh_make_hull(mesh, &hull, NULL));
  SAME(hull.opening_count, 1);
  NEAR(hull.openings[0].area, 8, 0.01);
  plimsoll_mesh_destroy(mesh);
}

static void check_problem(const char *file, plimsoll_problem_code code, uint32_t line) {
  const plimsoll_mesh_def def = plimsoll_default_mesh_def();
  plimsoll_mesh *mesh = plimsoll_mesh_create(&def);
  plimsoll_hull_def hull;
  plimsoll_mesh_read(mesh, file, strlen(file));
  plimsoll_mesh_repair(mesh, NULL);
  TRUE(plimsoll_mesh_make_hull(mesh, &hull, NULL) != PLIMSOLL_OK);
  const plimsoll_problem problem = plimsoll_mesh_problem(mesh);
  TRUE(problem.code == code && problem.line == line && strlen(problem.message) > 0);
  plimsoll_mesh_destroy(mesh);
}

void check_meshes(void) {
  check_reading();
  check_taking();
  check_problem("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", PLIMSOLL_PROBLEM_MALFORMED_MESH, 4);
  check_problem("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", PLIMSOLL_PROBLEM_NOTHING_TO_FLOAT, 0);
  check_problem("%PDF-1.7\n\1\2\3", PLIMSOLL_PROBLEM_UNKNOWN_FORMAT, 0);
}
