#include "hydrostatics/still.h"

enum { MAX_STEPS = 60 };

/* Places the hull, and returns where its centroid is. */
static dvec3 place(plimsoll_hull *hull, mat3s turn, dvec3 center) {
  vec3s centroid = glms_mat3_mulv(turn, to_floats(dsub(hull->solid.centroid, center)));
  hull_place(hull, turn, centroid, hull->placed);
  return to_doubles(centroid);
}

/* The hull, less its flooded spaces. The waterplane's moments are sums round the waterline. */
static flotation cut(plimsoll_hull *hull, mat3s turn, const loading *weight, double level) {
  flotation f = {.level = level};
  dvec3 moment = {0};
  double x = 0, z = 0;
  const density_steps one = {1, {{0, 1}}};
  const density_steps *fluids = weight->fluids && weight->fluids->count > 0 ? weight->fluids : &one;
  for (int n = 0; n < fluids->count * (1 + weight->flooded_count); n++) {
    const int part = n / fluids->count - 1, step = n % fluids->count;
    plimsoll_hull *solid = part < 0 ? hull : weight->flooded[part];
    const double sign = (part < 0 ? 1 : -1) * fluids->steps[step].share;
    const float top = (float)(level - fluids->steps[step].depth);
    displacement whole = {solid->solid.volume, place(solid, turn, weight->center)};
    wetted *surface = &solid->wetted;
    for (uint32_t g = 0; g < solid->groups; g++) {
      wetted_set_group(surface, g, solid->placed[g], top - solid->placed[g].y, (vec3x4){0});
    }
    wetted_clip(surface, solid->indices, solid->triangle_count);
    displacement under = wetted_displacement(surface, whole);
    if (n == 0) f.under.center = under.center;
    f.under.volume += sign * under.volume;
    moment = dadd(moment, dscale(under.center, sign * under.volume));
    for (uint32_t i = surface->waterline; i < surface->vertex_count; i += 2) {
      double ax = surface->vertices[i].place[0], az = surface->vertices[i].place[2];
      double bx = surface->vertices[i + 1].place[0], bz = surface->vertices[i + 1].place[2];
      double area = sign * (ax * bz - az * bx) / 2;
      f.area += area;
      x += area * (ax + bx) / 3;
      z += area * (az + bz) / 3;
      f.xx += area * (ax * ax + ax * bx + bx * bx) / 6;
      f.zz += area * (az * az + az * bz + bz * bz) / 6;
      f.xz += area * ((ax + bx) * (az + bz) + ax * az + bx * bz) / 12;
    }
  }
  if (f.under.volume > 0) f.under.center = dscale(moment, 1 / f.under.volume);
  if (f.area > 0) {
    f.x = x / f.area;
    f.z = z / f.area;
    f.xx -= x * x / f.area;
    f.xz -= x * z / f.area;
    f.zz -= z * z / f.area;
  }
  return f;
}

flotation hull_cut(plimsoll_hull *hull, versors rotation, dvec3 center, double level) {
  return cut(hull, glms_quat_mat3(rotation), &(loading){.center = center}, level);
}

span hull_extent(plimsoll_hull *hull, versors rotation, dvec3 center) {
  place(hull, glms_quat_mat3(rotation), center);
  return span_of(hull->placed, hull->groups);
}

flotation hull_immerse(plimsoll_hull *hull, versors rotation, const loading *weight, double level) {
  const span extent = hull_extent(hull, rotation, weight->center);
  flotation f = cut(hull, glms_quat_mat3(rotation), weight, level);
  f.bottom = extent.low;
  f.top = extent.high;
  return f;
}

/* Newton's method on the level. Where a step leaves the bracket, as it does between parts that lie
 * one above another, it takes false position and bisection in turn. */
flotation hull_float_near(plimsoll_hull *hull, versors rotation, const loading *weight,
                          double level) {
  mat3s turn = glms_quat_mat3(rotation);
  const span extent = hull_extent(hull, rotation, weight->center);
  double capacity = hull_capacity(hull, weight), low = extent.low, high = extent.high;
  double lacking = weight->volume, spare = capacity - weight->volume;
  bool under = weight->volume >= capacity;
  if (under || !(level > low && level < high))
    level = low + (high - low) * (under ? 1.001 : weight->volume / capacity);
  for (int steps = 1, misses = 0;; steps++) {
    flotation f = cut(hull, turn, weight, level);
    double excess = f.under.volume - weight->volume;
    *(excess > 0 ? &high : &low) = level;
    *(excess > 0 ? &spare : &lacking) = fabs(excess);
    double next = level - excess / f.area;
    if (under || excess == 0 || lesser(fabs(next - level), high - low) < 1e-7 * hull->radius ||
        steps == MAX_STEPS) {
      f.bottom = extent.low;
      f.top = extent.high;
      return f;
    }
    level = next > low && next < high
                ? next
                : low + (high - low) * (misses++ % 2 ? 0.5 : lacking / (lacking + spare));
  }
}

flotation hull_float(plimsoll_hull *hull, versors rotation, const loading *weight) {
  return hull_float_near(hull, rotation, weight, NAN);
}
