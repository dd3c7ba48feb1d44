#include "surface.glsl"
#include "light.glsl"
#include "underlay.glsl"

uniform sampler2D detail; // see detail.frag
uniform mat4 projection;
uniform vec3 eye;
uniform vec4 bodies;    // a sphere round them all
uniform float bodySize; // the radius of the largest
uniform float clarity;  // metres that green light goes through the water
uniform float bed;      // its depth, or 0 in deep water
uniform float horizon;  // metres
uniform vec4 sea;       // significant height, ripple strength, and the Jacobians where foam starts and is full
uniform vec2 wind;      // the direction that ripples run in
uniform vec3 layers[4]; // of the detail texture: its offset, and 1 / its size

in vec2 rest;
in vec3 position;
out vec4 color;

vec4 layer(int i, vec2 point) { return texture(detail, layers[i].xy + point * layers[i].z); }

// Marches a reflected ray across the picture of the bodies. Alpha says how surely it met one.
vec4 reflectedBody(vec3 ray) {
  vec3 toMiddle = bodies.xyz - position;
  float along = max(dot(toMiddle, ray), 0.0);
  if (distance(ray * along, toMiddle) > bodies.w) return vec4(0.0);
  float reach = 2.5 * bodySize;
  vec4 from = projection * vec4(position, 1.0), by = projection * vec4(ray * reach, 0.0);
  for (float i = 1.0; i <= 12.0; i++) {
    float share = i * i / 144.0;
    vec4 at = from + by * share;
    vec2 uv = 0.5 + 0.5 * at.xy / at.w;
    float behind = at.w - bodyDistance(uv);
    if (behind > 0.0 && behind < reach * i / 50.0) {
      return vec4(fromBuffer(textureLod(bodyColor, uv, 0.0)), 1.0 - share);
    }
  }
  return vec4(0.0);
}

// The share of light that is left after this path. Sunlight has come down through the water too.
vec3 through(float path, vec3 toEye) {
  return exp(-vec3(2.6, 1.0, 0.85) * (path * (1.0 + 0.6 * toEye.y) / clarity + 0.12));
}

// The bed's colour at a point, in the axes of the wind.
vec3 sand(vec2 point) {
  vec2 fixedPoint = layers[3].xy + point * layers[3].z;
  float patches = texture(detail, fixedPoint * 12.0).a, grain = texture(detail, fixedPoint * 160.0).a;
  return vec3(0.72, 0.58, 0.34) * (0.2 + patches + 0.5 * grain);
}

float depthAt(float x) {
#ifdef BEACH
  vec4 slope;
  return beachRow(0, x, slope).x;
#else
  return bed;
#endif
}

// The light that comes up through the surface: the water's own, the bed's, and that of any body.
vec3 fromBelow(vec3 water, vec3 normal, vec3 toEye, float range, mat2 toWind, out float gap) {
  vec2 uv = gl_FragCoord.xy * pixel;
  float own = 1.0 / gl_FragCoord.w, stretch = range / own;
  gap = (bodyDistance(uv) - own) * stretch;
  vec4 bent = projection * vec4(position - vec3(normal.x, 0.0, normal.z) * 0.3 * min(gap, 0.6 * bodySize), 1.0);
  vec2 seen = 0.5 + 0.5 * bent.xy / bent.w;
  float path = (bodyDistance(seen) - own) * stretch;
  if (path < 0.0) {
    seen = uv;
    path = max(gap, 0.0);
  }
  vec4 body = textureLod(bodyColor, seen, 0.0);
  if (bed > 0.0) {
    // Bodies are seen along straight rays, so the bed is too, and they rest on it where they should.
    float column = max(position.y + depthAt(position.x), 0.0), toBed = column / max(toEye.y, 0.02);
    float refracted = column * inversesqrt(0.44 + 0.56 * toEye.y * toEye.y);
    vec2 point = position.xz - toEye.xz * toBed - 0.25 * column * normal.xz;
    water = mix(water, sand(toWind * point), through(refracted, toEye));
    body.a *= step(path, 1.02 * toBed);
    path *= refracted / max(toBed, 1e-6);
  }
  return mix(water, fromBuffer(body), through(path, toEye) * body.a);
}

void main() {
  vec3 toEye = eye - position;
  float range = length(toEye);
  toEye /= range;
  vec2 acrossX = dFdx(rest), acrossY = dFdy(rest);
  Shape shape = surfaceShape(rest, acrossX, acrossY);

  mat2 toWind = mat2(wind.x, -wind.y, wind.y, wind.x);
  vec2 blown = toWind * rest;
  vec4 broad = layer(0, blown), middle = layer(1, blown), fine = layer(2, blown), gusts = layer(3, blown);
  float strength = sea.y * (0.25 + 1.5 * gusts.a);
  vec2 ripple = (0.6 * broad.xy + 0.8 * middle.xy + 0.7 * fine.xy - 1.05) * toWind * strength;
  vec3 normal = normalize(shape.normal - vec3(ripple.x, 0.0, ripple.y));
  float footprint = length(acrossX) + length(acrossY);
  float variance = 0.0002 + shape.lostSlope + 0.05 * strength * strength * footprint / (footprint + 3.0);

  // Far away, the faces that lean towards the eye hide those that lean away.
  vec3 facing = normalize(normal + toEye * (0.9 * sqrt(variance) + max(0.0, 0.04 - dot(normal, toEye))));
  vec3 mirrored = reflect(-toEye, facing);
  mirrored.y = abs(mirrored.y) + 0.03;
  float reflectance = fresnel(dot(facing, toEye), 0.02);
#ifdef PLAIN
  vec4 body = vec4(0.0);
#else
  vec4 body = reflectedBody(mirrored);
#endif
  vec3 above = mix(clearSky(mirrored), body.rgb, body.a);

  // Sunlight comes green through the thin water of a crest.
  float crest = clamp(0.45 + 0.75 * position.y / max(sea.x, 1e-4), 0.0, 1.3) * min(1.0, 8.0 * sea.y);
  float thin = clamp(1.1 * (1.0 - shape.jacobian) + 0.25, 0.0, 1.0);
  float leaning = clamp(0.35 + 1.6 * dot(normal.xz, toEye.xz), 0.0, 1.0);
  vec3 water = DEEP * (0.65 + 0.9 * max(dot(normal, sun), 0.0)) +
               vec3(0.004, 0.15, 0.125) * crest * (0.25 + 0.75 * thin) * leaning;
  float gap;
  vec3 light = mix(fromBelow(water, normal, toEye, range, toWind, gap), above, min(1.0, reflectance + 0.06 * body.a));
  light += SUNLIGHT * min(8.0, 0.4 * glint(normal, toEye, variance, 0.02)) * (1.0 - body.a);

  float fresh = (sea.z - shape.jacobian) / (sea.z - sea.w);
  float fading = (sea.z - shape.jacobianBefore) / (sea.z - sea.w);
  float wash = (1.0 - smoothstep(0.0, 0.09 * bodySize, abs(gap))) * min(0.62, 0.25 + 3.0 * sea.y);
  float amount = clamp(max(max(fresh, 0.6 * fading) * (0.55 + 1.7 * broad.a), wash), 0.0, 1.0);
  float lace = 0.6 * texture(detail, blown * layers[1].z * 1.5 + layers[3].xy * 96.0).b + 0.4 * broad.b;
  float foam = smoothstep(0.0, 0.24, lace - 0.72 + 0.7 * amount) * min(1.0, 6.0 * amount);
  light += vec3(0.02, 0.11, 0.11) * amount;
  light = mix(light, 0.8 * (SKYLIGHT + 0.75 * SUNLIGHT * max(dot(normal, sun) + 0.25, 0.0)), 0.92 * foam);

#ifdef LAND
  light = sand(blown) * mix(0.8, 1.35, smoothstep(0.0, 0.05 + 0.2 * sea.x, position.y));
#endif
  float haze = max(1.0 - exp(-3.5 * range / horizon), smoothstep(0.3, 0.9, range / horizon));
  color = toScreen(mix(light, clearSky(vec3(-toEye.x, 0.0, -toEye.z)), haze));
}
