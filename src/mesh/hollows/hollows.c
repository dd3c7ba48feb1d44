#include "mesh/hollows/hollows.h"

#include "mesh/hollows/stages.h"
#include "mesh/partition/faces.h"

/* A direction is looked at if it encloses this share of the solid's volume. */
#define PROMISING 5e-3

typedef struct chart {
  const partition *p;
  const uint32_t *labels;
  groups sides; /* by the label of their own cell, where the other cell's differs */
  convex_store store;
  dvec3 shift;
  const mesh *exact;
} chart;

static uint32_t label_across(const chart *c, uint32_t side) {
  return c->labels[c->p->portals.at[side / 2].cells[1 - side % 2]];
}

static groups group_sides(const chart *c, uint32_t count) {
  const partition *p = c->p;
  uint32_t *keys = NEW(p->job, uint32_t, 2 * (size_t)p->portals.count);
  for (uint32_t side = 0; side < 2 * p->portals.count; side++) {
    uint32_t own = label_across(c, side ^ 1);
    keys[side] = own == label_across(c, side) ? NONE : own;
  }
  groups sides = group_by(p->job, keys, 2 * (size_t)p->portals.count, count + 1);
  job_free(p->job, keys);
  return sides;
}

/* The faces between two labels, wound away from the first. */
static convex_list faces_between(chart *c, uint32_t own, uint32_t other) {
  index_list sides = {0};
  for (uint32_t i = c->sides.starts[own]; i < c->sides.starts[own + 1]; i++) {
    if (label_across(c, c->sides.items[i]) == other) APPEND(c->p->job, sides) = c->sides.items[i];
  }
  convex_list faces = sides.count > 0 ? faces_of(c->p, &sides, &c->store) : (convex_list){0};
  job_free(c->p->job, sides.at);
  return faces;
}

/* All round a label. The sea's is turned to face the sea. */
static mesh surface_of(chart *c, uint32_t label) {
  index_list sides = {0};
  for (uint32_t i = c->sides.starts[label]; i < c->sides.starts[label + 1]; i++)
    APPEND(c->p->job, sides) = c->sides.items[i] ^ (label == SEA);
  convex_list faces = faces_of(c->p, &sides, &c->store);
  mesh m = mesh_of_faces(&c->store, faces, c->shift);
  job_free(c->p->job, faces.at);
  job_free(c->p->job, sides.at);
  return m;
}

static plimsoll_hollow hollow_of(chart *c, uint32_t label, uint32_t count) {
  mesh space = surface_of(c, label), lids = {0};
  rim_list rims = {0};
  for (uint32_t other = SEA; other <= count; other++) {
    convex_list faces = faces_between(c, label, other);
    if (faces.count == 0) continue;
    if (other == SEA) lids = mesh_of_faces(&c->store, faces, c->shift);
    add_rims(c->p, c->labels, &c->store, faces, other, c->shift, c->exact, &rims);
    job_free(c->p->job, faces.at);
  }
  double volume = mesh_mass_properties(view_of(&space)).volume;
  return (plimsoll_hollow){.space = view_of(&space),
                           .volume = volume,
                           .lids = view_of(&lids),
                           .rims = rims.at,
                           .rim_count = rims.count};
}

static uint32_t *label_cells(partition *p, const enclosure enclosed[6], unsigned seeds) {
  bool *plugged = NEW(p->job, bool, p->portals.count);
  for (int direction = UP; direction <= DOWN; direction++) {
    const double *levels = enclosed[direction].levels;
    for (int i = 0; i < LEVELS && seeds >> direction & 1; i++) {
      if (i == 0 || levels[i] != levels[i - 1])
        plug_leaks(p, (plane){direction_of(direction), levels[i]}, plugged);
    }
  }
  uint32_t *labels = cut_lids(p, seeds, plugged);
  job_free(p->job, plugged);
  return cut_along_walls(p, labels);
}

static hollows chart_hollows(const partition *p, const uint32_t *labels, uint32_t count,
                             dvec3 shift, const mesh *exact) {
  chart c = {.p = p,
             .labels = labels,
             .store = {.job = p->job, .slack = p->store.slack},
             .shift = shift,
             .exact = exact};
  c.sides = group_sides(&c, count);
  hollows out = {.envelope = surface_of(&c, SEA)};
  for (uint32_t label = 1; label <= count; label++) {
    c.store.points.count = 0;
    plimsoll_hollow made = hollow_of(&c, label, count);
    APPEND(p->job, out.list) = made;
  }
  groups_free(p->job, c.sides);
  job_free(p->job, c.store.points.at);
  return out;
}

static bool all_closed(const hollows *found) {
  bool closed = mesh_is_closed(view_of(&found->envelope));
  for (uint32_t i = 0; i < found->list.count; i++)
    closed &= mesh_is_closed(found->list.at[i].space);
  return closed;
}

double most_enclosed(job *j, const mesh *m) {
  enclosure enclosed[6];
  survey_enclosures(j, m, enclosed);
  double most = 0;
  for (int d = 0; d < 6; d++) most = greater(most, enclosed[d].volume);
  return most;
}

hollows find_hollows(job *j, const mesh *shells, const mesh *exact, plimsoll_repairs *done) {
  mass_properties solid = mesh_mass_properties(view_of(shells));
  dvec3 middle = dscale(dadd(solid.low, solid.high), 0.5);
  mesh m = mesh_copy(j, shells);
  for (uint32_t v = 0; v < m.points.count; v++) m.points.at[v] = dsub(m.points.at[v], middle);
  enclosure enclosed[6];
  survey_enclosures(j, &m, enclosed);
  unsigned seeds = 0;
  for (int d = 0; d < 6; d++)
    seeds |= (unsigned)(enclosed[d].volume > PROMISING * solid.volume) << d;

  if (done->cavities > 0) seeds |= 1u << UP;

  hollows out = {0};
  if (seeds) {
    uint32_t caulked = caulk(j, &m);
    partition p = partition_of(j, &m);
    uint32_t *labels = label_cells(&p, enclosed, seeds);
    compartments found = divide_hollows(&p, labels, solid.volume);
    if (found.count > 0 || found.bubbles)
      out = chart_hollows(&p, labels, found.count, middle, exact);
    if (out.envelope.triangles.count > 0 && !all_closed(&out)) {
      done->untraced = found.count + found.bubbles;
      out = (hollows){0};
    }
    done->caulked = out.list.count > 0 ? caulked : 0;
    done->dents = found.dents;
    done->lumped = found.lumped;
    job_free(j, labels);
    partition_free(&p);
  }
  mesh_free(j, &m);
  return out;
}
