#include "mesh/shapes/facets.h"

enum { MOST_SIDES = 64 };

static void add_triangle(job *j, mesh *m, dvec3 a, dvec3 b, dvec3 c) {
  uint32_t first = m->points.count;
  APPEND(j, m->points) = a;
  APPEND(j, m->points) = b;
  APPEND(j, m->points) = c;
  APPEND(j, m->triangles) = (triangle){{first, first + 1, first + 2}};
}

static void add_quad(job *j, mesh *m, const dvec3 corners[4]) {
  add_triangle(j, m, corners[0], corners[1], corners[2]);
  add_triangle(j, m, corners[0], corners[2], corners[3]);
}

/* Moves x to this axis, and y and z to those after it. */
static dvec3 along(int axis, dvec3 p) {
  return dvec(p.raw[(3 - axis) % 3], p.raw[(4 - axis) % 3], p.raw[(5 - axis) % 3]);
}

mesh box_facets(job *j, dvec3 sides) {
  static const double SQUARE[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
  mesh m = {0};
  for (int face = 0; face < 6; face++) {
    double sign = face % 2 ? 1 : -1;
    dvec3 corners[4];
    for (int i = 0; i < 4; i++) {
      dvec3 p = along(face / 2, dvec(sign, sign * SQUARE[i][0], SQUARE[i][1]));
      corners[i] = dvec(p.x * sides.x / 2, p.y * sides.y / 2, p.z * sides.z / 2);
    }
    add_quad(j, &m, corners);
  }
  return m;
}

/* A point of the grid that cuts each edge of a triangle into n. */
static dvec3 grid_point(const dvec3 face[3], int n, int i, int k) {
  return dadd(dadd(dscale(face[0], n - i - k), dscale(face[1], i)), dscale(face[2], k));
}

static void add_subdivided(job *j, mesh *m, const dvec3 face[3], int n) {
  for (int i = 0; i < n; i++) {
    for (int k = 0; i + k < n; k++) {
      dvec3 b = grid_point(face, n, i + 1, k), c = grid_point(face, n, i, k + 1);
      add_triangle(j, m, grid_point(face, n, i, k), b, c);
      if (i + k + 1 < n) add_triangle(j, m, b, grid_point(face, n, i + 1, k + 1), c);
    }
  }
}

/* An icosahedron that is its own mirror image in each axis, with each edge cut into n. */
static mesh icosahedron(job *j, int n) {
  const double phi = (1 + sqrt(5)) / 2;
  mesh m = {0};
  for (int quadrant = 0; quadrant < 4; quadrant++) {
    double a = quadrant / 2 ? 1 : -1, b = quadrant % 2 ? 1 : -1;
    const dvec3 on_axis[3] = {dvec(0, -a * b, a * phi), dvec(b * phi, 0, a),
                              dvec(0, a * b, a * phi)};
    for (int turn = 0; turn < 3; turn++) {
      dvec3 face[3];
      for (int i = 0; i < 3; i++) face[i] = along((3 - turn) % 3, on_axis[i]);
      add_subdivided(j, &m, face, n);
    }
    for (int c = -1; c <= 1; c += 2) {
      dvec3 p = dvec(0, b, c * phi), q = dvec(a * phi, 0, c), r = dvec(a, b * phi, 0);
      add_subdivided(j, &m, a * b * c > 0 ? (dvec3[]){p, q, r} : (dvec3[]){r, q, p}, n);
    }
  }
  return m;
}

mesh sphere_facets(job *j, double radius, uint32_t triangles) {
  int n = (int)sqrt(triangles / 20.0);
  mesh m = n > 0 ? icosahedron(j, n) : box_facets(j, dvec(1, 1, 1));
  for (uint32_t v = 0; v < m.points.count; v++)
    m.points.at[v] = dscale(dunit(m.points.at[v]), radius);
  return m;
}

static dvec3 on_end(dvec3 direction, double radius, double y) {
  return dvec(radius * direction.x, y, radius * direction.z);
}

mesh cylinder_facets(job *j, double radius, double height, uint32_t triangles) {
  dvec3 ring[MOST_SIDES + 1] = {dvec(1, 0, 0), dvec(0, 0, -1), dvec(-1, 0, 0), dvec(0, 0, 1),
                                dvec(1, 0, 0)};
  size_t sides = 4;
  for (; sides < MOST_SIDES && 8 * sides <= triangles; sides *= 2) {
    for (size_t i = sides; i > 0; i--) {
      ring[2 * i] = ring[i];
      ring[2 * i - 1] = dunit(dadd(ring[i - 1], ring[i]));
    }
  }
  /* With only 12 triangles, each end is a fan from one of its corners. */
  bool has_hub = triangles >= 16;
  dvec3 hub = has_hub ? dvec(0, 0, 0) : ring[0];
  double top = height / 2;
  mesh m = {0};
  for (size_t i = 0; i < sides; i++) {
    const dvec3 side[4] = {on_end(ring[i], radius, -top), on_end(ring[i + 1], radius, -top),
                           on_end(ring[i + 1], radius, top), on_end(ring[i], radius, top)};
    add_quad(j, &m, side);
    if (!has_hub && (i == 0 || i + 1 == sides)) continue;
    add_triangle(j, &m, on_end(hub, radius, top), side[3], side[2]);
    add_triangle(j, &m, on_end(hub, radius, -top), side[1], side[0]);
  }
  return m;
}

static dvec3 at_x(dvec3 p, double x) { return dvec(x, p.y, p.z); }

mesh prism_facets(job *j, const dvec3 *outline, uint32_t count, double length) {
  uint32_t *corners = NEW(j, uint32_t, count);
  for (uint32_t i = 0; i < count; i++) corners[i] = i;
  triangle *end = NEW(j, triangle, count - 2);
  triangulate(j, outline, corners, count, end);
  double half = length / 2;
  mesh m = {0};
  for (uint32_t t = 0; t < count - 2; t++) {
    dvec3 a = outline[end[t].v[0]], b = outline[end[t].v[1]], c = outline[end[t].v[2]];
    add_triangle(j, &m, at_x(a, -half), at_x(b, -half), at_x(c, -half));
    add_triangle(j, &m, at_x(c, half), at_x(b, half), at_x(a, half));
  }
  for (uint32_t i = 0; i < count; i++) {
    dvec3 p = outline[i], q = outline[(i + 1) % count];
    add_quad(j, &m, (dvec3[]){at_x(p, -half), at_x(p, half), at_x(q, half), at_x(q, -half)});
  }
  job_free(j, corners);
  job_free(j, end);
  return m;
}
