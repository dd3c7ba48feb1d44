#include "mesh/hollows/sealed.h"

static uint32_t root_of(uint32_t *parents, uint32_t v) {
  while (parents[v] != v) v = parents[v] = parents[parents[v]];
  return v;
}

/* The triangles of each connected piece, under the number of one of its points. */
static groups find_shells(job *j, const mesh *m) {
  uint32_t *parents = NEW(j, uint32_t, m->points.count),
           *keys = NEW(j, uint32_t, m->triangles.count);
  for (uint32_t v = 0; v < m->points.count; v++) parents[v] = v;
  for (uint32_t t = 0; t < m->triangles.count; t++) {
    const uint32_t *v = m->triangles.at[t].v;
    uint32_t root = root_of(parents, v[0]);
    for (int i = 1; i < 3; i++) parents[root_of(parents, v[i])] = root;
  }
  for (uint32_t t = 0; t < m->triangles.count; t++)
    keys[t] = root_of(parents, m->triangles.at[t].v[0]);
  groups shells = group_by(j, keys, m->triangles.count, m->points.count);
  job_free(j, parents);
  job_free(j, keys);
  return shells;
}

static dvec3 point_of(const mesh *m, groups shells, uint32_t shell) {
  return m->points.at[m->triangles.at[shells.items[shells.starts[shell]]].v[0]];
}

static bool is_cavity(const mesh *m, groups shells, uint32_t shell) {
  dvec3 origin = point_of(m, shells, shell);
  double volume = 0;
  for (uint32_t i = shells.starts[shell]; i < shells.starts[shell + 1]; i++)
    volume += six_volumes(m->points.at, m->triangles.at[shells.items[i]], origin);
  return volume < 0;
}

/* By the parity of a ray, in a direction that a modelled edge is unlikely to lie across. */
static bool holds(const mesh *m, groups shells, uint32_t shell, dvec3 point) {
  const dvec3 ray = dvec(0.3183, 0.9189, 0.2357);
  bool inside = false;
  for (uint32_t i = shells.starts[shell]; i < shells.starts[shell + 1]; i++) {
    triangle t = m->triangles.at[shells.items[i]];
    double side = six_volumes(m->points.at, t, point);
    bool crosses = true;
    for (int k = 0; k < 3; k++) {
      dvec3 a = dsub(m->points.at[t.v[k]], point), b = dsub(m->points.at[t.v[(k + 1) % 3]], point);
      crosses &= side * ddot(dcross(a, b), ray) > 0;
    }
    inside ^= crosses;
  }
  return inside;
}

uint8_t *find_sealed(job *j, const mesh *m) {
  groups shells = find_shells(j, m);
  index_list all = {0}, cavities = {0};
  for (uint32_t shell = 0; shell < m->points.count; shell++) {
    if (shells.starts[shell] == shells.starts[shell + 1]) continue;
    APPEND(j, all) = shell;
    if (is_cavity(m, shells, shell)) APPEND(j, cavities) = shell;
  }
  uint8_t *sealed = NEW(j, uint8_t, m->triangles.count);
  for (uint32_t s = 0; s < all.count && all.count > 1; s++) {
    uint32_t shell = all.at[s];
    bool shut = false;
    for (uint32_t c = 0; c < cavities.count && !shut; c++)
      shut =
          cavities.at[c] == shell || holds(m, shells, cavities.at[c], point_of(m, shells, shell));
    for (uint32_t i = shells.starts[shell]; i < shells.starts[shell + 1]; i++)
      sealed[shells.items[i]] = shut;
  }
  job_free(j, all.at);
  job_free(j, cavities.at);
  groups_free(j, shells);
  return sealed;
}
