// The sea's level round a body. `water` has its height at 3 by 3 points round the centroid, a column
// for each x. The last row is their spacing, and the wet band's height and strength.

// The weights of the parabola through three points, at -1, 0 and 1.
vec3 parabola(float t) { return vec3(0.5 * t * (t - 1.0), 1.0 - t * t, 0.5 * t * (t + 1.0)); }

float waterLevel(mat3x4 water, vec3 onGrid) {
  return dot((water * parabola(onGrid.x)).xyz, parabola(onGrid.z));
}
