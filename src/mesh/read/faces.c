/* The faces of a file that may have more than three corners. */
#include "mesh/read/faces.h"

#include "mesh/weld.h"

fault face_add_corner(job *j, model *m, face *f, uint32_t point, uint32_t uv) {
  if (f->corners == MAX_CORNERS) return FAULT_CORNERS;
  uint32_t slot = f->corners < 2 ? f->corners : 2;
  f->points.v[slot] = point;
  f->uvs.v[slot] = uv;
  if (++f->corners < 3) return FAULT_NONE;
  if (m->mesh.triangles.count == PLIMSOLL_MAX_TRIANGLES) return FAULT_TRIANGLES;
  if (f->uvs.v[0] != NONE) {
    while (m->textured.count < m->mesh.triangles.count)
      APPEND(j, m->textured) = (triangle){{NONE, NONE, NONE}};
    APPEND(j, m->textured) = f->uvs;
  }
  APPEND(j, m->mesh.triangles) = f->points;
  f->points.v[1] = point;
  f->uvs.v[1] = uv;
  return FAULT_NONE;
}

void face_end(job *j, const model *m, const face *f, polygon_list *polygons) {
  if (f->corners <= 3) return;
  uint32_t first = m->mesh.triangles.count - (f->corners - 2);
  APPEND(j, *polygons) = (polygon){.first = first, .corners = f->corners};
}

/* Replaces a fan by the triangles of corner numbers in `cuts`. */
static void recut(triangle *fan, uint32_t count, const triangle *cuts, const uint32_t *corners) {
  for (uint32_t t = 0; t + 2 < count; t++) {
    for (int i = 0; i < 3; i++) fan[t].v[i] = corners[cuts[t].v[i]];
  }
}

static void list_corners(const triangle *fan, uint32_t count, uint32_t *corners) {
  corners[0] = fan[0].v[0];
  corners[1] = fan[0].v[1];
  for (uint32_t i = 2; i < count; i++) corners[i] = fan[i - 2].v[2];
}

static bool fan_is_valid(const dvec3 *points, const triangle *fan, uint32_t count) {
  dvec3 normal = {0};
  for (uint32_t t = 0; t + 2 < count; t++) normal = dadd(normal, twice_area(points, fan[t]));
  for (uint32_t t = 0; t + 2 < count; t++) {
    if (ddot(normal, twice_area(points, fan[t])) <= 1e-9 * ddot(normal, normal)) return false;
  }
  return true;
}

/* A face that is written twice must be cut alike both times, for the repair to see that it is. */
static void mark_twins(job *j, const mesh *m, polygon_list *polygons, uint32_t *corners) {
  uint32_t size = 16;
  while (size < 2 * polygons->count) size *= 2;
  uint32_t *table = job_indices(j, size);
  for (uint32_t i = 0; i < polygons->count; i++) {
    polygon *p = &polygons->at[i];
    list_corners(&m->triangles.at[p->first], p->corners, corners);
    for (uint32_t c = 0; c < p->corners; c++) p->hash += hash_point(m->points.at[corners[c]]);
    uint32_t slot = p->hash & (size - 1);
    while (table[slot] != NONE && polygons->at[table[slot]].hash != p->hash)
      slot = (slot + 1) & (size - 1);
    if (table[slot] != NONE) p->twinned = polygons->at[table[slot]].twinned = true;
    table[slot] = i;
  }
  job_free(j, table);
}

/* A valid fan is kept, since that is how other programs read a face that is not flat. */
void triangulate_polygons(job *j, model *m, polygon_list *polygons) {
  uint32_t most = 0;
  for (uint32_t i = 0; i < polygons->count; i++) {
    if (polygons->at[i].corners > most) most = polygons->at[i].corners;
  }
  uint32_t *corners = NEW(j, uint32_t, most);
  triangle *cuts = NEW(j, triangle, most);
  mark_twins(j, &m->mesh, polygons, corners);
  for (uint32_t i = 0; i < polygons->count; i++) {
    polygon p = polygons->at[i];
    if (!p.twinned && fan_is_valid(m->mesh.points.at, &m->mesh.triangles.at[p.first], p.corners))
      continue;
    list_corners(&m->mesh.triangles.at[p.first], p.corners, corners);
    triangulate(j, m->mesh.points.at, corners, p.corners, cuts);
    recut(&m->mesh.triangles.at[p.first], p.corners, cuts, corners);
    if (p.first >= m->textured.count) continue;
    list_corners(&m->textured.at[p.first], p.corners, corners);
    recut(&m->textured.at[p.first], p.corners, cuts, corners);
  }
  job_free(j, corners);
  job_free(j, cuts);
  job_free(j, polygons->at);
}
