#include "mesh/import/place.h"

#include "mesh/axes.h"
#include "mesh/heading/heading.h"

static double longest_side(const mesh *m, dvec3 *low) {
  dvec3 high;
  mesh_bounds(view_of(m), low, &high);
  dvec3 sides = dsub(high, *low);
  return greater(sides.x, greater(sides.y, sides.z));
}

/* Scales the mesh to its size in metres, and returns the factor. */
static double resize(job *j, mesh *m, plimsoll_axes axes) {
  dvec3 low;
  double longest = longest_side(m, &low);
  if (longest == 0) job_fail(j, (problem){.kind = FAULT_FLAT});
  double factor = axes_factor(axes, longest), size = longest * factor;
  if (!(size > 1e-6 && size < 1e7)) job_fail(j, (problem){.kind = FAULT_SIZE, .value = size});
  if (!(dnorm(low) < 1e11 * longest)) job_fail(j, (problem){.kind = FAULT_REMOTE});
  for (uint32_t v = 0; v < m->points.count; v++) m->points.at[v] = dscale(m->points.at[v], factor);
  return factor;
}

static void turn(mesh *m, basis to) {
  for (uint32_t v = 0; v < m->points.count; v++) m->points.at[v] = in_basis(&to, m->points.at[v]);
}

placement place_mesh(job *j, mesh *m, plimsoll_axes axes) {
  const bool automatic = axes.forward == PLIMSOLL_FORWARD_AUTO;
  const basis upright = basis_of(
      forward_vector(automatic ? unturned_forward(axes.up) : axes.forward), up_vector(axes.up));
  double scale = resize(j, m, axes);
  turn(m, upright);
  if (!automatic) return (placement){scale, upright.bow};

  dvec3 bow = find_centreline(j, m);
  turn(m, basis_of(bow, daxis(1)));
  if (faces_aft(j, m)) {
    turn(m, basis_of(dvec(-1, 0, 0), daxis(1)));
    bow = dscale(bow, -1);
  }
  /* What lay askew has another longest side now. */
  if (axes.length > 0 && bow.x * bow.z != 0) scale *= resize(j, m, axes);
  return (placement){scale, dadd(dscale(upright.bow, bow.x), dscale(upright.starboard, bow.z))};
}
