uniform sampler2D detail; // see detail.frag

// `blur` is a level of the texture.
vec3 cloudySky(vec3 ray, float blur) {
  vec2 at = ray.xz / (max(ray.y, 0.0) + 0.16) * 0.13;
  float cloud = textureLod(detail, at, blur).a + 0.3 * overcast;
  float cover = smoothstep(0.52, 0.7, cloud) * smoothstep(0.003, 0.07, ray.y);
  // It is bright where it thins towards the sun, and dark where it is thick.
  float lit = 0.62 + 4.0 * (cloud - 0.3 * overcast - textureLod(detail, at + 0.008 * sun.xz, blur).a);
  lit = clamp(lit - 1.2 * (cloud - 0.62), 0.0, 1.0);
  vec3 shade = SKYLIGHT * mix(1.15, 0.3 + 0.95 * lit, overcast);
  return mix(clearSky(ray), shade + 0.85 * lit * SUNLIGHT, 0.92 * cover);
}
