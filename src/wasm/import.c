/* The import module: one instance reads one file and is then thrown away, which is the only way to
 * give wasm memory back. All of it is private to web/sim/import. */
#include <stdlib.h>

#include "mesh/fit.h"
#include "mesh/repair.h"
#include "mesh/skin.h"
#include "wasm/export.h"

/* Throws, in JavaScript. */
IMPORT(fail) void host_fail(const char *kind, uint32_t line, double value, const char *text);
IMPORT(progress) void host_progress(double fraction);

typedef struct importer {
  job job;
  model model;
  mesh solid;
  mass_properties mass;
  draft_table drafts;
  mesh hull;
  skin skin;
} importer;

static void abandon(job *j) {
  host_fail(j->problem.kind, j->problem.line, j->problem.value, j->problem.text);
}

PRIVATE(create) importer *create(double budget) {
  importer *im = calloc(1, sizeof *im);
  if (im) im->job = (job){.abandon = abandon, .progress = host_progress, .budget = (size_t)budget};
  return im;
}

PRIVATE(alloc) void *allocate(importer *im, size_t count, size_t size) {
  return job_resize(&im->job, NULL, count, size);
}

PRIVATE(read_obj) void take_obj(importer *im, uint8_t *bytes, size_t size) {
  read_obj(&im->job, bytes, size, &im->model);
  job_free(&im->job, bytes);
}

/* The arrays that the host reads and writes, in the order of ARRAYS in web/sim/import/module.js. */
#define ARRAYS(X)             \
  X(0, model.mesh.points);    \
  X(1, model.mesh.triangles); \
  X(2, model.colors);         \
  X(3, model.texcoords);      \
  X(4, model.textured);       \
  X(5, model.runs);           \
  X(6, model.names);          \
  X(7, solid.points);         \
  X(8, solid.triangles);      \
  X(9, hull.points);          \
  X(10, hull.triangles);      \
  X(11, skin.vertices);       \
  X(12, skin.triangles)

PRIVATE(address) void *address_of(importer *im, int array) {
#define ADDRESS(number, list) \
  if (array == (number)) return im->list.at
  ARRAYS(ADDRESS);
  return NULL;
}

PRIVATE(count) uint32_t count_of(const importer *im, int array) {
#define COUNT(number, list) \
  if (array == (number)) return im->list.count
  ARRAYS(COUNT);
  return 0;
}

PRIVATE(resize) void resize(importer *im, int array, uint32_t count) {
#define RESIZE(number, list)                                                     \
  if (array == (number)) {                                                       \
    im->list.at = job_resize(&im->job, im->list.at, count, sizeof *im->list.at); \
    im->list.count = im->list.capacity = count;                                  \
  }
  ARRAYS(RESIZE);
}

/* Takes the model to mesh axes. A `length` of 0 leaves the size to `factor`. */
PRIVATE(transform) void transform(importer *im, double factor, bool z_up, double length) {
  mesh *m = &im->model.mesh;
  dvec3 low, high;
  mesh_bounds(view_of(m), &low, &high);
  dvec3 sides = dsub(high, low);
  double longest = greater(sides.x, greater(sides.y, sides.z));
  if (longest == 0) job_fail(&im->job, (problem){.kind = "flat"});
  if (length > 0) factor = length / longest;
  double size = longest * factor;
  if (!(size > 1e-6 && size < 1e7)) job_fail(&im->job, (problem){.kind = "size", .value = size});
  for (uint32_t v = 0; v < m->points.count; v++) {
    dvec3 p = dscale(m->points.at[v], factor);
    m->points.at[v] = z_up ? dvec(p.x, p.z, 0 - p.y) : p;
  }
}

PRIVATE(repair) const mass_properties *make_solid(importer *im) {
  im->solid = mesh_copy(&im->job, &im->model.mesh);
  repair(&im->job, &im->solid);
  im->mass = mesh_mass_properties(view_of(&im->solid));
  im->drafts = measure_drafts(view_of(&im->solid), &im->mass);
  return &im->mass;
}

/* Fits the hull that the host has written, and returns its error. */
PRIVATE(fit_hull) double fit(importer *im) {
  mesh_compact(&im->job, &im->hull);
  return fit_hull(&im->job, &im->hull, &im->mass, &im->drafts);
}

PRIVATE(make_skin) void dress(importer *im) {
  im->skin = make_skin(&im->job, &im->model, im->mass.centroid);
}
