// Flat colours with drawn edges, as in a diagram.

uniform vec3 eye;
uniform float opacity;

in vec3 position;
in vec3 corner;
in vec3 paint;
out vec4 color;

void main() {
  vec3 normal = normalize(cross(normalize(dFdx(position) + 1e-18), dFdy(position)) + 1e-18);
  float light = 0.72 + 0.2 * abs(dot(normal, normalize(eye - position))) + 0.08 * normal.y;
  vec3 rate = fwidth(corner), pixels = corner / (rate + 1e-12);
  float edge = 1.0 - smoothstep(0.1, 1.0, min(pixels.x, min(pixels.y, pixels.z)));
  // The edges of a very small triangle would hide its colour.
  edge *= 1.0 - 0.8 * smoothstep(0.1, 0.4, max(rate.x, max(rate.y, rate.z)));
  color = vec4(paint * light * (1.0 - 0.55 * edge), mix(opacity, 1.0, edge));
}
