// Needs light.glsl and clouds.glsl.

uniform mat3 rays; // from a point of the screen to its direction
in vec2 screen;
out vec4 color;

void main() {
  vec3 ray = normalize(rays * vec3(screen, 1.0));
  float disc = smoothstep(0.99985, 0.99993, dot(ray, sun));
  color = toScreen(cloudySky(ray, 0.0) + 14.0 * disc * (1.0 - overcast) * SUNLIGHT);
}
