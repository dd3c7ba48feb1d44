// The short waves of the spectrum's tail, which only shade the water. Each band is the one texture of
// ripples.frag at its own size. See web/render/passes/ripples.js.

uniform sampler2D ripples;
uniform vec4 bands[7]; // the texture's offset, and the slope times the cosine and sine of the phase
uniform vec2 wind;     // the direction that they run in

const float LONGEST_TILE = 104.0, BAND_RATIO = 2.6;

vec2 toWind(vec2 point) { return vec2(dot(point, wind), point.y * wind.x - point.x * wind.y); }

// In the axes of the wind. `at` is in tiles.
vec2 bandSlope(int i, vec2 at) {
  return bands[i].zw * mat2(9.0 * textureLod(ripples, bands[i].xy + at, 0.0) - 4.5);
}

// The slope over a pixel whose longer side is `along`, and the variance of what is too fine for it.
vec3 rippleSlope(vec2 rest, vec2 along) {
  vec4 at = vec4(toWind(rest), toWind(along)) / LONGEST_TILE;
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 7; i++, at *= BAND_RATIO) {
    float variance = dot(bands[i].zw, bands[i].zw);
    float shown = 1.0 - smoothstep(0.01, QUALITY == 2 ? 0.06 : 0.04, length(at.zw));
    sum.z += variance * (1.0 - shown * shown);
    if (shown * variance == 0.0) continue;
#if QUALITY == 2
    sum.xy += 0.5 * shown * (bandSlope(i, at.xy - 0.22 * at.zw) + bandSlope(i, at.xy + 0.22 * at.zw));
#else
    sum.xy += shown * bandSlope(i, at.xy);
#endif
  }
  return vec3(sum.x * wind + sum.y * vec2(-wind.y, wind.x), sum.z);
}
