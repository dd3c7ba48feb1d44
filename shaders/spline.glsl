// The cubic B-spline of src/math/spline.h.
vec4 splineWeights(float t) {
  return (((vec4(-1, 3, -3, 1) * t + vec4(3, -6, 3, 0)) * t + vec4(-3, 0, 3, 0)) * t + vec4(1, 4, 1, 0)) / 6.0;
}
