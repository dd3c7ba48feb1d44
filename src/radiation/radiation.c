/* The course of a panel solve: panels, integrals, and then the potential at each frequency. */
#include "radiation/radiation.h"

enum { MAX_PASSES = 6 };
/* Each family's own mode, and the sideways one that it drags along. */
static const int OWN[3] = {1, 5, 3}, DRAGGED[3] = {1, 0, 2};
/* Wavenumbers this close share a solve. */
#define CLOSE 1.08

/* Lays the waterplane's long axis along X, and finds what restores and resists each family. */
static void find_stiffness(radiation_solve *s, const radiation_problem *problem) {
  flotation f = hull_float(problem->hull, problem->rotation, &problem->weight);
  double spread = flotation_spread(&f);
  double heading = spread > 1e-3 * (f.xx + f.zz) ? atan2(2 * f.xz, f.xx - f.zz) / 2 : 0;
  versors yaw = glms_quat_init(0, (float)sin(heading / 2), 0, (float)cos(heading / 2));
  mat3s turn = s->panels.at.turn = glms_quat_mat3(glms_quat_mul(yaw, problem->rotation));
  mat3s gyration = glms_mat3_mul(glms_mat3_mul(turn, problem->gyration), glms_mat3_transpose(turn));

  double radius = problem->hull->radius, square = radius * radius;
  s->panels.at.level = f.level / radius;
  s->mass = s->inertia[HEAVE] = problem->weight.volume / (square * radius);
  s->inertia[PITCH] = s->mass * gyration.m22;
  s->inertia[ROLL] = s->mass * gyration.m00;
  s->stiffness[HEAVE] = greater(1e-9, f.area / square);
  for (int family = PITCH; family <= ROLL; family++) {
    double moment = (f.xx + f.zz + (family == PITCH ? spread : -spread)) / 2;
    s->stiffness[family] = moment / (square * square) + s->mass * f.under.center.y / radius;
  }
  /* A first guess at the added mass: half that of a disc as wide as the waterplane. */
  double width = sqrt(greater(0, 2 * (f.xx + f.zz - spread) / greater(1e-30, f.area))) / radius;
  s->wanted[HEAVE] = s->stiffness[HEAVE] / (s->mass + 0.5 * s->stiffness[HEAVE] * width);
}

void radiation_begin(radiation_solve *s, const radiation_problem *problem) {
  memset(s, 0, offsetof(radiation_solve, panels));
  s->divisions = MAX_DIVISIONS;
  s->panels.at.hull = problem->hull;
  s->panels.at.center = to_floats(dsub(problem->weight.center, problem->hull->solid.centroid));
  s->panels.at.turn = glms_mat3_identity();
  s->panels.at.level = INFINITY;
  if (problem->afloat) find_stiffness(s, problem);
  panels_begin(&s->panels);
  s->potential.wavenumber = s->wanted[HEAVE];
  s->potential.done = 0;
}

static double added(const radiation_solve *s, int row, int column) {
  double sum = 0;
  for (int i = 0; i < s->panels.count; i++) {
    sum += potential_at(&s->potential, i, row, 0) * s->panels.panel[i].modes[column];
  }
  return sum;
}

/* The wavenumber, which is the frequency squared, at which a family would swing with the added mass
 * just found. A mode with little or no stiffness has no frequency of its own to speak of. */
static double natural_wavenumber(const radiation_solve *s, int family) {
  int own = OWN[family], dragged = DRAGGED[family];
  double inertia = added(s, own, own);
  if (family != HEAVE) {
    inertia -= added(s, own, dragged) * added(s, dragged, own) /
               (s->mass + greater(0, added(s, dragged, dragged)));
  }
  double k = s->stiffness[family] / (s->inertia[family] + greater(0, inertia));
  /* Panels cannot follow much shorter waves than these. */
  double shortest = s->divisions * 2 / dnorm(dsub(s->panels.high, s->panels.low));
  if (family != HEAVE) k = clamp(k, s->wanted[HEAVE] / 6, 4 * s->wanted[HEAVE]);
  return lesser(k, 2 * shortest);
}

static double mismatch(double a, double b) { return greater(a / b, b / a); }

/* Keeps a solve for the families that it suits best, and chooses the next wavenumber. */
static void take_pass(radiation_solve *s) {
  double k = s->potential.wavenumber, worst = CLOSE;
  bool first = s->passes++ == 0;
  s->stage = SOLVED;
  for (int family = HEAVE; family <= ROLL; family++) {
    if (first ||
        mismatch(k, s->wanted[family]) < mismatch(s->solved_at[family], s->wanted[family])) {
      s->solved_at[family] = k;
      for (int i = 0; i < 6 * s->panels.count; i++) {
        if (FAMILY[i % 6] != family) continue;
        s->psi[i / 6][i % 6][0] = potential_at(&s->potential, i / 6, i % 6, 0);
        s->psi[i / 6][i % 6][1] = potential_at(&s->potential, i / 6, i % 6, 1) * sqrt(k);
      }
      if (k > 0) s->wanted[family] = natural_wavenumber(s, family);
    }
  }
  for (int family = HEAVE; family <= ROLL && k > 0 && s->passes < MAX_PASSES; family++) {
    double miss = mismatch(s->solved_at[family], s->wanted[family]);
    if (!(miss > worst)) continue;
    worst = miss;
    s->stage = SOLVING;
    s->potential.wavenumber = s->wanted[family];
    s->potential.done = 0;
  }
}

static void divide(radiation_solve *s) {
  if (!panels_divide(&s->panels, s->divisions)) {
    s->divisions -= 1 + s->divisions / 8;
  } else if (!s->finest && !isfinite(s->panels.at.level) && s->divisions > 3 &&
             s->panels.at.hull->sharpness > 0.1f) {
    s->finest = s->divisions;
    s->coarser = s->divisions = (s->finest + 1) / 2;
  } else {
    s->stage = INTEGRATING;
    s->triangle = 0;
  }
}

static void take_coarse_pass(radiation_solve *s) {
  for (int n = 0; n < 36; n++) s->coarse_added[n / 6][n % 6] = added(s, n / 6, n % 6);
  s->divisions = s->finest;
  s->stage = DIVIDING;
  s->potential.done = 0;
}

int radiation_step(radiation_solve *s) {
  uint32_t triangles = s->panels.at.hull->triangle_count;
  switch (s->stage) {
    case DIVIDING:
      divide(s);
      return 200 + (int)(triangles / 2);
    case INTEGRATING:
      if (s->triangle + 1 == triangles) s->stage = SOLVING;
      return 1 + 3 * panels_integrate(&s->panels, s->triangle++);
    default:
      if (!potential_step(&s->potential, &s->panels)) return 12;
      if (s->divisions == s->coarser)
        take_coarse_pass(s);
      else
        take_pass(s);
      return 12;
  }
}
