#include "hydrostatics/deck.h"

/* The cosines of a deck's greatest slope, 20 degrees, and of the hull's greatest tilt, 60. */
#define LEVEL_ENOUGH 0.94
#define RIGHT_WAY_UP 0.5
/* The share of the plan that must be level. That of a lying cylinder is 0.34. */
#define LEAST_DECK 0.5
/* The lowest level faces, up to this share of them all, are ledges: a rubbing strake, a step. */
#define LEDGES 0.1
/* What rises over twice as high as the rest, from under this share of the plan, is a mast or a
 * tower. */
#define MASTS 0.1
enum { BANDS = 256 };

typedef struct waterplane {
  dvec3 up;     /* in mesh axes */
  double level; /* along that, from the hull's centroid */
} waterplane;

typedef struct face {
  double plan;   /* its area from above; 0 if it faces down, or is under water */
  bool is_level; /* and has a plan */
  int band;      /* of its highest corner, in mesh axes */
  double height; /* of its lowest corner, over the water */
  double top;    /* of its highest */
} face;

bool faces_up_as_deck(dvec3 normal) { return normal.y > LEVEL_ENOUGH * dnorm(normal); }

static face face_of(const plimsoll_hull *hull, uint32_t t, waterplane water) {
  double low = INFINITY, high = -INFINITY, y = -INFINITY;
  for (int i = 0; i < 3; i++) {
    const dvec3 corner = hull_point(hull, hull->indices[3 * t + i]);
    const double height = ddot(corner, water.up) - water.level;
    low = lesser(low, height), high = greater(high, height), y = greater(y, corner.y);
  }
  const dvec3 normal = hull_normal(hull, t);
  if (normal.y <= 0 || high <= 0) return (face){0};
  return (face){.plan = normal.y / 2,
                .is_level = faces_up_as_deck(normal),
                .band = (int)clamp(BANDS * (y / hull->radius + 1) / 2, 0, BANDS - 1),
                .height = low,
                .top = high};
}

/* The top of what a mast stands on, or INFINITY if there is no mast. */
static double foot_of_masts(const plimsoll_hull *hull, waterplane water, double plan) {
  double areas[BANDS] = {0}, tops[BANDS] = {0}, top = 0;
  for (uint32_t t = 0; t < hull->triangle_count; t++) {
    const face f = face_of(hull, t, water);
    areas[f.band] += f.plan;
    tops[f.band] = greater(tops[f.band], f.top);
    top = greater(top, f.top);
  }
  double foot = 0, below = 0;
  for (int band = 0; band < BANDS && below < (1 - MASTS) * plan; band++) {
    below += areas[band];
    foot = greater(foot, tops[band]);
  }
  return 2 * foot < top ? foot : INFINITY;
}

double hull_deck_height(const plimsoll_hull *hull, versors rotation, dvec3 center, double level) {
  const dvec3 up = rotated_by(glms_quat_conjugate(rotation), daxis(1));
  if (up.y < RIGHT_WAY_UP) return INFINITY;
  const waterplane water = {up, level + ddot(dsub(center, hull->solid.centroid), up)};
  double plan = 0, deck = 0, areas[BANDS] = {0}, heights[BANDS];
  for (int band = 0; band < BANDS; band++) heights[band] = INFINITY;
  for (uint32_t t = 0; t < hull->triangle_count; t++) {
    const face f = face_of(hull, t, water);
    plan += f.plan;
    if (!f.is_level) continue;
    deck += f.plan;
    areas[f.band] += f.plan;
    heights[f.band] = lesser(heights[f.band], f.height);
  }
  if (deck <= LEAST_DECK * plan) return foot_of_masts(hull, water, plan);
  double least = INFINITY, below = 0;
  for (int band = 0; band < BANDS; band++) {
    below += areas[band];
    if (below > LEDGES * deck) least = lesser(least, heights[band]);
  }
  return greater(0, least);
}
