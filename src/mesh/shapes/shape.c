/* The built-in shapes: their exact mass properties, and hulls that displace as much. */
#include <stdlib.h>

#include "mesh/axes.h"
#include "mesh/shapes/facets.h"
#include "mesh/skin.h"
#include "mesh/weld.h"

enum { MOST_TRIANGLES = 50000, DRAWN_TRIANGLES = 4000, MOST_OUTLINE = 256 };
/* The cosine of an edge that is no edge. */
#define FLAT 0.9999f

struct plimsoll_shape {
  job job;
  plimsoll_shape_def def;
  dvec3 size;     /* the definition's, in metres */
  dvec3 *outline; /* in metres */
  mesh hull;
  mass_properties solid;
  skin skin;
};

/* A shape that is centred on the origin, before it is stood upright. */
typedef struct form {
  dvec3 sides;
  double volume, area;
  dvec3 spread; /* the mean squares of x, y and z over the solid */
  dvec3 round;  /* 1 on the axes along which flat facets fall short of it */
} form;

static form form_of(plimsoll_shape_kind kind, dvec3 size) {
  double x = size.x, y = size.y, z = size.z, radius = x, square = x * x;
  if (kind == PLIMSOLL_SHAPE_SPHERE) {
    return (form){dvec(2 * radius, 2 * radius, 2 * radius), 4.0 / 3 * PI * square * radius,
                  4 * PI * square, dvec(square / 5, square / 5, square / 5), dvec(1, 1, 1)};
  }
  if (kind == PLIMSOLL_SHAPE_CYLINDER) {
    return (form){dvec(2 * radius, y, 2 * radius), PI * square * y, 2 * PI * radius * (radius + y),
                  dvec(square / 4, y * y / 12, square / 4), dvec(1, 0, 1)};
  }
  return (form){size, x * y * z, 2 * (x * y + y * z + z * x),
                dvec(x * x / 12, y * y / 12, z * z / 12), dvec(0, 0, 0)};
}

static dvec3 axes_upright(plimsoll_axes axes, dvec3 p) {
  const basis to = basis_of(forward_vector(axes.forward), up_vector(axes.up));
  return in_basis(&to, p);
}

/* The level axis along which a shape is longer. An outline's length is always along its own X. */
static plimsoll_forward lengthwise(const plimsoll_shape_def *def) {
  const plimsoll_forward first = unturned_forward(def->axes.up);
  if (def->kind == PLIMSOLL_SHAPE_OUTLINE) return first;
  const basis to = basis_of(forward_vector(first), up_vector(def->axes.up));
  const dvec3 sides = in_basis(&to, form_of(def->kind, dload(def->size)).sides);
  if (fabs(sides.x) >= fabs(sides.z)) return first;
  return to.starboard.y != 0 ? PLIMSOLL_FORWARD_Y : PLIMSOLL_FORWARD_Z;
}

/* For amounts along each axis, which have no sign. */
static dvec3 reordered(plimsoll_axes axes, dvec3 v) {
  v = axes_upright(axes, v);
  return dvec(fabs(v.x), fabs(v.y), fabs(v.z));
}

static mass_properties mass_of(const form *f, plimsoll_axes axes) {
  dvec3 second = dscale(reordered(axes, f->spread), f->volume),
        half = dscale(reordered(axes, f->sides), 0.5);
  return (mass_properties){.volume = f->volume,
                           .area = f->area,
                           .inertia = {{second.y + second.z, 0, 0},
                                       {0, second.z + second.x, 0},
                                       {0, 0, second.x + second.y}},
                           .low = dscale(half, -1),
                           .high = half};
}

static mesh facets_of(plimsoll_shape *s, uint32_t triangles) {
  job *j = &s->job;
  const plimsoll_shape_def *def = &s->def;
  double length = def->axes.length > 0 ? def->axes.length : 1;
  mesh m = def->kind == PLIMSOLL_SHAPE_BOX      ? box_facets(j, s->size)
           : def->kind == PLIMSOLL_SHAPE_SPHERE ? sphere_facets(j, s->size.x, triangles)
           : def->kind == PLIMSOLL_SHAPE_CYLINDER
               ? cylinder_facets(j, s->size.x, s->size.y, triangles)
               : prism_facets(j, s->outline, def->outline_count, length);
  for (uint32_t v = 0; v < m.points.count; v++)
    m.points.at[v] = axes_upright(def->axes, m.points.at[v]);
  uint32_t *twins = find_twins(j, &m);
  merge_points(&m, twins);
  job_free(j, twins);
  mesh_compact(j, &m);
  return m;
}

/* Stretches the hull along its round axes until it holds the exact volume. */
static void swell(mesh *hull, dvec3 round, double volume) {
  double axes = round.x + round.y + round.z;
  if (axes == 0) return;
  /* The square or cube root of a ratio near 1, by Newton's method. */
  double ratio = volume / mesh_mass_properties(view_of(hull)).volume, stretch = 1;
  for (int i = 0; i < 12; i++)
    stretch = ((axes - 1) * stretch + ratio / (axes == 3 ? stretch * stretch : stretch)) / axes;
  for (uint32_t v = 0; v < hull->points.count; v++) {
    for (int i = 0; i < 3; i++) hull->points.at[v].raw[i] *= round.raw[i] > 0 ? stretch : 1;
  }
}

static void build_prism(void *shape) {
  plimsoll_shape *s = shape;
  const double *given = s->def.outline;
  s->outline = NEW(&s->job, dvec3, s->def.outline_count);
  for (size_t i = 0; i < s->def.outline_count; i++)
    s->outline[i] = dscale(dvec(0, given[2 * i + 1], given[2 * i]), s->def.axes.unit);
  s->hull = facets_of(s, 0);
  s->solid = mesh_mass_properties(view_of(&s->hull));
}

static void build_form(void *shape) {
  plimsoll_shape *s = shape;
  const plimsoll_shape_def *def = &s->def;
  dvec3 sides = form_of(def->kind, dload(def->size)).sides;
  s->size =
      dscale(dload(def->size), axes_factor(def->axes, greater(sides.x, greater(sides.y, sides.z))));
  const form f = form_of(def->kind, s->size);
  s->hull = facets_of(s, def->triangles < MOST_TRIANGLES ? def->triangles : MOST_TRIANGLES);
  swell(&s->hull, reordered(def->axes, f.round), f.volume);
  s->solid = mass_of(&f, def->axes);
}

plimsoll_shape_def plimsoll_default_shape_def(void) {
  return (plimsoll_shape_def){.size = {1, 1, 1}, .axes = {.unit = 1}, .triangles = 1000};
}

static bool size_is_valid(const plimsoll_shape_def *def) {
  const double *size = def->size;
  switch (def->kind) {
    case PLIMSOLL_SHAPE_BOX:
      return is_positive(size[0]) && is_positive(size[1]) && is_positive(size[2]);
    case PLIMSOLL_SHAPE_SPHERE:
      return is_positive(size[0]);
    case PLIMSOLL_SHAPE_CYLINDER:
      return is_positive(size[0]) && is_positive(size[1]);
    case PLIMSOLL_SHAPE_OUTLINE:
      return def->outline && def->outline_count >= 3 && def->outline_count <= MOST_OUTLINE &&
             all_finite(def->outline, 2 * (size_t)def->outline_count);
  }
  return false;
}

plimsoll_shape *plimsoll_shape_create(const plimsoll_shape_def *def) {
  if (!def || !size_is_valid(def) || !axes_are_valid(def->axes) || def->triangles < 12) return NULL;
  plimsoll_shape *s = calloc(1, sizeof *s);
  if (!s) return NULL;
  s->def = *def;
  if (def->axes.forward == PLIMSOLL_FORWARD_AUTO) s->def.axes.forward = lengthwise(def);
  s->job.budget = SIZE_MAX / 2;
  plimsoll_status status =
      job_attempt(&s->job, def->kind == PLIMSOLL_SHAPE_OUTLINE ? build_prism : build_form, s);
  if (status == PLIMSOLL_OK && is_positive(s->solid.volume)) return s;
  plimsoll_shape_destroy(s);
  return NULL;
}

void plimsoll_shape_destroy(plimsoll_shape *shape) {
  if (shape) job_end(&shape->job);
  free(shape);
}

plimsoll_forward plimsoll_shape_forward(const plimsoll_shape *shape) {
  return shape ? shape->def.axes.forward : PLIMSOLL_FORWARD_X;
}

plimsoll_hull_def plimsoll_shape_hull(const plimsoll_shape *shape) {
  if (!shape) return (plimsoll_hull_def){0};
  return (plimsoll_hull_def){.surface = view_of(&shape->hull), .solid = solid_of(&shape->solid)};
}

static void dress(void *shape) {
  plimsoll_shape *s = shape;
  model m = {.mesh = facets_of(s, DRAWN_TRIANGLES)};
  s->skin = make_skin(&s->job, &m, s->solid.centroid,
                      s->def.kind == PLIMSOLL_SHAPE_OUTLINE ? FLAT : GENTLE_EDGE);
  mesh_free(&s->job, &m.mesh);
}

plimsoll_status plimsoll_draw_shape(plimsoll_shape *shape, plimsoll_skin *drawn) {
  if (!shape || !drawn) return PLIMSOLL_INVALID_ARGUMENT;
  plimsoll_status status =
      shape->skin.triangles.count ? PLIMSOLL_OK : job_attempt(&shape->job, dress, shape);
  *drawn = skin_view(&shape->skin);
  return status;
}
