// One drop of the spray off a bow or a breaking crest. Each is thrown again as soon as it lands.
// Needs hash.glsl.

layout(location = 0) in vec4 source; // and the share of its drops that fly
layout(location = 1) in vec4 flight; // how far they go along x, rise, and go along z, and the source's width
layout(location = 2) in vec2 turn;   // the phase in flights, and a seed

uniform mat4 projection;
uniform float focal; // pixels

out vec3 position;
out float opacity;

void main() {
  vec3 own = hash(ivec3(gl_VertexID, turn.y, 3));
  float age = fract(turn.x + own.x);
  ivec3 key = ivec3(gl_VertexID, turn.y, 4 + 2 * (int(turn.x + own.x) & 63));
  vec3 start = hash(key) - 0.5, pace = hash(key + ivec3(0, 0, 1));
  position = source.xyz + start * flight.w * vec3(1.0 + age, 0.1, 1.0 + age) +
             flight.xyz * age * (0.4 + 0.8 * pace) * vec3(1.0, 4.0 * pace.y * (1.0 - age), 1.0);
  gl_Position = projection * vec4(position, 1.0);

  // One in eight is a puff of mist, which spreads.
  bool mist = gl_VertexID % 8 == 0;
  float size = flight.w * (mist ? 0.5 + age : 0.025 + 0.07 * own.z * own.z) * focal / gl_Position.w;
  gl_PointSize = clamp(size, 1.5, 60.0);
  opacity = min(1.0, size * size / 2.25) * (mist ? 0.11 : 0.85) * clamp(4.0 * (source.w - own.y), 0.0, 1.0) *
            min(1.0, 10.0 * age) * (1.0 - age * age);
}
