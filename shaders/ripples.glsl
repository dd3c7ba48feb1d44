// The short waves of the spectrum's tail, which only shade the water. Each band is the one texture of
// ripples.frag at its own size. See web/water/ripples.js.

uniform sampler2D ripples;
uniform vec4 bands[7]; // the texture's offset, and the slope times the cosine and sine of the phase
uniform vec3 tail;     // the first band that is not flat, its tiles in a metre, and the variance of all
uniform vec2 wind;     // the direction that they run in

const float BAND_RATIO = 2.6;

vec2 toWind(vec2 point) { return vec2(dot(point, wind), point.y * wind.x - point.x * wind.y); }

// In the axes of the wind. `at` is in tiles.
vec2 bandSlope(vec4 band, vec2 at) {
  return band.zw * mat2(9.0 * textureLod(ripples, band.xy + at, 0.0) - 4.5);
}

// The slope over a pixel whose longer side is `along`, and the variance of what is too fine for it.
vec3 rippleSlope(vec2 rest, vec2 along) {
  vec4 at = vec4(toWind(rest), toWind(along)) * tail.y;
  vec3 sum = vec3(0.0, 0.0, tail.z);
  const float FINEST = QUALITY == 2 ? 0.07 : 0.045;
  float pixel = length(at.zw) / FINEST;
  int i = int(tail.x);
  do {
    vec4 band = bands[i];
    band.zw *= clamp(1.4 - 1.4 * pixel, 0.0, 1.0);
    sum.z -= dot(band.zw, band.zw);
#if QUALITY == 2
    sum.xy += 0.5 * (bandSlope(band, at.xy - 0.22 * at.zw) + bandSlope(band, at.xy + 0.22 * at.zw));
#else
    sum.xy += bandSlope(band, at.xy);
#endif
    at *= BAND_RATIO;
    pixel *= BAND_RATIO;
  } while (++i < 7 && pixel < 1.0);
  return vec3(sum.x * wind + sum.y * vec2(-wind.y, wind.x), max(sum.z, 0.0));
}

// The same where gusts roughen the water in patches, and short waves crowd onto the crests of long ones.
vec3 gustyRipples(vec2 rest, vec2 along, float gust, float jacobian) {
  float strength = (0.15 + 1.7 * gust) * clamp(2.0 - jacobian, 0.6, 1.5);
  return rippleSlope(rest, along) * vec3(1.0, 1.0, strength) * strength;
}

// A slope of unit variance that changes every few pixels, and stands for the facets within one.
vec2 facets(vec2 rest, float footprint) {
  return bandSlope(vec4(0.0, 0.0, normalize(bands[5].zw + 1e-12)), rest.yx * exp2(-floor(log2(70.0 * footprint))));
}
