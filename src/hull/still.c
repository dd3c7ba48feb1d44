#include "hull/still.h"

enum { MAX_STEPS = 60 };
/* The longest step of a descent, in radians. */
#define MAX_TURN 0.2

static flotation place(plimsoll_hull *hull, versors rotation, vec3s center) {
  mat3s turn = glms_quat_mat3(rotation);
  hull_place(hull, turn, glms_vec3_negate(glms_mat3_mulv(turn, center)));
  f32x4 low = splat(INFINITY), high = -low;
  for (uint32_t g = 0; g < hull->groups; g++) {
    low = min4(low, hull->placed[g].y);
    high = max4(high, hull->placed[g].y);
  }
  return (flotation){.bottom = lesser(lesser(low[0], low[1]), lesser(low[2], low[3])),
                     .top = greater(greater(high[0], high[1]), greater(high[2], high[3])),
                     .under.center = to_doubles(glms_vec3_negate(glms_mat3_mulv(turn, center)))};
}

/* Fills in what `place` left out. The waterplane's moments are sums round the waterline. */
static flotation cut(plimsoll_hull *hull, flotation f, double level) {
  wetted *surface = &hull->wetted;
  for (uint32_t g = 0; g < hull->groups; g++) {
    wetted_set_group(surface, g, hull->placed[g], (float)level - hull->placed[g].y, (vec3x4){0});
  }
  wetted_clip(surface, hull->indices, hull->triangle_count, NULL);
  f.level = level;
  f.under = wetted_displacement(surface, (displacement){hull->solid.volume, f.under.center});
  double x = 0, z = 0;
  for (uint32_t i = surface->waterline; i < surface->vertex_count; i += 2) {
    double ax = surface->vertices[i].place[0], az = surface->vertices[i].place[2];
    double bx = surface->vertices[i + 1].place[0], bz = surface->vertices[i + 1].place[2];
    double area = (ax * bz - az * bx) / 2;
    f.area += area;
    x += area * (ax + bx) / 3;
    z += area * (az + bz) / 3;
    f.xx += area * (ax * ax + ax * bx + bx * bx) / 6;
    f.zz += area * (az * az + az * bz + bz * bz) / 6;
    f.xz += area * ((ax + bx) * (az + bz) + ax * az + bx * bz) / 12;
  }
  if (f.area > 0) {
    f.xx -= x * x / f.area;
    f.xz -= x * z / f.area;
    f.zz -= z * z / f.area;
  }
  return f;
}

flotation hull_cut(plimsoll_hull *hull, versors rotation, vec3s center, double level) {
  return cut(hull, place(hull, rotation, center), level);
}

/* Newton's method on the level, with bisection wherever a step leaves the bracket. */
flotation hull_float(plimsoll_hull *hull, versors rotation, loading weight) {
  const flotation placed = place(hull, rotation, weight.center);
  double low = placed.bottom, high = placed.top;
  double level = low + (high - low) * lesser(1.001, weight.volume / hull->solid.volume);
  for (int steps = 1;; steps++) {
    flotation f = cut(hull, placed, level);
    double excess = f.under.volume - lesser(weight.volume, hull->solid.volume);
    *(excess > 0 ? &high : &low) = level;
    double next = level - excess / f.area;
    if (excess == 0 || lesser(fabs(next - level), high - low) < 1e-7 * hull->radius ||
        steps == MAX_STEPS) {
      return f;
    }
    level = next > low && next < high ? next : (low + high) / 2;
  }
}

/* The energy over the weight is the height of G above B. Its gradient is the righting arm and its
 * Hessian holds the metacentric heights, so this is Newton's method with a trust region. */
flotation hull_settle(plimsoll_hull *hull, versors *rotation, loading weight, settling how) {
  flotation f = hull_float(hull, *rotation, weight);
  double reach = MAX_TURN;
  for (int steps = 0; steps < MAX_STEPS && f.under.volume > 0; steps++) {
    dvec3 b = f.under.center;
    double roll = how.rolls ? -b.z : 0, pitch = how.pitches ? b.x : 0;
    double arm = sqrt(roll * roll + pitch * pitch);
    if (arm <= how.tolerance) break;
    double rr = f.zz / f.under.volume + b.y, pp = f.xx / f.under.volume + b.y, rp = 0;
    if (how.rolls && how.pitches)
      rp = -f.xz / f.under.volume;
    else
      rr = pp = how.rolls ? rr : pp;
    double least = (rr + pp) / 2 - sqrt((rr - pp) * (rr - pp) / 4 + rp * rp);
    double shift = greater(0, arm / reach - least);
    rr += shift;
    pp += shift;
    double half = 0.5 / (rr * pp - rp * rp);
    versors step = glms_quat_init((float)(half * (pp * roll - rp * pitch)), 0,
                                  (float)(half * (rr * pitch - rp * roll)), 1);
    versors turned = glms_quat_normalize(glms_quat_mul(step, *rotation));
    flotation next = hull_float(hull, turned, weight);
    if (next.under.center.y < b.y - 1e-6 * hull->radius) {
      reach /= 4;
      continue;
    }
    reach = lesser(MAX_TURN, 2 * reach);
    f = next;
    *rotation = turned;
  }
  return f;
}
