/* What the parts of the released program share. */
#ifndef RELEASED_H
#define RELEASED_H

#include <math.h>
#include <plimsoll.h>
#include <stddef.h>

#define PI 3.14159265358979323846
#define G 9.81
#define SECOND PLIMSOLL_TICKS_PER_SECOND

void expect(const char *file, int line, double actual, double expected, double tolerance);
void expect_vector(const char *file, int line, const double *actual, const double *expected,
                   double tolerance);

#define NEAR(actual, expected, tolerance) expect(__FILE__, __LINE__, actual, expected, tolerance)
#define SAME(actual, expected) NEAR(actual, expected, 0)
#define TRUE(fact) SAME((fact) ? 1 : 0, 1)
#define OK(call) SAME(call, PLIMSOLL_OK)
#define VECTOR(actual, x, y, z, tolerance) \
  expect_vector(__FILE__, __LINE__, actual, (double[]){x, y, z}, tolerance)

/* A box of 4 by 1 by 2. Its first two triangles are its bottom, and its last two its top. */
plimsoll_surface box_surface(void);

/* That box, of 3,200 kg, in calm, fresh water, in which it floats at a draft of 0.4 m. */
typedef struct barge {
  plimsoll_sea *sea;
  plimsoll_world *world;
  plimsoll_hull *hull;
  plimsoll_body_id id;
} barge;

/* With its centre at this height. It takes over `hull`, or makes the box if that is NULL. */
barge launch(plimsoll_hull *hull, double height);
void scrap(barge it);
plimsoll_motion motion_of(barge it);
plimsoll_forces forces_on(barge it);

void check_seas(void);
void check_bodies(void);
void check_worlds(void);
void check_meshes(void);
void check_drawing(void);

#endif
