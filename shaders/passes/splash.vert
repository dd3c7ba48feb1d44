// One drop of a splash, thrown up and out from the body's outline.
// Needs hash.glsl.

uniform mat4 projection;
uniform vec3 source; // on the surface
uniform mat3 axes;   // the body's half extents
uniform vec3 flight; // the share of its life gone, its top speed times that life, and a seed
uniform float focal; // pixels

out vec3 position;
out float opacity;

void main() {
  int seed = int(999.0 * flight.z);
  // Drops leave in jets of 24, a golden angle apart, which makes the fingers of a crown.
  vec3 jet = hash(ivec3(gl_VertexID / 24, seed, 1)), drop = hash(ivec3(gl_VertexID, seed, 2));
  float angle = 2.4 * float(gl_VertexID / 24) + 0.1 * jet.x + 0.16 * drop.x;
  vec3 outward = vec3(cos(angle), 0.0, sin(angle));
  vec3 along = outward * axes;
  vec3 rim = axes * normalize(along + 1e-12) * vec3(1.0, 0.0, 1.0);
  float age = max(flight.x - 0.1 * drop.z, 0.0), pace = (0.45 + 0.55 * jet.y) * (0.2 + 0.8 * drop.y);
  // The life is 2.2 times the top speed over gravity, so gravity's term is 1.1 age^2.
  position = source + rim * (0.85 + 0.2 * drop.x) +
             flight.y * age * (outward * pace * (0.2 + 0.25 * jet.z + 0.1 * drop.z) + vec3(0.0, pace - 1.1 * age, 0.0));
  gl_Position = projection * vec4(position, 1.0);

  // Slow water stays in soft sheets, and fast water breaks into fine drops.
  float size = sqrt(length(axes[0] + axes[1] + axes[2]) * flight.y) * mix(0.06, 0.006, sqrt(pace)) * (0.4 + drop.z);
  size *= focal / gl_Position.w;
  gl_PointSize = clamp(size, 1.5, 60.0);
  opacity = min(1.0, size * size / 2.25) * min(1.0, 40.0 * age) * (0.25 + 0.75 * pace) * (1.0 - flight.x * flight.x);
}
