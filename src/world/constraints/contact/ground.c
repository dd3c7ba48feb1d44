// build: warm
#include "world/constraints/contact/ground.h"

/* An edge that slopes the wrong way by this little still lies flat on a table. */
#define FLAT 1e-3

/* How far a point is over a tank, and above its table. The table is where both are negative. */
static dvec3 from_table_edge(const sea_basin *basin, dvec3 at) {
  return dvec(at.x + basin->half[0], at.y - basin->rim, 0);
}

static void add_glass(manifold *t, const sea_basin *basin, dvec3 point, dvec3 at) {
  for (int wall = 0; wall < 4; wall++) {
    const dvec3 inward = dscale(daxis(wall & 2), wall % 2 ? 1 : -1);
    const double half = basin->half[wall / 2] + (wall == 1 ? basin->table : 0);
    manifold_add(t, &(manifold_point){point, inward, half + ddot(at, inward)});
  }
  const dvec3 off = from_table_edge(basin, at);
  if (basin->table > 0 && lesser(off.x, off.y) <= 0)
    manifold_add(t, &(manifold_point){point, daxis(off.y > off.x), greater(off.x, off.y)});
}

/* The hull's edges that lie across the table's. */
static void add_table_edge(manifold *t, const rigid_body *b, const placement *p,
                           const sea_basin *basin) {
  const dvec3 center = from_table_edge(basin, b->position);
  if (dnorm(center) > b->radius + t->margin) return;
  const uint32_t *indices = b->hull->indices;
  for (uint32_t i = 0; i < 3 * b->hull->triangle_count; i++) {
    const dvec3 from = placed_vertex(p, indices[i]);
    const dvec3 along = dsub(placed_vertex(p, indices[i % 3 == 2 ? i - 2 : i + 1]), from);
    const double length = sqrt(along.x * along.x + along.y * along.y);
    if (length < t->slop || along.x < -FLAT * length || along.y > FLAT * length) continue;
    const dvec3 off = dadd(center, dvec(from.x, from.y, 0));
    const dvec3 normal = dvec(-along.y / length, along.x / length, 0);
    const double share = -ddot(off, along) / (length * length);
    const double gap = ddot(off, normal), overlap = lesser(share, 1 - share) * length;
    /* One that only dips its end into the table is freed sooner by that end. */
    if (overlap > greater(0, -gap))
      manifold_add(t, &(manifold_point){dadd(from, dscale(along, share)), normal, gap});
  }
}

void ground_find(manifold *t, const rigid_body *b, const placement *p, const surroundings *around) {
  const plimsoll_sea *sea = around->sea;
  manifold_clear(t);
  t->depth = INFINITY;
  /* In the hull's own axes, nothing above this height can be near the bed. */
  const vec3x4 rise = splat3x4(to_floats(placed_direction(p, daxis(1))).raw);
  const double bed = -sea_shallowest(sea, b->position.x, b->radius) - b->position.y - p->origin.y;
  const bool walled = is_near_wall(around, b->position.x, b->radius + t->margin);
  const float clear = walled ? INFINITY : (float)((bed + 2 * t->margin) / p->scale);
  for (uint32_t v = 0; v < b->hull->vertex_count; v++) {
    if (v % LANES == 0 && all4(dot3x4(b->hull->points[v / LANES], rise) > clear)) {
      v += LANES - 1;
      continue;
    }
    dvec3 point = placed_vertex(p, v), at = dadd(b->position, point);
    if (in_tank(around))
      add_glass(t, &around->basin, point, at);
    else if (walled)
      manifold_add(t, &(manifold_point){point, dvec(-1, 0, 0), around->site->wall - at.x});
    double depth = plimsoll_sea_depth(sea, at.x, at.z);
    if (at.y + depth > 2 * t->margin) continue;
    dvec3 up = dvec(plimsoll_sea_depth(sea, at.x + t->slop, at.z) - depth, t->slop,
                    plimsoll_sea_depth(sea, at.x, at.z + t->slop) - depth);
    up = dscale(up, 1 / dnorm(up));
    manifold_add(t, &(manifold_point){point, up, (at.y + depth) * up.y});
  }
  if (around->basin.table > 0) add_table_edge(t, b, p, &around->basin);
  manifold_reduce(t);
}
