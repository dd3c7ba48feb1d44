#include "mesh/simplify/simplify.h"

#include "mesh/hollows/hollows.h"
#include "mesh/simplify/fit.h"

enum {
  DEFAULT_TRIANGLES = 1000,
  /* Thin walls may raise the budget to this. */
  MOST_FOR_WALLS = 3000,
  /* The simplifier's time goes with its input, so it gets no more than this many times its output.
   */
  MARGIN = 32
};
/* The worst error that a default hull may have. */
#define ACCURACY 0.008
/* A mean thickness, as a share of the diagonal. */
#define THIN 0.05
/* As a share of its volume. A thin shape that holds less, such as a statue, has no walls to keep.
 */
#define LITTLE_AIR 0.25
/* From one budget of triangles to the next. */
#define GROWTH 1.4142135623730951

typedef struct search {
  job *job;
  const mesh *solid;
  const mass_properties *mass;
  draft_table drafts;
  mesh thinned;    /* the solid, as the simplifier is given it */
  uint32_t serves; /* the most triangles that it is fine enough for */
} search;

/* Simplifying folds a thin part flat, which leaves its triangles back to back. They hold nothing.
 */
static void drop_folds(job *j, mesh *m) {
  /* For each point, a stack of the unpaired triangles whose lowest corner it is. */
  uint32_t *top = job_indices(j, m->points.count), *below = NEW(j, uint32_t, m->triangles.count);
  uint8_t *folded = NEW(j, uint8_t, m->triangles.count);
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    triangle back = rotated(flipped(m->triangles.at[t]));
    uint32_t *link = &top[back.v[0]];
    for (; *link != NONE; link = &below[*link]) {
      triangle other = rotated(m->triangles.at[*link]);
      if (other.v[1] == back.v[1] && other.v[2] == back.v[2]) break;
    }
    if (*link != NONE) {
      folded[t] = folded[*link] = 1;
      *link = below[*link];
    } else {
      below[t] = top[back.v[0]];
      top[back.v[0]] = t;
    }
  }
  uint32_t kept = 0;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    if (!folded[t]) m->triangles.at[kept++] = m->triangles.at[t];
  }
  m->triangles.count = kept;
  job_free(j, top);
  job_free(j, below);
  job_free(j, folded);
}

static void call_simplifier(const search *s, mesh *m, uint32_t target, bool prune) {
  job *j = s->job;
  float *positions = NEW(j, float, 3 * (size_t)m->points.count);
  for (size_t i = 0; i < 3 * (size_t)m->points.count; i++)
    positions[i] = (float)(m->points.at[i / 3].raw[i % 3] - s->mass->centroid.raw[i % 3]);
  const plimsoll_simplification task = {
      .positions = positions,
      .indices = (uint32_t *)m->triangles.at,
      .vertex_count = m->points.count,
      .triangle_count = m->triangles.count,
      .target = target < m->triangles.count ? target : m->triangles.count,
      .prune = prune};
  m->triangles.count = j->host.simplify(j->host.context, &task);
  job_free(j, positions);
}

static mesh simplified(search *s, uint32_t triangles, bool prune) {
  job *j = s->job;
  if (triangles > s->serves) {
    s->serves = 2 * (triangles > DEFAULT_TRIANGLES ? triangles : DEFAULT_TRIANGLES);
    mesh_free(j, &s->thinned);
    s->thinned = mesh_copy(j, s->solid);
    thin_mesh(j, &s->thinned, s->mass->area,
              (uint32_t)lesser((double)MARGIN * s->serves, UINT32_MAX));
  }
  mesh m = mesh_copy(j, &s->thinned);
  if (j->host.simplify) call_simplifier(s, &m, triangles, prune);
  drop_folds(j, &m);
  mesh_compact(j, &m);
  return m;
}

static fitted fit(const search *s, mesh hull) {
  double error = fit_hull(s->job, &hull, s->mass, &s->drafts);
  return (fitted){hull, error};
}

static double spread_of(const mass_properties *m) {
  return (m->inertia[0][0] + m->inertia[1][1] + m->inertia[2][2]) / m->volume;
}

/* Both sides of a thin wall can cut a corner with no change in its volume, and then hold less air.
 * The air goes as the cube of the walls' distance from the centroid, and their spread as its
 * square. */
static bool keeps_its_walls(const search *s, const mesh *hull) {
  const mass_properties *solid = s->mass;
  if (2 * solid->volume / solid->area > THIN * dnorm(dsub(solid->high, solid->low))) return true;
  mass_properties own = mesh_mass_properties(view_of(hull));
  return 1.5 * fabs(spread_of(&own) / spread_of(solid) - 1) <= ACCURACY ||
         most_enclosed(s->job, hull) < LITTLE_AIR * solid->volume;
}

/* The first of a rising series of budgets that is accurate enough, or else the solid itself. */
static fitted least_accurate_enough(search *s) {
  for (uint32_t budget = DEFAULT_TRIANGLES; budget < s->solid->triangles.count;
       budget = (uint32_t)(budget * GROWTH)) {
    fitted tried = fit(s, simplified(s, budget, false));
    bool fine = budget * GROWTH > MOST_FOR_WALLS;
    if (tried.error <= ACCURACY && (fine || keeps_its_walls(s, &tried.hull))) return tried;
    mesh_free(s->job, &tried.hull);
  }
  return (fitted){*s->solid, 0};
}

static mesh bounding_box(const search *s) {
  static const uint32_t FACES[12][3] = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6},
                                        {0, 1, 5}, {0, 5, 4}, {2, 6, 7}, {2, 7, 3},
                                        {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
  double corners[24];
  for (int i = 0; i < 24; i++)
    corners[i] = (i / 3 >> i % 3 & 1 ? s->mass->high : s->mass->low).raw[i % 3];
  mesh box = mesh_from(s->job, (plimsoll_surface){corners, (const uint32_t *)FACES, 8, 12});
  mesh_compact(s->job, &box);
  return box;
}

/* Many parts or handles can stop the simplifier short. Then small parts go, and at last the shape.
 */
static fitted best_within(search *s, uint32_t limit) {
  if (!s->job->host.simplify)
    job_fail(s->job, (problem){.kind = FAULT_NO_SIMPLIFIER, .value = limit});
  fitted box = fit(s, bounding_box(s));
  for (int prune = 0; prune < 2; prune++) {
    mesh surface = simplified(s, limit, prune);
    if (surface.triangles.count > limit) continue;
    fitted tried = fit(s, surface);
    if (tried.error < box.error || tried.error <= ACCURACY) return tried;
  }
  return box;
}

bool needs_simplifying(const mesh *solid, uint32_t limit) {
  return solid->triangles.count > (limit ? limit : DEFAULT_TRIANGLES);
}

fitted simplify_solid(job *j, const mesh *solid, const mass_properties *mass, uint32_t limit) {
  if (!needs_simplifying(solid, limit)) return (fitted){*solid, 0};
  search s = {
      .job = j, .solid = solid, .mass = mass, .drafts = measure_drafts(view_of(solid), mass)};
  fitted best = limit ? best_within(&s, limit) : least_accurate_enough(&s);
  mesh_free(j, &s.thinned);
  return best;
}
