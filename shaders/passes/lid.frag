// A lid over a hollow. Its depth keeps the sea out, and it shows only the flood water behind it.
// Needs light.glsl and underlay.glsl.

uniform vec3 eye;

in vec3 position;
in float radius;
in float level;
out vec4 color;

void main() {
  vec3 toEye = eye - position;
  float range = length(toEye);
  toEye /= range;
  vec2 uv = gl_FragCoord.xy * pixel;
  float gap = (bodyDistance(uv) * gl_FragCoord.w - 1.0) * range;
  // This ray leaves the hull again, over a dip in its rim or through a hole.
  if (gap > 2.0 * radius) discard;

  float path = gap - max(position.y - level, 0.0) / max(toEye.y, 1e-6);
  vec3 clear = exp(-absorptionOf(topFluid) * (2.0 * max(path, 0.0) / radius + 0.25));
  vec3 below = mix(tinted(2.0 * DEEP, topFluid), fromScreen(textureLod(bodyColor, uv, 0.0)), clear);
  vec3 light = mix(below, clearSky(toEye * vec3(-1.0, 1.0, -1.0)), fresnel(toEye.y, 0.04));
  light += SUNLIGHT * min(2.0, 0.4 * glint(vec3(0.0, 1.0, 0.0), toEye, 0.004, 0.02));
  color = vec4(toScreen(light).rgb, smoothstep(0.0, 0.004 * radius, path));
}
