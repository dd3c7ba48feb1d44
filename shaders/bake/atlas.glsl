// How a baked sea is stored: each value is a fraction of its range, with zero in the middle.

const int TEXELS = 256;
const vec3 GRADIENT_RANGE = vec3(4.0);
// The slopes in x and z, and the Jacobian, of flat water.
const vec3 FLAT = vec3(0.0, 0.0, 1.0);
// Squares of slopes are stored as fractions of this.
const float STEEPEST = 0.5;

uniform float displacementRange;

// The weights of four evenly spaced values in the cubic through them, at t past the second.
vec4 cubicWeights(float t) {
  vec4 d = t - vec4(-1.0, 0.0, 1.0, 2.0);
  return d.yxxx * d.zzyy * d.wwwz / vec4(-6.0, 2.0, -2.0, 6.0);
}
