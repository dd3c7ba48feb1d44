#include "radiation/diffraction.h"

enum { MAX_NODES = 12 };

typedef struct lattice {
  int counts[3];
  double nodes[3][MAX_NODES];
} lattice;

/* Chebyshev nodes through the wetted bounds, with more along the longer sides. */
static lattice lattice_of(const panels *p, int most) {
  lattice l = {.counts = {2, 2, 2}};
  dvec3 size = dsub(p->high, p->low);
  for (;;) {
    int total = l.counts[0] * l.counts[1] * l.counts[2], best = -1;
    for (int axis = 0; axis < 3; axis++) {
      int n = l.counts[axis];
      if (n == MAX_NODES || total / n * (n + 1) > most) continue;
      if (best < 0 || size.raw[axis] * (l.counts[best] - 1) > size.raw[best] * (n - 1)) best = axis;
    }
    if (best < 0) break;
    l.counts[best]++;
  }
  for (int axis = 0; axis < 3; axis++) {
    for (int i = 0; i < l.counts[axis]; i++) {
      double along = (1 - cos(PI * (i + 0.5) / l.counts[axis])) / 2;
      l.nodes[axis][i] = p->low.raw[axis] + greater(1e-6, size.raw[axis]) * along;
    }
  }
  return l;
}

/* Lagrange's polynomial that is 1 at one node of the lattice. */
static double share_of(const lattice *l, const int at[3], dvec3 point) {
  double above = 1, below = 1;
  for (int axis = 0; axis < 3; axis++) {
    for (int i = 0; i < l->counts[axis]; i++) {
      if (i == at[axis]) continue;
      above *= point.raw[axis] - l->nodes[axis][i];
      below *= l->nodes[axis][at[axis]] - l->nodes[axis][i];
    }
  }
  return above / below;
}

/* The same without its products, on a lattice of two nodes each way. That lattice has a field's
 * mixed second derivatives and lacks the others, which cancel them on a round body. */
static double linear_share_of(const lattice *l, const int at[3], dvec3 point) {
  double sum = 1;
  for (int axis = 0; axis < 3; axis++) {
    const double middle = (l->nodes[axis][0] + l->nodes[axis][1]) / 2;
    sum += (point.raw[axis] - middle) / (l->nodes[axis][at[axis]] - middle);
  }
  return sum / 8;
}

static void add_to_lane(vec3x4 *v, int lane, dvec3 value) {
  v->x[lane] += (float)value.x;
  v->y[lane] += (float)value.y;
  v->z[lane] += (float)value.z;
}

static int node_count(const lattice *l) { return l->counts[0] * l->counts[1] * l->counts[2]; }

/* Adds one node's weights, and with the first part its place, as the probe of this number. */
static void weigh_node(const panels *p, const haskind_terms *terms, const lattice *l,
                       const int at[3], radiation *out, int probe) {
  const bool linear = node_count(l) == 8 && !isfinite(p->at.level);
  dvec3 sums[6];
  for (int j = 0; j < 6; j++) sums[j] = dscale(dload(terms->correction[j]), 1.0 / node_count(l));
  for (int i = 0; i < p->count; i++) {
    const double share = (linear ? linear_share_of : share_of)(l, at, p->panel[i].centroid);
    const dvec3 area = dscale(dload(terms->panel[i].modes), share);
    for (int j = 0; j < 6; j++) sums[j] = dadd(sums[j], dscale(area, terms->panel[i].psi[j]));
  }
  probe_weights *group = &out->weights[probe / LANES];
  vec3x4 *weights = terms->part == OF_VELOCITY ? group->velocity : group->acceleration;
  for (int j = 0; j < 6; j++) add_to_lane(&weights[j], probe % LANES, sums[j]);
  if (terms->part != OF_ACCELERATION) return;
  const dvec3 node = dvec(l->nodes[0][at[0]], l->nodes[1][at[1]], l->nodes[2][at[2]]);
  add_to_lane(&out->probes[probe / LANES], probe % LANES, pose_to_mesh(&p->at, node));
}

/* Fills up to `most` groups of probes from `first` on, and returns the group after its last. */
static uint32_t weigh_lattice(const panels *p, const haskind_terms *terms, int first, int most,
                              radiation *out) {
  const lattice l = lattice_of(p, LANES * most);
  int probe = LANES * first;
  for (int z = 0; z < l.counts[2]; z++) {
    for (int y = 0; y < l.counts[1]; y++) {
      for (int x = 0; x < l.counts[0]; x++)
        weigh_node(p, terms, &l, (int[]){x, y, z}, out, probe++);
    }
  }
  return lane_groups((uint32_t)probe);
}

void diffraction_weigh(const panels *p, const haskind_terms *terms, radiation *out) {
  weigh_lattice(p, terms, 0, COARSE_GROUPS, out);
  out->groups = weigh_lattice(p, terms, COARSE_GROUPS, FINE_GROUPS, out);
}
