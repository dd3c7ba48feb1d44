/* The part of a solid that lies within a given depth of its surface: a 3D print's walls.
 *
 * Each point of the skin belongs to the nearest point of the surface. So the skin is the sum, over
 * sample points there, of a column that goes inwards until another face is nearer. How far that is
 * does not depend on the wall, so the columns are measured once and filed by their depths. */
#include "hull/medial.h"

enum { SAMPLES = 16000, EDGE_SAMPLES = 6, BINS = 64, BINS_A_HALVING = 6, POWERS = 4 };

/* The integrals of the products of 1, x, y and z. Only the lower triangle is filled. */
typedef double products[4][4];

typedef struct bin {
  products whole;          /* of its columns to their ends */
  products powers[POWERS]; /* and to a depth d short of those: the factors of d, d^2 / 2 and on */
} bin;

/* The deepest columns come first. */
struct columns {
  double deepest;
  bin bins[BINS];
};

typedef struct skin_survey {
  const plimsoll_hull *hull;
  columns *out;
  ball ball;
} skin_survey;

static double to_depth(const double factors[POWERS], double d) {
  return d * (factors[0] + d * (factors[1] / 2 + d * (factors[2] / 3 + d * factors[3] / 4)));
}

/* A column of `area`, or a wedge whose cross-section grows by `spread` with each unit of depth. */
static void add_column(skin_survey *s, dvec3 from, dvec3 inward, double area, double spread) {
  s->ball = (ball){from, inward, s->out->deepest, s->ball.limit};
  ball_shrink(&s->ball, s->hull);
  const double depth = s->ball.radius;
  const double place = BINS_A_HALVING / log(2) * log(s->out->deepest / depth);
  bin *in = &s->out->bins[(int)clamp(place, 0, BINS - 1)];
  const double p[4] = {1, from.x, from.y, from.z}, n[4] = {0, inward.x, inward.y, inward.z};
  for (int i = 0; i < 4; i++) {
    for (int j = 0; j <= i; j++) {
      const double level = p[i] * p[j], linear = p[i] * n[j] + n[i] * p[j], square = n[i] * n[j];
      const double factors[POWERS] = {area * level, area * linear + spread * level,
                                      area * square + spread * linear, spread * square};
      for (int k = 0; k < POWERS; k++) in->powers[k][i][j] += factors[k];
      in->whole[i][j] += to_depth(factors, depth);
    }
  }
}

static dvec3 inward_of(const plimsoll_hull *hull, size_t t) {
  dvec3 normal = hull_normal(hull, t);
  return dscale(normal, -1 / greater(1e-300, dnorm(normal)));
}

/* Under an inside corner, the columns of the two faces leave a wedge between them. */
static void add_wedge(skin_survey *s, uint32_t corner) {
  const plimsoll_hull *hull = s->hull;
  uint32_t from = hull->indices[corner], to = hull->indices[corner_after(corner)];
  uint32_t twin = corner_twin(&hull->corners, hull->indices, corner, NO_CORNER);
  if (from >= to || twin == NO_CORNER) return;
  dvec3 start = hull_point(hull, from), edge = hull_edge(hull, corner);
  dvec3 here = inward_of(hull, corner / 3), there = inward_of(hull, twin / 3),
        middle = dadd(here, there);
  double angle = -atan2(ddot(dcross(here, there), edge), dnorm(edge) * ddot(here, there));
  for (int i = 0; i < EDGE_SAMPLES && angle > 1e-3 && angle < 3; i++) {
    add_column(s, dadd(start, dscale(edge, (i + 0.5) / EDGE_SAMPLES)),
               dscale(middle, 1 / dnorm(middle)), 0, angle * dnorm(edge) / EDGE_SAMPLES);
  }
}

bool hull_measure_skin(plimsoll_hull *hull) {
  if (hull->skin) return true;
  if (!hull_grow_tree(hull) || !(hull->skin = calloc(1, sizeof *hull->skin))) return false;
  dvec3 size = dsub(hull->solid.high, hull->solid.low);
  hull->skin->deepest = lesser(size.x, lesser(size.y, size.z)) / 2;
  skin_survey s = {.hull = hull, .out = hull->skin};
  double u = 0.5, v = 0.5;
  for (uint32_t t = 0; t < hull->triangle_count; t++) {
    double area = dnorm(hull_normal(hull, t)) / 2;
    int count = (int)ceil(SAMPLES * area / (3 * hull->solid.area));
    for (int i = 0; i < count; i++) {
      /* Roberts's sequence, folded into the triangle and taken from each corner in turn. */
      u += 0.7548776662 - floor(u + 0.7548776662);
      v += 0.5698402910 - floor(v + 0.5698402910);
      const double shares[3] = {lesser(u, v), fabs(u - v), 1 - greater(u, v)};
      for (int turn = 0; turn < 3; turn++) {
        dvec3 at = {0};
        for (int c = 0; c < 3; c++) {
          at = dadd(at, dscale(hull_point(hull, hull->indices[3 * t + c]), shares[(c + turn) % 3]));
        }
        add_column(&s, at, inward_of(hull, t), area / (3 * count), 0);
      }
    }
    for (uint32_t c = 0; c < 3; c++) add_wedge(&s, 3 * t + c);
  }
  return true;
}

static double cut_short(const bin *in, int i, int j, double wall) {
  double factors[POWERS];
  for (int k = 0; k < POWERS; k++) factors[k] = in->powers[k][i][j];
  return to_depth(factors, wall);
}

/* The columns of a bin are taken to end together. */
moments hull_skin(const plimsoll_hull *hull, double wall) {
  products sum = {{0}};
  for (const bin *in = hull->skin->bins; in < hull->skin->bins + BINS; in++) {
    const bool ended = in->whole[0][0] <= cut_short(in, 0, 0, wall);
    for (int i = 0; i < 4; i++) {
      for (int j = 0; j <= i; j++)
        sum[j][i] = sum[i][j] += ended ? in->whole[i][j] : cut_short(in, i, j, wall);
    }
  }
  moments out = {sum[0][0], dload(&sum[0][1]), {0}};
  for (int n = 0; n < 9; n++) out.second[n] = sum[1 + n / 3][1 + n % 3];
  return out;
}
