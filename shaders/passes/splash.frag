// Needs light.glsl.

uniform vec3 tankLow, tankHigh;

in vec3 position;
in float opacity;
out vec4 color;

void main() {
  if (position.xz != clamp(position.xz, tankLow.xz, tankHigh.xz)) discard;
  vec2 at = 2.0 * gl_PointCoord - 1.0;
  color = vec4(toScreen((1.0 + 1.1 * overcast) * SKYLIGHT + SUNLIGHT * (0.7 - 0.25 * at.y)).rgb, opacity * (1.0 - smoothstep(0.2, 1.0, dot(at, at))));
}
