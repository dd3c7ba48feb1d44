// The sky and the sun, in linear light, and the way from there to the screen.

uniform vec3 sun;
uniform float overcast; // 0 to 1

#define SUNLIGHT (vec3(1.0, 0.93, 0.80) * (1.35 - 1.25 * overcast))
const vec3 HORIZON = vec3(0.66, 0.84, 1.02);
const vec3 ZENITH = vec3(0.04, 0.20, 0.62);
const vec3 SKYLIGHT = vec3(0.36, 0.48, 0.66);
const vec3 DEEP = vec3(0.001, 0.040, 0.080);

vec3 clearSky(vec3 ray) {
  float up = max(ray.y, 0.0), toSun = max(dot(ray, sun), 0.0);
  vec3 color = mix(ZENITH, vec3(0.14, 0.45, 0.95), exp(-3.2 * up));
  color = mix(color, HORIZON, exp(-15.0 * up));
  color = mix(color, vec3(0.1, 0.12, 0.15) * (1.0 + 1.6 * exp(-7.0 * up)), overcast);
  float glow = toSun * toSun;
  glow *= glow;
  glow *= glow;
  return color + SUNLIGHT * glow * (0.05 + 0.25 * glow * glow * glow);
}

float fresnel(float cosine, float headOn) {
  float grazing = 1.0 - clamp(cosine, 0.0, 1.0), squared = grazing * grazing;
  return headOn + (1.0 - headOn) * squared * squared * grazing;
}

// The sun's reflection from facets whose slopes have this variance (Trowbridge and Reitz, 1975).
float glint(vec3 normal, vec3 toEye, float variance, float headOn) {
  vec3 halfway = normalize(toEye + sun);
  float along = max(dot(normal, halfway), 0.0), facing = dot(toEye, halfway);
  float spread = along * along * (variance - 1.0) + 1.0;
  float lit = max(dot(normal, sun), 0.0);
  return variance / (spread * spread) * fresnel(facing, headOn) * lit / (4.0 * facing * facing + 0.05);
}

vec4 toScreen(vec3 light) {
  // Linear in the shadows, and rolling off towards white.
  vec3 mapped = light * inversesqrt(1.0 + 0.62 * light * light);
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return vec4(pow(mapped, vec3(1.0 / 2.2)) + dither / 255.0, 1.0);
}

// The bodies' own pass keeps linear light in 8 bits.
vec4 toBuffer(vec3 light) { return vec4(sqrt(0.5 * light), 1.0); }
vec3 fromBuffer(vec4 texel) { return 2.0 * texel.rgb * texel.rgb; }
