#include "import.h"

#include <string.h>

#include "check.h"

/* An L-shaped prism of volume 3 and area 14, whose ends a fan would overlap. */
static const char PRISM[] =
    "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\n"
    "v 2 0 1\nv 2 1 1\nv 1 1 1\nv 1 2 1\nv 0 2 1\nv 0 0 1\nvt 0 0\nusemtl a\n"
    "f 1 6 5 4 3 2\nf 7/1 8/1 9/1 10/1 11/1 12/1\n"
    "f 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 11\nf 6 1 7 12\n";

static void a_concave_prism_has_its_volume_and_area(void) {
  outcome o = import_bytes(PRISM, sizeof PRISM - 1, SIZE_MAX / 2, 0);
  CHECK_NEAR(o.solid.volume, 3, 1e-12);
  CHECK_NEAR(o.solid.area, 14, 1e-12);
  CHECK_NEAR(o.solid.centroid[0], 5.0 / 6, 1e-12);
}

static void a_file_cut_at_any_byte_gives_a_solid_or_a_problem(void) {
  for (size_t size = 0; size < sizeof PRISM; size++) {
    outcome o = import_bytes(PRISM, size, SIZE_MAX / 2, 0);
    CHECK(o.problem.code || (o.solid.volume > 0 && o.closed));
  }
}

static void memory_may_run_out_at_any_point(const char *file, uint32_t triangles, double volume) {
  size_t budget = 0;
  outcome o;
  for (; (o = import_bytes(file, strlen(file), budget, triangles)).problem.code;
       budget += 16 + budget / 64)
    CHECK(o.problem.code == PLIMSOLL_PROBLEM_OUT_OF_MEMORY);
  CHECK(budget > 1000);
  CHECK_NEAR(o.solid.volume, volume, 1e-12);
}

static void a_problem_names_its_line_and_its_cause(void) {
  static const char FILE_TEXT[] = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9/1/1\n";
  plimsoll_problem p = import_bytes(FILE_TEXT, sizeof FILE_TEXT - 1, SIZE_MAX / 2, 0).problem;
  CHECK(p.code == PLIMSOLL_PROBLEM_MALFORMED_MESH && p.line == 4);
  CHECK(strcmp(p.message,
               "Line 4: A face uses index 9, but there are 3 vertices. Export the mesh again.") ==
        0);
}

static void utf16_is_read_without_changing_the_callers_bytes(void) {
  uint8_t wide[2 * sizeof PRISM] = {0xFF, 0xFE};
  for (size_t i = 0; PRISM[i]; i++) wide[2 + 2 * i] = (uint8_t)PRISM[i];
  CHECK_NEAR(import_bytes(wide, sizeof wide, SIZE_MAX / 2, 0).solid.volume, 3, 1e-12);
  CHECK(wide[0] == 0xFF && wide[2] == 'v');
}

static void a_wedge_that_lies_askew_is_turned_point_first(void) {
  /* Its point is 5 m from the middle of its base, along 3, 4. */
  static const char WEDGE[] =
      "v 3 0 4\nv 0.8 0 -0.6\nv -0.8 0 0.6\nv 3 1 4\nv 0.8 1 -0.6\nv -0.8 1 0.6\n"
      "f 1 3 2\nf 4 5 6\nf 1 2 5 4\nf 2 3 6 5\nf 3 1 4 6\n";
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  def.axes =
      (plimsoll_axes){.unit = 1, .up = PLIMSOLL_UP_MINUS_Y, .forward = PLIMSOLL_FORWARD_AUTO};
  plimsoll_solid solid = import_with(WEDGE, sizeof WEDGE - 1, def).solid;
  CHECK_NEAR(solid.bounds[1][0], 5, 1e-3);
  CHECK_NEAR(solid.bounds[0][1], -1, 1e-12);
  CHECK_NEAR(solid.bounds[1][2], 1, 1e-3);
}

static void units_and_the_up_axis_place_the_file(void) {
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  def.axes = (plimsoll_axes){.unit = 0.1, .up = PLIMSOLL_UP_Z};
  plimsoll_solid solid = import_with(PRISM, sizeof PRISM - 1, def).solid;
  CHECK_NEAR(solid.volume, 0.003, 1e-15);
  CHECK_NEAR(solid.bounds[1][1], 0.1, 1e-15);
  CHECK_NEAR(solid.bounds[0][2], -0.2, 1e-15);
}

static void a_limit_on_triangles_is_refused_without_a_simplifier(void) {
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  def.triangles = 12;
  plimsoll_problem p = import_with(PRISM, sizeof PRISM - 1, def).problem;
  CHECK(p.code == PLIMSOLL_PROBLEM_INVALID_VALUE && strstr(p.message, "`simplify`"));
}

static plimsoll_problem problem_of_taking(const plimsoll_model *source) {
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  plimsoll_mesh *m = plimsoll_mesh_create(&def);
  plimsoll_mesh_take(m, source);
  plimsoll_mesh_repair(m, NULL);
  plimsoll_problem p = plimsoll_mesh_problem(m);
  plimsoll_mesh_destroy(m);
  return p;
}

static void arrays_are_checked(void) {
  double corners[24];
  box_corners(1, 2, 3, corners);
  CHECK(problem_of_taking(&(plimsoll_model){.surface = {corners, BOX_INDICES, 8, 12}}).code ==
        PLIMSOLL_PROBLEM_NONE);
  CHECK(
      strstr(problem_of_taking(&(plimsoll_model){.surface = {corners, BOX_INDICES, 7, 12}}).message,
             "index 7"));
  CHECK(problem_of_taking(
            &(plimsoll_model){.surface = {corners, BOX_INDICES, 8, 12}, .color_count = 8})
            .code == PLIMSOLL_PROBLEM_INVALID_VALUE);
  CHECK(problem_of_taking(NULL).code == PLIMSOLL_PROBLEM_INVALID_VALUE);
  corners[10] = NAN;
  CHECK(
      strstr(problem_of_taking(&(plimsoll_model){.surface = {corners, BOX_INDICES, 8, 12}}).message,
             "Vertex 3 "));
}

static void stages_out_of_order_are_refused(void) {
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  plimsoll_mesh *m = plimsoll_mesh_create(&def);
  plimsoll_hull_def hull;
  CHECK(plimsoll_mesh_read(m, PRISM, sizeof PRISM - 1) == PLIMSOLL_OK);
  CHECK(plimsoll_mesh_make_hull(m, &hull, NULL) == PLIMSOLL_INVALID_ARGUMENT);
  CHECK(strstr(plimsoll_mesh_problem(m).message, "in that order"));
  plimsoll_mesh_destroy(m);
}

/* Six boards that close a box have no opening, and so no lid. */
static void a_sealed_box_of_boards_has_the_volume_of_its_boards(void) {
  static const double BOARDS[6][6] = {{0, 0, 0, 10, 1, 10}, {0, 1, 0, 1, 5, 10},
                                      {9, 1, 0, 1, 5, 10},  {1, 1, 0, 8, 5, 1},
                                      {1, 1, 9, 8, 5, 1},   {0, 6, 0, 10, 1, 10}};
  double corners[6][24];
  uint32_t indices[6][36];
  for (uint32_t b = 0; b < 6; b++) {
    const double *low = BOARDS[b], *side = &BOARDS[b][3];
    box_corners(side[0], side[1], side[2], corners[b]);
    for (int i = 0; i < 24; i++) corners[b][i] += low[i % 3] + side[i % 3] / 2;
    for (int i = 0; i < 36; i++) indices[b][i] = 8 * b + BOX_INDICES[i];
  }
  plimsoll_mesh_def def = plimsoll_default_mesh_def();
  plimsoll_mesh *m = plimsoll_mesh_create(&def);
  plimsoll_hull_def hull = {0};
  plimsoll_mesh_take(m, &(plimsoll_model){.surface = {corners[0], indices[0], 48, 72}});
  plimsoll_mesh_repair(m, NULL);
  CHECK(plimsoll_mesh_make_hull(m, &hull, NULL) == PLIMSOLL_OK);
  CHECK_NEAR(hull.solid.volume, 700 - 8 * 5 * 8, 1e-9);
  plimsoll_mesh_destroy(m);
}

int main(void) {
  a_sealed_box_of_boards_has_the_volume_of_its_boards();
  a_concave_prism_has_its_volume_and_area();
  a_file_cut_at_any_byte_gives_a_solid_or_a_problem();
  memory_may_run_out_at_any_point(PRISM, 12, 3);
  memory_may_run_out_at_any_point(TUB, 0, 8 - TUB_CAPACITY);
  a_problem_names_its_line_and_its_cause();
  utf16_is_read_without_changing_the_callers_bytes();
  units_and_the_up_axis_place_the_file();
  a_wedge_that_lies_askew_is_turned_point_first();
  a_limit_on_triangles_is_refused_without_a_simplifier();
  arrays_are_checked();
  stages_out_of_order_are_refused();
  return failures > 0;
}
