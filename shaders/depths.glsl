// What lies in the water, for the surface above it and for an eye or a tank's wall beside it.
// Needs surface.glsl, light.glsl, clouds.glsl, underlay.glsl and shadow.glsl.

uniform vec3 eye;
uniform vec3 tankLow, tankHigh;
uniform float bodySize; // the radius of the largest
uniform float clarity;  // metres that green light goes through the water
uniform float murk;     // the same for an eye that is in it, or looks through a wall
uniform float bed;      // its depth, or 0 in deep water
uniform float pixelSize; // at a distance of 1
uniform vec4 sea;       // significant height, ripple strength, and the Jacobians where foam starts and is full
uniform vec2 wind;      // the direction that ripples run in
uniform vec3 layers[4]; // of the detail texture: its offset, and 1 / its size

const vec3 ABSORPTION = vec3(2.6, 1.0, 0.85);

vec2 toWind(vec2 point) { return vec2(dot(point, wind), point.y * wind.x - point.x * wind.y); }
vec4 layer(int i, vec2 blown) { return texture(detail, layers[i].xy + blown * layers[i].z); }

// For use in branches, where a texture cannot find its own level.
vec4 layerOver(int i, vec2 blown, float footprint) {
  return textureLod(detail, layers[i].xy + blown * layers[i].z, log2(512.0 * footprint * layers[i].z));
}

float depthAt(float x) {
#ifdef BEACH
  vec4 slope;
  return beachRow(0, x, slope).x;
#else
  return bed;
#endif
}

vec3 sand(vec2 point, float footprint) {
  vec2 at = layers[3].xy + toWind(point) * layers[3].z;
  float level = log2(512.0 * footprint * layers[3].z);
  float patches = textureLod(detail, at * 12.0, level + 3.6).a;
  float grain = textureLod(detail, at * 160.0, level + 7.3).a;
  return vec3(0.6, 0.49, 0.3) * (0.5 + 0.6 * patches + 0.4 * grain);
}

// The sunlight at a point under water, as a share of what a flat surface would let down. Refraction
// moves each ray by a quarter of the depth times the slope, so the curvature squeezes a beam's area.
float caustics(vec3 point, float footprint) {
#if QUALITY == 0
  return 1.0;
#else
  float depth = max(-point.y, 0.0);
  vec2 over = point.xz + 0.75 * depth * sun.xz, blown = toWind(over);
  vec4 bend = vec4(0.0); // the slope's derivatives, in the axes of the wind
  for (int i = 0; i < waveCount; i++) {
    vec2 k = TURN * toWind(waves[i].xy);
    bend -= 0.25 * min(depth, 4.0 * bodySize) * waves[i].w * sin(phaseOf(waves[i], over)) * k.xyxy * k.xxyy;
  }
  for (int i = 1; i < 3; i++) {
    float gap = max(footprint, 0.016 / layers[i].z);
    vec2 here = layerOver(i, blown, gap).xy;
    vec4 change = vec4(layerOver(i, blown + vec2(gap, 0.0), gap).xy, layerOver(i, blown + vec2(0.0, gap), gap).xy);
    // Past its focus a pattern only blurs, so it is held there.
    bend += (change - here.xyxy) / gap * min((i == 1 ? 2.0 : 0.4) * depth * sea.y, (i == 1 ? 0.075 : 0.008) / layers[i].z);
  }
  float area = (1.0 + bend.x) * (1.0 + bend.w) - bend.y * bend.z;
  return 0.4 + 0.52 * inversesqrt(area * area + 0.03);
#endif
}

vec3 lightAt(vec3 point, float footprint) {
  float beam = caustics(point, footprint) * sunlit(point);
  return 0.8 * SKYLIGHT + SUNLIGHT * (0.3 + 0.7 * beam) * (0.15 + sun.y);
}

// A body's colour, with the caustics on it.
vec3 dappled(vec4 texel, vec3 point, float footprint) {
  return fromBuffer(texel) * (1.0 + 0.22 * SUNLIGHT * (caustics(point, footprint) - 1.0));
}

// How far a ray goes before it leaves the tank's walls or floor.
float toExit(vec3 from, vec3 ray) {
  vec3 each = abs((mix(tankLow, tankHigh, step(0.0, ray)) - from) / (ray + 1e-12));
  return min(each.x, min(each.y, each.z));
}

// The water's own light, seen from within along a ray.
vec3 scattered(vec3 from, vec3 ray) {
  float dim = exp(1.1 * min(from.y + 0.6 * murk * ray.y, 0.0) / murk + 0.9 * ray.y);
  return (0.9 * SKYLIGHT + 0.45 * SUNLIGHT) * mix(vec3(0.002, 0.06, 0.17), vec3(0.012, 0.2, 0.31), min(dim, 1.1)) * dim;
}

vec3 fogged(vec3 light, float path, vec3 water) {
  return mix(water, light, exp(-ABSORPTION * path / murk));
}
