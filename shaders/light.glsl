// The sky and the sun, in linear light, and the way from there to the screen.
// web/render/daylight.js gives the colours.

uniform vec3 sun, SUNLIGHT, SKYLIGHT;
uniform vec3 skyColors[4]; // overhead, half way down, and the horizon away from the sun and under it
uniform float overcast;    // 0 to 1

#define DEEP (vec3(0.003, 0.083, 0.121) * SKYLIGHT)

// A fluid's look is its colour, and how many times as fast as water it dims light. Water's is all zeros.
uniform vec4 topFluid;

// How fast each colour fades in it.
vec3 absorptionOf(vec4 look) { return look.a > 0.0 ? look.a * (0.6 - 0.6 * log(look.rgb)) : vec3(2.6, 1.0, 0.85); }

// The light that it scatters, where water would scatter this.
vec3 tinted(vec3 light, vec4 look) { return look.a > 0.0 ? look.rgb * (0.25 * SKYLIGHT.g + 2.2 * light.g) : light; }

vec3 clearSky(vec3 ray) {
  float up = max(ray.y, 0.0), glow = max(dot(ray, sun), 0.0), side = 0.5 + 0.5 * dot(ray.xz, sun.xz);
  side *= side;
  vec3 color = mix(skyColors[0], skyColors[1], exp(-3.2 * up));
  color = mix(color, mix(skyColors[2], skyColors[3], side * side), exp((7.0 * side - 17.0) * up));
  glow *= glow;
  glow *= glow;
  glow *= glow;
  glow *= glow;
  return color + SUNLIGHT * glow * (0.08 + 0.3 * glow * glow * glow * glow);
}

float fresnel(float cosine, float headOn) {
  float grazing = 1.0 - clamp(cosine, 0.0, 1.0), squared = grazing * grazing;
  return headOn + (1.0 - headOn) * squared * squared * grazing;
}

// The sun's reflection from facets whose slopes have this variance (Trowbridge and Reitz, 1975).
float glint(vec3 normal, vec3 toEye, float variance, float headOn) {
  vec3 halfway = normalize(toEye + sun + 1e-12);
  float along = max(dot(normal, halfway), 0.0), facing = dot(toEye, halfway);
  float spread = along * along * (variance - 1.0) + 1.0;
  float lit = max(dot(normal, sun), 0.0);
  return variance / (spread * spread) * fresnel(facing, headOn) * lit / (4.0 * facing * facing + 0.05);
}

vec4 toScreen(vec3 light) {
  // Linear in the shadows, and rolling off towards white.
  vec3 mapped = light * inversesqrt(1.0 + 0.62 * light * light);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return vec4(pow(max(mapped, 0.0), vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}

// The light of a texel that toScreen gave. Its alpha is the share of it that was drawn.
vec3 fromScreen(vec4 texel) {
  vec3 mapped = pow(min(texel.rgb / max(texel.a, 0.01), 1.0), vec3(2.2));
  return mapped * inversesqrt(1.0 - 0.62 * mapped * mapped);
}
