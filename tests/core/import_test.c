#include "import.h"

#include "check.h"

/* An L-shaped prism of volume 3 and area 14, whose ends a fan would overlap. */
static const char PRISM[] =
    "v 2 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\n"
    "v 2 0 1\nv 2 1 1\nv 1 1 1\nv 1 2 1\nv 0 2 1\nv 0 0 1\nvt 0 0\nusemtl a\n"
    "f 1 6 5 4 3 2\nf 7/1 8/1 9/1 10/1 11/1 12/1\n"
    "f 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 11\nf 6 1 7 12\n";

static void a_concave_prism_has_its_volume_and_area(void) {
  outcome o = import_bytes(PRISM, sizeof PRISM - 1, SIZE_MAX / 2);
  CHECK_NEAR(o.solid.volume, 3, 1e-12);
  CHECK_NEAR(o.solid.area, 14, 1e-12);
  CHECK_NEAR(o.solid.centroid.x, 5.0 / 6, 1e-12);
}

static void a_file_cut_at_any_byte_gives_a_solid_or_a_problem(void) {
  for (size_t size = 0; size < sizeof PRISM; size++) {
    outcome o = import_bytes(PRISM, size, SIZE_MAX / 2);
    CHECK(o.problem.kind || (o.solid.volume > 0 && o.closed));
  }
}

static void memory_may_run_out_at_any_point(void) {
  size_t budget = 0;
  outcome o;
  for (; (o = import_bytes(PRISM, sizeof PRISM - 1, budget)).problem.kind;
       budget += 16 + budget / 64) {
    CHECK(strcmp(o.problem.kind, "memory") == 0);
  }
  CHECK(budget > 1000);
  CHECK_NEAR(o.solid.volume, 3, 1e-12);
}

int main(void) {
  a_concave_prism_has_its_volume_and_area();
  a_file_cut_at_any_byte_gives_a_solid_or_a_problem();
  memory_may_run_out_at_any_point();
  return failures > 0;
}
