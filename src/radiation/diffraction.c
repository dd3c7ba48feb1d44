/* From the panels' potentials to what a tick needs.
 *
 * A + i B / omega = sum psi N. By Haskind's relation the diffraction load is the sum over panels of
 * Re psi (a.n) + omega Im psi (v.n), with the undisturbed water's acceleration and velocity. Those
 * are interpolated by polynomials through a small lattice of probes, so the sum over panels is
 * done once, here. */
#include "radiation/eigen.h"
#include "radiation/radiation.h"

enum { MAX_NODES = 12 };

static dvec3 to_mesh(const panels *p, const double v[3]) {
  return to_doubles(glms_mat3_mulv(glms_mat3_transpose(p->at.turn), to_floats(dload(v))));
}

/* One panel's potentials and its integral of N, in mesh axes. */
typedef struct turned {
  double psi[6], modes[6];
} turned;

static turned turn_panel(const radiation_solve *s, int index, int part) {
  turned out;
  for (int half = 0; half < 6; half += 3) {
    const double(*psi)[2] = &s->psi[index][half];
    dstore(out.psi + half,
           to_mesh(&s->panels, (double[]){psi[0][part], psi[1][part], psi[2][part]}));
    dstore(out.modes + half, to_mesh(&s->panels, s->panels.panel[index].modes + half));
  }
  return out;
}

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

/* Fills the probes from `first` on, for the real part or the imaginary. `mend` is what making the
 * matrix symmetric and positive changed. Spreading it over the probes keeps a body that moves with
 * the water free of any load. */
static uint32_t weigh_probes(const radiation_solve *s, const turned *each, double mend[6][6],
                             int part, radiation *out, uint32_t first) {
  const panels *p = &s->panels;
  lattice l = lattice_of(p, LANES * (first ? FINE_GROUPS : COARSE_GROUPS));
  int total = l.counts[0] * l.counts[1] * l.counts[2];
  const bool linear = total == 8 && !isfinite(p->at.level);
  for (int n = 0; n < total; n++) {
    const int at[3] = {n % l.counts[0], n / l.counts[0] % l.counts[1],
                       n / l.counts[0] / l.counts[1]};
    dvec3 sums[6];
    for (int j = 0; j < 6; j++) sums[j] = dscale(dload(mend[j]), 1.0 / total);
    for (int i = 0; i < p->count; i++) {
      const double share = (linear ? linear_share_of : share_of)(&l, at, p->panel[i].centroid);
      dvec3 area = dscale(dload(each[i].modes), share);
      for (int j = 0; j < 6; j++) sums[j] = dadd(sums[j], dscale(area, each[i].psi[j]));
    }
    uint32_t g = first + (uint32_t)n / LANES;
    vec3x4 *weights = part ? out->weights[g].velocity : out->weights[g].acceleration;
    for (int j = 0; j < 6; j++) add_to_lane(&weights[j], n % LANES, sums[j]);
    const double node[3] = {l.nodes[0][at[0]], l.nodes[1][at[1]], l.nodes[2][at[2]]};
    if (part == 0) add_to_lane(&out->probes[g], n % LANES, to_mesh(p, node));
  }
  return first + lane_groups((uint32_t)total);
}

static void prepare_memory(const radiation_solve *s, radiation *out) {
  double root[6][6];
  for (int n = 0; n < 36; n++) root[n / 6][n % 6] = out->damping[n / 6][n % 6];
  make_positive(root, true);
  for (int n = 0; n < 36; n++) out->root[n / 6][n % 6] = (float)root[n / 6][n % 6];
  out->turn = s->panels.at.turn;
  for (int mode = 0; mode < 6; mode++)
    out->frequency[mode] = (float)sqrt(s->solved_at[FAMILY[mode]]);
}

/* Compares the solve's damping with that of the displaced volume's waves, which is omega k / 2
 * times the mean square, over all directions, of the integral of n.y exp(k y + i k.x) (Newman,
 * 1962). */
static float heaving_share(const radiation_solve *s) {
  enum { DIRECTIONS = 8 };
  const panels *p = &s->panels;
  const double k = s->solved_at[HEAVE];
  if (!(k > 0)) return 1;
  double damping = 0, square = 0;
  for (int i = 0; i < p->count; i++) damping += s->psi[i][1][1] * p->panel[i].modes[1];
  for (int n = 0; n < DIRECTIONS; n++) {
    const double angle = PI * n / DIRECTIONS, kx = k * cos(angle), kz = k * sin(angle);
    double re = 0, im = 0;
    for (const panel *each = p->panel; each < p->panel + p->count; each++) {
      const dvec3 at = each->centroid;
      const double volume = each->modes[1] * exp(k * (at.y - p->at.level));
      re += volume * cos(kx * at.x + kz * at.z);
      im += volume * sin(kx * at.x + kz * at.z);
    }
    square += (re * re + im * im) / DIRECTIONS;
  }
  return (float)sqrt(clamp(damping / greater(1e-30, sqrt(k) * k / 2 * square), 0.1, 1));
}

bool radiation_collect(const radiation_solve *s, radiation *out) {
  const panels *p = &s->panels;
  if (!all_finite(s->psi[0][0], 12 * (size_t)p->count) || !all_finite(s->coarse_added[0], 36))
    return false;
  memset(out, 0, sizeof *out);
  double unit = p->at.hull->radius * p->at.hull->radius;
  for (int i = 0; i < p->count; i++)
    out->wetted += (float)(p->panel[i].area * unit / p->at.hull->solid.area);
  for (int part = 0; part < 2; part++) {
    turned each[MAX_PANELS];
    double raw[6][6] = {{0}}, matrix[6][6];
    for (int i = 0; i < p->count; i++) {
      each[i] = turn_panel(s, i, part);
      for (int n = 0; n < 36; n++) raw[n / 6][n % 6] += each[i].psi[n / 6] * each[i].modes[n % 6];
    }
    for (int n = 0; n < 36; n++) matrix[n / 6][n % 6] = (raw[n / 6][n % 6] + raw[n % 6][n / 6]) / 2;
    /* Sharp edges leave an error in proportion to the panels' size: a sixth, for a thin plate. */
    double onward = part == 0 && s->coarser
                        ? p->at.hull->sharpness * (double)s->coarser / (s->finest - s->coarser)
                        : 0;
    for (int n = 0; n < 36; n++) {
      double coarse = (s->coarse_added[n / 6][n % 6] + s->coarse_added[n % 6][n / 6]) / 2;
      matrix[n / 6][n % 6] += onward * (matrix[n / 6][n % 6] - coarse);
    }
    /* Mixing frequencies can leave negative eigenvalues. */
    make_positive(matrix, false);
    /* A surface that crosses itself can give nonsense, which shows as a matrix that needed much
     * mending, or as more added mass than any body of this radius has. */
    double size = 0, mended = 0;
    for (int n = 0; n < 36; n++) {
      double value = matrix[n / 6][n % 6], change = value - raw[n / 6][n % 6];
      size += value * value;
      mended += change * change;
    }
    if (part == 0 && !(mended <= size / 4 && size < 100)) return false;
    for (int n = 0; n < 36; n++) {
      (part ? out->damping : out->added)[n / 6][n % 6] = (float)matrix[n / 6][n % 6];
      matrix[n / 6][n % 6] -= raw[n / 6][n % 6];
    }
    out->groups =
        weigh_probes(s, each, matrix, part, out, weigh_probes(s, each, matrix, part, out, 0));
  }
  prepare_memory(s, out);
  out->heaving = heaving_share(s);
  return true;
}
