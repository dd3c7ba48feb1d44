// Needs light.glsl, shadow.glsl and reflectance.glsl.

uniform vec3 eye;
uniform vec4 paint;    // sRGB, and the height of a course of masonry, or 0
uniform float horizon; // metres

in vec3 position;
in vec3 normal;
out vec4 color;

void main() {
  vec3 toEye = normalize(eye - position), albedo = paint.rgb * paint.rgb;
  float course = position.y / (paint.a + 1e-9), blur = fwidth(course) + 0.02;
  if (paint.a > 0.0 && normal.y == 0.0)
    albedo *= 1.0 - 0.02 / blur * 0.6 * (1.0 - smoothstep(0.0, blur, abs(course - round(course))));
  vec3 direct = SUNLIGHT * sunlit(position + 4.0 * shadowTexel * normal);
  vec3 light = shine(albedo, 0.0, 1.0, normal, toEye, direct, 1.0);
  float haze = smoothstep(0.0, 0.8, distance(eye, position) / horizon);
  color = toScreen(mix(light, clearSky(vec3(-toEye.x, 0.0, -toEye.z)), haze));
}
