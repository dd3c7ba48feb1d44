/* Drag on each wetted facet, against its motion u relative to the water.
 *
 * A facet of area A feels -A (c_n (u.n) n + c_t u). Both coefficients are frozen at the query's
 * motion, which leaves a load that is linear in the body's motion and can be integrated implicitly.
 */
#include "hull/hull.h"

/* Sums over facets, still in four lanes. */
typedef struct sums {
  f32x4 push[6];
  f32x4 normal[6][6];
  f32x4 skin;              /* A c_t */
  vec3x4 skin_first;       /* A c_t r */
  f32x4 skin_second[3][3]; /* A c_t r r^T */
} sums;

typedef struct coefficients {
  vec3x4 velocity, spin, axis;
  float sheltered, form, friction, viscous;
} coefficients;

KERNEL void add_point(sums *s, const coefficients *c, vec3x4 r, vec3x4 flow, vec3x4 n, f32x4 area) {
  vec3x4 u = sub3x4(add3x4(c->velocity, cross3x4(c->spin, r)), flow);
  f32x4 normal = area * c->form * max4(splat(0), dot3x4(u, n));
  f32x4 skin = area * (c->friction * sqrt4(dot3x4(u, u)) + c->viscous);

  vec3x4 arm = cross3x4(r, n), swirl = cross3x4(r, flow);
  const f32x4 mode[6] = {n.x, n.y, n.z, arm.x, arm.y, arm.z};
  const f32x4 carried[6] = {flow.x, flow.y, flow.z, swirl.x, swirl.y, swirl.z};
  f32x4 inflow = dot3x4(flow, n);
  UNROLLED for (int i = 0; i < 6; i++) {
    f32x4 row = normal * mode[i];
    s->push[i] += row * inflow + skin * carried[i];
    UNROLLED for (int j = 0; j <= i; j++) s->normal[i][j] += row * mode[j];
  }
  const f32x4 at[3] = {r.x, r.y, r.z};
  s->skin += skin;
  s->skin_first = add3x4(s->skin_first, scale3x4(r, skin));
  UNROLLED for (int i = 0; i < 3; i++) {
    UNROLLED for (int j = 0; j <= i; j++) s->skin_second[i][j] += skin * at[i] * at[j];
  }
}

static void collect(const sums *s, resistance *out) {
  for (int i = 0; i < 6; i++) {
    out->push[i] += sum4(s->push[i]);
    for (int j = 0; j <= i; j++) out->matrix[i][j] += sum4(s->normal[i][j]);
  }
  /* Skin friction resists as a mass spread over the surface would. */
  const double first[3] = {sum4(s->skin_first.x), sum4(s->skin_first.y), sum4(s->skin_first.z)};
  for (int i = 0; i < 3; i++) {
    int next = (i + 1) % 3, last = (i + 2) % 3;
    out->matrix[i][i] += sum4(s->skin);
    out->matrix[3 + i][next] -= first[last];
    out->matrix[3 + i][last] += first[next];
    out->matrix[3 + i][3 + i] += sum4(s->skin_second[next][next] + s->skin_second[last][last]);
    for (int j = 0; j < i; j++) out->matrix[3 + i][3 + j] -= sum4(s->skin_second[i][j]);
  }
}

void wetted_drag(const wetted *surface, const drag_query *query, resistance *out) {
  const coefficients c = {splat3x4(query->velocity.raw),
                          splat3x4(query->spin.raw),
                          splat3x4(query->axis.raw),
                          query->sheltered,
                          query->form,
                          query->friction,
                          query->viscous};
  float small = query->radius * query->radius / 4;
  sums s = {0};
  for (uint32_t g = 0; g < lane_groups(surface->triangle_count); g++) {
    const wet_corner k[3] = {wetted_corner(surface, g, 0), wetted_corner(surface, g, 1),
                             wetted_corner(surface, g, 2)};
    vec3x4 ab = sub3x4(k[1].place, k[0].place), ac = sub3x4(k[2].place, k[0].place);
    vec3x4 n = cross3x4(ab, ac);
    f32x4 length = sqrt4(dot3x4(n, n));
    n = scale3x4(n, keep4(length > 0, 1 / length));
    n = sub3x4(n, scale3x4(c.axis, c.sheltered * dot3x4(n, c.axis)));
    vec3x4 places = add3x4(k[0].place, add3x4(k[1].place, k[2].place));
    vec3x4 flows = add3x4(k[0].flow, add3x4(k[1].flow, k[2].flow));
    /* One point serves a small facet. A large one takes its edges' midpoints, which are exact for
     * linear damping, so that a box of 12 triangles rolls like one of 1,200. */
    int points = all4(max4(dot3x4(ab, ab), dot3x4(ac, ac)) < small) ? 1 : 3;
    f32x4 without = splat(points == 3), share = splat(points == 3 ? 0.5f : 1.0f / 3);
    for (int i = 0; i < points; i++) {
      add_point(&s, &c, scale3x4(sub3x4(places, scale3x4(k[i].place, without)), share),
                scale3x4(sub3x4(flows, scale3x4(k[i].flow, without)), share), n,
                length * (0.5f / (float)points));
    }
  }
  collect(&s, out);
}
