/* Marching cubes (Lorensen and Cline, 1987). Each cell's polygons are traced round its faces, so
 * there is no table, and neighbours always agree. Corner i of a cell is at the bits of i. */
#include "mesh/repair/rebuild.h"

typedef struct tracer {
  job *job;
  const rays *rays;
  mesh out;
  uint32_t *points[2]; /* on the three edges from each node, in two layers of z by turns */
} tracer;

/* The point on the edge from `node` along `axis`: the hit that is nearest to its outside end. */
static uint32_t crossing(tracer *t, const uint32_t node[3], int axis, bool starts_inside) {
  const rays *r = t->rays;
  uint32_t *slot = &t->points[node[2] % 2][3 * (node[0] + r->size[0] * node[1]) + axis];
  if (*slot != NONE) return *slot;
  uint32_t ray = node[(axis + 1) % 3] + r->size[(axis + 1) % 3] * node[(axis + 2) % 3];
  double along = 0.5;
  for (uint32_t i = r->starts[axis][ray]; i < r->starts[axis][ray + 1]; i++) {
    double share = (double)r->hits[axis][i].depth - node[axis];
    if (share < -1e-3) continue;
    if (share > 1 + 1e-3) break;
    along = clamp(share, 1e-3, 1 - 1e-3);
    if (!starts_inside) break;
  }
  dvec3 p = dvec(node[0], node[1], node[2]);
  p.raw[axis] += along;
  APPEND(t->job, t->out.points) = dadd(r->origin, dscale(p, r->cell));
  return *slot = t->out.points.count - 1;
}

/* A cell's edge is 8 times its axis, plus its lower corner. */
static int edge_between(int a, int b) { return 8 * ((a ^ b) >> 1) + (a & b); }

/* Links the crossed edges of each face, cutting off its outside corners so that thin walls hold. */
static void link_faces(unsigned inside, int next[24]) {
  for (int face = 0; face < 6; face++) {
    int axis = face / 2, base = face % 2 << axis;
    int u = 1 << (axis + 1 + !base) % 3, v = 7 ^ u ^ 1 << axis;
    const int corners[4] = {base, base | u, base | u | v, base | v};
    for (int i = 0; i < 4; i++) {
      int before = corners[(i + 3) % 4], k = i;
      if (!(inside >> before & 1) || inside >> corners[i] & 1) continue;
      while (!(inside >> corners[(k + 1) % 4] & 1)) k++;
      next[edge_between(corners[k % 4], corners[(k + 1) % 4])] = edge_between(before, corners[i]);
    }
  }
}

static void trace_cell(tracer *t, const uint32_t cell[3], unsigned inside) {
  int next[24];
  memset(next, 0xff, sizeof next);
  link_faces(inside, next);
  for (int first = 0; first < 24; first++) {
    uint32_t loop[12], count = 0;
    for (int edge = first; next[edge] >= 0;) {
      const uint32_t node[3] = {cell[0] + (edge & 1), cell[1] + (edge >> 1 & 1),
                                cell[2] + (edge >> 2 & 1)};
      loop[count++] = crossing(t, node, edge / 8, inside >> edge % 8 & 1);
      int after = next[edge];
      next[edge] = -1;
      edge = after;
    }
    for (uint32_t i = 2; i < count; i++)
      APPEND(t->job, t->out.triangles) = (triangle){{loop[0], loop[i - 1], loop[i]}};
  }
}

mesh contour(job *j, const rays *r, const uint8_t *nodes) {
  size_t row = r->size[0], layer = row * r->size[1];
  tracer t = {j, r, .points = {job_indices(j, 3 * layer), job_indices(j, 3 * layer)}};
  for (uint32_t z = 0; z + 1 < r->size[2]; z++) {
    memset(t.points[(z + 1) % 2], 0xff, 3 * layer * sizeof(uint32_t));
    for (uint32_t y = 0; y + 1 < r->size[1]; y++) {
      unsigned inside = 0;
      for (uint32_t x = 0; x + 1 < row; x++) {
        const uint8_t *far = &nodes[z * layer + y * row + x + 1];
        inside = (inside >> 1 & 0x55) | far[0] << 1 | far[row] << 3 | far[layer] << 5 |
                 far[layer + row] << 7;
        if (inside != 0 && inside != 0xff) trace_cell(&t, (const uint32_t[]){x, y, z}, inside);
      }
    }
  }
  job_free(j, t.points[0]);
  job_free(j, t.points[1]);
  return t.out;
}
