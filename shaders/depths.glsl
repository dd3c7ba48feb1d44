// What lies in the water, for the surface above it and for an eye or a tank's wall beside it.
// Needs slopes.glsl, wakes.glsl, light.glsl, clouds.glsl, ripples.glsl, underlay.glsl and shadow.glsl.

uniform vec3 eye;
uniform vec3 tankLow, tankHigh;
uniform float bodySize; // the radius of the largest
uniform float clarity;  // metres that green light goes through the water
uniform float murk;     // the same for an eye that is in it, or looks through a wall
uniform float bed;      // its depth, or 0 in deep water
uniform float pixelSize; // at a distance of 1
uniform vec4 sea;       // significant height, roughness, and the Jacobians where foam starts and is full
uniform bool glazed;    // the bed is a tank's floor
uniform vec2 ground;    // the origin, less whole tiles of sand

// The look of the fluid that this pixel sees into.
vec4 fluid;

float depthAt(float x) {
#ifdef BEACH
  vec4 slope;
  return beachRow(0, x, slope).x;
#else
  return bed;
#endif
}

vec3 sand(vec2 point, float footprint) {
  vec2 at = (ground + point) / 64.0;
  float level = log2(8.0 * footprint + 1e-9);
  float patches = textureLod(detail, at, level).a, grain = textureLod(detail, at * 17.0, level + 4.1).b;
  grain += 0.5 * (textureLod(detail, at * 97.0, level + 6.6).b - 0.5);
  // Waves leave ripples in it, a hand apart.
  float bend = textureLod(detail, at * 5.0, level + 2.3).a;
  float ripple = sin(TURN * (fract(at.x * 256.0 + at.y * 64.0) + 4.0 * bend)) * (1.0 - smoothstep(0.02, 0.12, footprint));
  return glazed ? vec3(0.5, 0.56, 0.56) : vec3(0.6, 0.5, 0.33) * (0.4 + 0.6 * patches + 0.6 * grain + 0.4 * max(patches - 0.3, 0.0) * ripple);
}

// How one band of ripples bends the rays that go down to a depth. `tile` is its side in metres.
vec4 focusing(vec4 band, vec2 blown, float tile, float depth, float footprint) {
  vec2 at = blown / tile;
  vec4 change = vec4(bandSlope(band, at + vec2(0.008, 0.0)), bandSlope(band, at + vec2(0.0, 0.008))) - bandSlope(band, at).xyxy;
  return change * min(260.0 * depth / tile, 1.15 / (length(band.zw) + 1e-6)) * (1.0 - smoothstep(0.01, 0.05, footprint / tile));
}

// The sunlight at a point under water, as a share of what a flat surface would let down. Refraction
// moves each ray by a quarter of the depth times the slope, so the curvature squeezes a beam's area.
float caustics(vec3 point, float footprint) {
  float depth = max(-point.y, 0.0);
  vec2 over = point.xz + 0.75 * depth * sun.xz, blown = toWind(over);
  vec4 bend = vec4(0.0); // the slope's derivatives, in the axes of the wind
#if QUALITY > 0
  mat2 axes = mat2(wind, -wind.y, wind.x);
  float stride = mapSize.x * (1.0 + mapSize.y * dot(over - mapPlace.xy, mapPlace.zw)) / float(textureSize(slopes, 0).x);
  bend = 0.25 * min(depth, 4.0 * bodySize) * vec4(transpose(axes) * mat2(mappedCurvature(over, abs(stride) + 1e-9)) * axes);
  // Past its focus a pattern only blurs, so it is held there.
  bend.xw += clamp(0.4 * min(depth, 2.0 * bodySize) * wakeShade(over, footprint).w, -0.6, 0.6);
#endif
  bend += focusing(bands[2], blown, 15.4, depth, footprint);
#if QUALITY > 0
  bend += 0.4 * focusing(bands[3], blown, 5.92, depth, footprint);
#endif
  float area = (1.0 + bend.x) * (1.0 + bend.w) - bend.y * bend.z;
  return 0.4 + 0.52 * inversesqrt(area * area + 0.03);
}

vec3 lightAt(vec3 point, float footprint) {
  float beam = caustics(point, footprint) * sunlit(point);
  return 0.8 * SKYLIGHT + SUNLIGHT * (0.3 + 0.7 * beam) * (0.15 + sun.y);
}

// A body's colour, with the caustics on it.
vec3 dappled(vec4 texel, vec3 point, float footprint) {
#if QUALITY < 2
  return fromScreen(texel);
#else
  return fromScreen(texel) * (1.0 + 0.22 * SUNLIGHT * (caustics(point, footprint) - 1.0));
#endif
}

// How far a ray goes before it leaves the tank's walls or floor.
float toExit(vec3 from, vec3 ray) {
  vec3 each = abs((mix(tankLow, tankHigh, step(0.0, ray)) - from) / (ray + 1e-12));
  return min(each.x, min(each.y, each.z));
}

// The water's own light, seen from within along a ray.
vec3 scattered(vec3 from, vec3 ray) {
  float dim = exp(1.1 * min(from.y + 0.6 * murk * ray.y, 0.0) / murk + 0.9 * ray.y);
  return tinted((0.9 * SKYLIGHT + 0.45 * SUNLIGHT) * mix(vec3(0.002, 0.06, 0.17), vec3(0.012, 0.2, 0.31), min(dim, 1.1)) * dim, fluid);
}

vec3 fogged(vec3 light, float path, vec3 water) {
  return mix(water, light, exp(-absorptionOf(fluid) * path / murk));
}
