/* Assertions that report and carry on, and a box and a tub to float. */
#ifndef PLIMSOLL_TESTS_CHECK_H
#define PLIMSOLL_TESTS_CHECK_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#include "plimsoll.h"

static int failures;

static inline void check_near(double actual, double expected, double tolerance, const char *text,
                              const char *test, int line) {
  if (fabs(actual - expected) <= tolerance) return;
  printf("%s, line %d: %s is %.9g, not %.9g\n", test, line, text, actual, expected);
  failures++;
}

#define CHECK_NEAR(actual, expected, tolerance) \
  check_near(actual, expected, tolerance, #actual, __func__, __LINE__)
#define CHECK(condition) check_near((condition) != 0, 1, 0, #condition, __func__, __LINE__)

static const uint32_t BOX_INDICES[36] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                         2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};

/* 4 m long, 1 m deep and 2 m across, with its keel at y = 0 and walls of 5 cm. */
#define TUB_OUTSIDE                                                                  \
  "v -2 0 -1\nv 2 0 -1\nv 2 0 1\nv -2 0 1\nv -2 1 -1\nv 2 1 -1\nv 2 1 1\nv -2 1 1\n" \
  "f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n"
#define TUB                                                                      \
  TUB_OUTSIDE                                                                    \
  "v -1.95 1 -0.95\nv 1.95 1 -0.95\nv 1.95 1 0.95\nv -1.95 1 0.95\n"             \
  "v -1.95 0.05 -0.95\nv 1.95 0.05 -0.95\nv 1.95 0.05 0.95\nv -1.95 0.05 0.95\n" \
  "f 5 9 10 6\nf 6 10 11 7\nf 7 11 12 8\nf 8 12 9 5\n"                           \
  "f 9 13 14 10\nf 10 14 15 11\nf 11 15 16 12\nf 12 16 13 9\nf 16 15 14 13\n"
#define TUB_CAPACITY (3.9 * 0.95 * 1.9)

static inline void box_corners(double x, double y, double z, double positions[24]) {
  const double sides[] = {x, y, z};
  for (int i = 0; i < 24; i++) positions[i] = sides[i % 3] * ((i / 3 >> i % 3 & 1) - 0.5);
}

static inline plimsoll_hull *box_hull(double x, double y, double z) {
  double positions[24];
  box_corners(x, y, z, positions);
  return plimsoll_hull_create(positions, 8, BOX_INDICES, 12);
}

#endif
