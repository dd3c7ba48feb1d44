/* Sums over the signed tetrahedra from a nearby apex to each triangle (Tonon, 2004). */
#include "mesh/mass.h"

void mesh_bounds(plimsoll_surface mesh, dvec3 *low, dvec3 *high) {
  *low = *high = mesh_corner(mesh, 0, 0);
  for (size_t i = 0; i < 3 * (size_t)mesh.triangle_count; i++) {
    dvec3 p = mesh_corner(mesh, 0, i);
    for (int axis = 0; axis < 3; axis++) {
      low->raw[axis] = lesser(low->raw[axis], p.raw[axis]);
      high->raw[axis] = greater(high->raw[axis], p.raw[axis]);
    }
  }
}

mass_properties mesh_mass_properties(plimsoll_surface mesh) {
  mass_properties out = {0};
  if (mesh.triangle_count == 0) return out;
  mesh_bounds(mesh, &out.low, &out.high);
  dvec3 apex = dscale(dadd(out.low, out.high), 0.5);
  dvec3 first = {0};
  double second[3][3] = {{0}};
  for (size_t t = 0; t < mesh.triangle_count; t++) {
    dvec3 a = dsub(mesh_corner(mesh, t, 0), apex);
    dvec3 b = dsub(mesh_corner(mesh, t, 1), apex);
    dvec3 c = dsub(mesh_corner(mesh, t, 2), apex);
    dvec3 normal = dcross(dsub(b, a), dsub(c, a));
    dvec3 sum = dadd(a, dadd(b, c));
    double volume = ddot(a, normal) / 6;
    out.volume += volume;
    out.area += dnorm(normal) / 2;
    first = dadd(first, dscale(sum, volume / 4));
    for (int i = 0; i < 3; i++) {
      for (int j = 0; j <= i; j++) {
        double corners = a.raw[i] * a.raw[j] + b.raw[i] * b.raw[j] + c.raw[i] * c.raw[j];
        second[i][j] += volume * (corners + sum.raw[i] * sum.raw[j]);
      }
    }
  }
  dvec3 centre = out.volume != 0 ? dscale(first, 1 / out.volume) : first;
  out.centroid = dadd(apex, centre);
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j <= i; j++) {
      second[i][j] = second[i][j] / 20 - out.volume * centre.raw[i] * centre.raw[j];
      out.inertia[i][j] = out.inertia[j][i] = 0 - second[i][j];
    }
  }
  for (int i = 0; i < 3; i++) {
    out.inertia[i][i] = second[(i + 1) % 3][(i + 1) % 3] + second[(i + 2) % 3][(i + 2) % 3];
  }
  return out;
}

bool mesh_is_closed(plimsoll_surface mesh) {
  if (mesh.triangle_count == 0) return false;
  dvec3 low, high, force = {0}, torque = {0};
  mesh_bounds(mesh, &low, &high);
  dvec3 middle = dscale(dadd(low, high), 0.5);
  double area = 0;
  for (size_t t = 0; t < mesh.triangle_count; t++) {
    dvec3 a = mesh_corner(mesh, t, 0), b = mesh_corner(mesh, t, 1), c = mesh_corner(mesh, t, 2);
    dvec3 normal = dcross(dsub(b, a), dsub(c, a));
    force = dadd(force, normal);
    torque = dadd(torque, dcross(dsub(dscale(dadd(a, dadd(b, c)), 1.0 / 3), middle), normal));
    area += dnorm(normal);
  }
  return dnorm(force) + dnorm(torque) / dnorm(dsub(high, low)) < 1e-5 * area;
}

plimsoll_solid solid_of(const mass_properties *mass) {
  plimsoll_solid solid = {.volume = mass->volume, .area = mass->area};
  dstore(solid.centroid, mass->centroid);
  for (int i = 0; i < 3; i++) dstore(solid.inertia[i], dload(mass->inertia[i]));
  dstore(solid.bounds[0], mass->low);
  dstore(solid.bounds[1], mass->high);
  return solid;
}
