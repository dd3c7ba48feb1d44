/* The import module: one instance reads one file and is then thrown away, which is the only way to
 * give wasm memory back. All of it is private to web/sim/import. */
#include <stdlib.h>

#include "mesh/hollows/pockets.h"
#include "mesh/repair/repair.h"
#include "mesh/simplify/fit.h"
#include "mesh/skin.h"
#include "wasm/export.h"

/* Throws, in JavaScript. */
IMPORT(fail) void host_fail(const char *kind, uint32_t line, double value, const char *text);
IMPORT(progress) void host_progress(double fraction);

typedef struct findings {
  mass_properties mass;
  repairs repairs;
} findings;

typedef struct importer {
  job job;
  model model;
  mesh solid, patches;
  findings found;
  draft_table drafts;
  mesh hull;
  index_list pockets;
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

PRIVATE(read) file_format take_file(importer *im, uint8_t *bytes, size_t size) {
  file_format format = read_model(&im->job, bytes, size, &im->model);
  job_free(&im->job, bytes);
  return format;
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
  X(12, skin.triangles);      \
  X(13, patches.points);      \
  X(14, patches.triangles);   \
  X(15, pockets)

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

PRIVATE(triangle_limit) uint32_t triangle_limit(void) { return MAX_TRIANGLES; }

PRIVATE(place) void place(importer *im, double factor, bool z_up, double length) {
  place_model(&im->job, &im->model, factor, z_up, length);
}

/* Unless the model is to be drawn, its triangles are used up. */
PRIVATE(repair) const findings *make_solid(importer *im, bool drawn) {
  im->solid = drawn ? mesh_copy(&im->job, &im->model.mesh) : im->model.mesh;
  if (!drawn) im->model.mesh = (mesh){0};
  im->found.repairs = repair(&im->job, &im->solid, &im->patches);
  im->found.mass = mesh_mass_properties(view_of(&im->solid));
  if (!(im->found.mass.volume > 0)) job_fail(&im->job, (problem){.kind = "flat"});
  im->drafts = measure_drafts(view_of(&im->solid), &im->found.mass);
  return &im->found;
}

/* Makes the hull a thinned copy of the solid. */
PRIVATE(thin) void thin(importer *im, uint32_t triangles) {
  mesh_free(&im->job, &im->hull);
  im->hull = mesh_copy(&im->job, &im->solid);
  thin_mesh(&im->job, &im->hull, im->found.mass.area, triangles);
}

/* Fits the hull that the host has written, and returns its error. */
PRIVATE(fit_hull) double fit(importer *im) {
  mesh_compact(&im->job, &im->hull);
  return fit_hull(&im->job, &im->hull, &im->found.mass, &im->drafts);
}

/* Labels the triangles of the hull that the host has written. */
PRIVATE(find_pockets) void label_pockets(importer *im, int axis) {
  uint32_t count = im->hull.triangles.count;
  job_free(&im->job, im->pockets.at);
  im->pockets = (index_list){find_pockets(&im->job, &im->hull, axis), count, count};
}

PRIVATE(make_skin) void dress(importer *im) {
  im->skin = make_skin(&im->job, &im->model, im->found.mass.centroid);
}
