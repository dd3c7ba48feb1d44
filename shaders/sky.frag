#include "light.glsl"

uniform sampler2D detail; // see detail.frag
uniform mat3 rays; // from a point of the screen to its direction
in vec2 screen;
out vec4 color;

void main() {
  vec3 ray = normalize(rays * vec3(screen, 1.0));
  float disc = smoothstep(0.99975, 0.9999, dot(ray, sun));
  float cloud = textureLod(detail, ray.xz / (max(ray.y, 0.0) + 0.16) * 0.13, 0.0).a;
  float cover = smoothstep(0.51, 0.68, cloud + 0.3 * overcast) * smoothstep(0.003, 0.06, ray.y);
  vec3 lit = mix(vec3(1.5, 1.47, 1.42), vec3(0.74, 0.82, 0.97), smoothstep(0.62, 0.85, cloud));
  lit = mix(lit, vec3(0.3, 0.33, 0.38) * (1.05 - cloud), overcast);
  color = toScreen(mix(clearSky(ray), lit, 0.9 * cover) + 12.0 * disc * (1.0 - overcast) * SUNLIGHT);
}
