/* The nearest surface along a ray: a body's, the water's or the bed's. */
#include "world/world.h"

/* The water is looked for in steps of at least this share of the waves' reach, and of the way that
 * has been gone. A crest that the ray only clips may be missed. */
#define LEAST_STEP 0.02
#define LEAST_GROWTH 0.002
/* No surface is taken to be steeper than this, and nothing is looked for beyond so many metres. */
#define STEEPEST 1.0
#define FURTHEST 1e5
enum { HALVINGS = 40 };

typedef struct ray {
  dvec3 origin, direction;
  double distance; /* of the nearest hit so far */
  dvec3 normal;
} ray;

static dvec3 point_at(const ray *r, double distance) {
  return dadd(r->origin, dscale(r->direction, distance));
}

static bool meets_box(const ray *r, const tree_node *node) {
  double near = 0, far = r->distance;
  for (int i = 0; i < 3; i++) {
    const double low = node->low[i] - r->origin.raw[i], high = node->high[i] - r->origin.raw[i];
    const double along = r->direction.raw[i];
    if (along == 0 && (low > 0 || high < 0)) return false;
    if (along == 0) continue;
    near = greater(near, lesser(low / along, high / along));
    far = lesser(far, greater(low / along, high / along));
  }
  return near <= far * (1 + 1e-9);
}

/* Moller and Trumbore's test, on the outside of each triangle. */
// NOLINTNEXTLINE(misc-no-recursion)
static void meet_triangles(ray *r, const plimsoll_hull *hull, const tree_node *node) {
  if (!meets_box(r, node)) return;
  if (node->second) {
    meet_triangles(r, hull, node + 1);
    meet_triangles(r, hull, node + node->second);
    return;
  }
  const uint32_t corner = 3 * node->item;
  const dvec3 normal = hull_normal(hull, node->item);
  const dvec3 from = dsub(r->origin, hull_point(hull, hull->indices[corner]));
  const dvec3 moment = dcross(from, r->direction);
  const double facing = -ddot(normal, r->direction), distance = ddot(from, normal) / facing;
  const double u = -ddot(hull_edge(hull, corner + 2), moment) / facing,
               v = -ddot(hull_edge(hull, corner), moment) / facing;
  if (facing > 0 && lesser(lesser(u, v), 1 - u - v) > -1e-9 && distance >= 0 &&
      distance < r->distance)
    r->distance = distance, r->normal = dunit(normal);
}

static bool meet_body(ray *r, const rigid_body *b) {
  const dvec3 from = dsub(r->origin, b->position);
  if (dnorm(dcross(from, r->direction)) > 1.001 * b->radius) return false;
  const versors back = glms_quat_conjugate(b->rotation);
  ray own = {dscale(dadd(rotated_by(back, from), to_doubles(b->center)), 1 / b->scale),
             rotated_by(back, r->direction), r->distance / b->scale, dvec(0, 0, 0)};
  meet_triangles(&own, b->hull, b->hull->tree);
  if (dnorm(own.normal) == 0) return false;
  r->distance = own.distance * b->scale;
  r->normal = rotated_by(b->rotation, own.normal);
  return true;
}

typedef double height_field(plimsoll_world *world, dvec3 at);

static double water_height(plimsoll_world *world, dvec3 at) {
  double height = 0;
  plimsoll_sea_heights(world->sea, world_time(world), (double[]){at.x, at.z}, 1, &height);
  return height;
}

static double bed_height(plimsoll_world *world, dvec3 at) {
  return -plimsoll_sea_depth(world->sea, at.x, at.z);
}

static double clearance(plimsoll_world *world, height_field *height, const ray *r, double along) {
  const dvec3 at = point_at(r, along);
  return at.y - height(world, at);
}

/* Steps along the ray from `near` to `far` until it has crossed a surface, and then halves. */
static bool meet_field(plimsoll_world *world, height_field *height, ray *r, double near, double far,
                       double least) {
  const dvec3 way = r->direction;
  const double closing = fabs(way.y) + STEEPEST * sqrt(way.x * way.x + way.z * way.z);
  far = lesser(lesser(far, r->distance), FURTHEST);
  double gap = clearance(world, height, r, near), next = near;
  const bool above = gap >= 0;
  while ((gap >= 0) == above) {
    if (!(next < far) || isinf(gap)) return false;
    near = next;
    next = lesser(far, near + greater(fabs(gap) / closing, least + LEAST_GROWTH * near));
    gap = clearance(world, height, r, next);
  }
  for (int i = 0; i < HALVINGS; i++) {
    const double middle = (near + next) / 2;
    *((clearance(world, height, r, middle) >= 0) == above ? &near : &next) = middle;
  }
  r->distance = (near + next) / 2;
  return true;
}

static bool meet_bed(plimsoll_world *world, ray *r) {
  const double nudge = 1e-3;
  if (!meet_field(world, bed_height, r, 0, INFINITY, nudge)) return false;
  const dvec3 at = point_at(r, r->distance);
  const double height = bed_height(world, at);
  r->normal = dunit(dvec(height - bed_height(world, dadd(at, dvec(nudge, 0, 0))), nudge, 0));
  return true;
}

static bool is_in_basin(const surroundings *around, dvec3 at) {
  if (!in_tank(around)) return at.x <= around->site->wall;
  return (fabs(at.x) <= around->basin.half[0] * (1 + 1e-9) &&
          fabs(at.z) <= around->basin.half[1] * (1 + 1e-9));
}

/* How far it is to a plane across an axis, if that is nearer than anything so far. */
static bool reach_plane(const ray *r, int axis, double at, double *distance) {
  *distance = (at - r->origin.raw[axis]) / r->direction.raw[axis];
  return *distance >= 0 && *distance < r->distance;
}

static bool meet_table(const sea_basin *basin, ray *r) {
  double distance;
  if (basin->table == 0 || !reach_plane(r, 1, basin->rim, &distance)) return false;
  const dvec3 at = point_at(r, distance);
  if (fabs(at.x + basin->half[0] + basin->table / 2) > basin->table / 2 ||
      fabs(at.z) > basin->half[1])
    return false;
  r->distance = distance;
  r->normal = daxis(1);
  return true;
}

/* From the sea's side of a wall, or from inside a tank and under its rim. */
static bool meet_walls(const plimsoll_world *world, ray *r) {
  bool met = meet_table(&world->around.basin, r);
  double distance;
  if (r->direction.x > 0 && reach_plane(r, 0, world->around.site->wall, &distance)) {
    r->distance = distance;
    r->normal = dvec(-1, 0, 0);
    return true;
  }
  for (int axis = 0; axis < 3 && in_tank(&world->around); axis += 2) {
    const double along = r->direction.raw[axis];
    if (!reach_plane(r, axis, copysign(world->around.basin.half[axis / 2], along), &distance))
      continue;
    const dvec3 at = point_at(r, distance);
    if (!is_in_basin(&world->around, at) || at.y > world->tank.rim) continue;
    r->distance = distance;
    r->normal = dscale(daxis(axis), along > 0 ? -1 : 1);
    met = true;
  }
  return met;
}

static bool meet_water(plimsoll_world *world, ray *r) {
  const double reach = sea_reach(world->sea) + wakes_whole(world->around.wakes).reach + 1e-6;
  const double y = r->origin.y - world->around.basin.level, rise = r->direction.y;
  if (rise == 0 && fabs(y) > reach) return false;
  const double middle = rise == 0 ? 0 : -y / rise, half = reach / fabs(rise);
  ray found = *r;
  if (!meet_field(world, water_height, &found, greater(0, middle - half), middle + half,
                  LEAST_STEP * reach))
    return false;
  const dvec3 at = point_at(r, found.distance);
  if (!is_in_basin(&world->around, at)) return false;
  plimsoll_sample surface;
  plimsoll_sea_sample(world->sea, world_time(world), at.x, at.z, &surface);
  r->distance = found.distance;
  r->normal = dload(surface.normal);
  return true;
}

plimsoll_status plimsoll_world_raycast(plimsoll_world *world, const plimsoll_ray *given,
                                       plimsoll_hit *hit) {
  if (!world || !given || !hit || !all_finite(given->origin, 3) ||
      !is_positive(dnorm(dload(given->direction))))
    return PLIMSOLL_INVALID_ARGUMENT;
  ray r = {dload(given->origin), dunit(dload(given->direction)), INFINITY, dvec(0, 0, 0)};
  *hit = (plimsoll_hit){0};
  EACH_BODY (&world->slots, b) {
    if (!meet_body(&r, &b->state)) continue;
    hit->kind = PLIMSOLL_HIT_BODY;
    hit->body = slots_id(&world->slots, at_b);
  }
  const bool wall = meet_walls(world, &r);
  if (meet_bed(world, &r) || wall) *hit = (plimsoll_hit){.kind = PLIMSOLL_HIT_BED};
  if (meet_water(world, &r)) *hit = (plimsoll_hit){.kind = PLIMSOLL_HIT_WATER};
  if (hit->kind == PLIMSOLL_HIT_NONE) return PLIMSOLL_OK;
  hit->distance = r.distance;
  dstore(hit->point, point_at(&r, r.distance));
  dstore(hit->normal, r.normal);
  return PLIMSOLL_OK;
}
