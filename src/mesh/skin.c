#include "mesh/skin.h"

#include <cglm/struct/vec3.h>

#include "mesh/weld.h"

/* A corner is compared with this many of its neighbours, which bounds the work at a fan's hub. */
enum { NEIGHBOURS = 24 };

typedef struct facet {
  vec3s normal;
  float area;
} facet;

static facet *measure_facets(job *j, const mesh *m) {
  facet *facets = NEW(j, facet, m->triangles.count);
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    dvec3 n = twice_area(m->points.at, m->triangles.at[t]);
    double area = dnorm(n);
    if (area == 0) continue;
    facets[t] =
        (facet){{{(float)(n.x / area), (float)(n.y / area), (float)(n.z / area)}}, (float)area};
  }
  return facets;
}

/* Files wind their faces any way, so a normal and its opposite count as the same. */
static void smooth_normal(const facet *facets, uint32_t own, const uint32_t *corners,
                          uint32_t count, float gentle, int8_t out[3]) {
  vec3s sum = glms_vec3_zero();
  for (uint32_t i = 0; i < count; i++) {
    facet other = facets[corners[i] / 3];
    float cosine = glms_vec3_dot(other.normal, facets[own].normal);
    if (fabsf(cosine) > gentle)
      sum = glms_vec3_muladds(other.normal, copysignf(sqrtf(other.area), cosine), sum);
  }
  float length = glms_vec3_norm(sum);
  for (int axis = 0; axis < 3; axis++) {
    out[axis] =
        (int8_t)rintf(127 * (length > 0 ? sum.raw[axis] / length : facets[own].normal.raw[axis]));
  }
}

static plimsoll_skin_vertex plain_vertex(const model *m, uint32_t corner, dvec3 origin) {
  uint32_t t = corner / 3, point = m->mesh.triangles.at[t].v[corner % 3];
  plimsoll_skin_vertex v = {0};
  for (int i = 0; i < 3; i++)
    v.position[i] = (float)(m->mesh.points.at[point].raw[i] - origin.raw[i]);
  uint32_t uv = t < m->textured.count ? m->textured.at[t].v[corner % 3] : NONE;
  if (uv < m->texcoords.count) memcpy(v.uv, m->texcoords.at[uv].uv, sizeof v.uv);
  if (point < m->colors.count && m->colors.at[point].rgb[0] >= 0) {
    for (int i = 0; i < 3; i++)
      v.color[i] = (uint8_t)rint(255 * clamp(m->colors.at[point].rgb[i], 0, 1));
    v.color[3] = 255;
  }
  return v;
}

static bool look_alike(const plimsoll_skin_vertex *a, const plimsoll_skin_vertex *b) {
  return a->uv[0] == b->uv[0] && a->uv[1] == b->uv[1] && memcmp(a->normal, b->normal, 4) == 0 &&
         memcmp(a->color, b->color, 4) == 0;
}

skin make_skin(job *j, const model *m, dvec3 origin, float gentle) {
  size_t corner_count = 3 * (size_t)m->mesh.triangles.count;
  uint32_t *indices = NEW(j, uint32_t, corner_count);
  skin out = {.triangles = {(triangle *)indices, m->mesh.triangles.count, m->mesh.triangles.count}};
  uint32_t *twins = find_twins(j, &m->mesh);
  for (size_t c = 0; c < corner_count; c++)
    indices[c] = twins[m->mesh.triangles.at[c / 3].v[c % 3]];
  job_free(j, twins);
  groups around = group_by(j, indices, corner_count, m->mesh.points.count);
  facet *facets = measure_facets(j, &m->mesh);

  for (uint32_t point = 0; point < m->mesh.points.count; point++) {
    uint32_t end = around.starts[point + 1];
    for (uint32_t batch = around.starts[point]; batch < end; batch += NEIGHBOURS) {
      const uint32_t *corners = &around.items[batch];
      uint32_t count = end - batch < NEIGHBOURS ? end - batch : NEIGHBOURS;
      uint32_t first = out.vertices.count;
      for (uint32_t i = 0; i < count; i++) {
        plimsoll_skin_vertex v = plain_vertex(m, corners[i], origin);
        smooth_normal(facets, corners[i] / 3, corners, count, gentle, v.normal);
        uint32_t index = first;
        while (index < out.vertices.count && !look_alike(&out.vertices.at[index], &v)) index++;
        if (index == out.vertices.count) APPEND(j, out.vertices) = v;
        indices[corners[i]] = index;
      }
    }
  }
  groups_free(j, around);
  job_free(j, facets);
  return out;
}
