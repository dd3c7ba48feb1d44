// The water seen from within it, or through the wall of a tank. It covers the screen, and keeps
// the pixels whose rays start in water.
// Needs depths.glsl.

uniform mat3 rays;
uniform float reach; // of the waves, or 0 for an eye that is well under them
#ifdef LAYERS
uniform vec4 fluids[9];     // the looks of the layers, and then the water's
uniform vec4 interfaces[2]; // the height of each layer's underside
#endif
in vec2 screen;
out vec4 color;

void main() {
  vec3 ahead = rays * vec3(screen, 1.0), ray = normalize(ahead);
#ifdef TANK
  vec3 inverse = 1.0 / (ray + 1e-12), near = min((tankLow - eye) * inverse, (tankHigh - eye) * inverse);
  float start = max(near.x, near.z), unit = start * pixelSize;
  vec3 from = eye + start * ray, inside = min(from - tankLow, tankHigh - from) / unit;
  float corner = near.x > near.z ? inside.z : inside.x, rim = min(corner, inside.y);
  if (rim < -0.5 || from.y > tankHigh.y) discard;
#else
  float start = clip.x * length(ahead), unit = start * pixelSize;
  vec3 from = eye + start * ray;
#endif
  float under = reach > 0.0 ? -from.y : NOTHING;
  if (abs(from.y) < reach) {
    vec2 rest = from.xz;
    vec3 point = vec3(0.0);
    for (int i = 0; i < 12; i++) {
      point = surfacePoint(rest);
      rest += from.xz - point.xz;
      if (distance(point.xz, from.xz) < unit) break;
    }
    under += point.y + wakeHeight(rest);
  }
  under /= unit;
#ifdef TANK
  // Two walls meet with no gap between them.
  float cover = clamp(min(under + 1.0, 0.5 + (abs(near.x - near.z) < 3.0 * unit ? inside.y : rim)), 0.0, 1.0);
#else
  float cover = clamp(under + 2.0, 0.0, 1.0);
#endif
  if (cover == 0.0) discard;
  // A bright line marks an interface, as it does the surface.
  float seam = NOTHING;
  fluid = topFluid;
#ifdef LAYERS
  int layer = 0;
  for (int i = 0; i < 8; i++) {
    float over = from.y - interfaces[i >> 2][i & 3];
    if (over < 0.0) layer++;
    seam = min(seam, abs(over) / unit);
  }
  fluid = fluids[layer];
#endif

  vec2 uv = gl_FragCoord.xy * pixel;
  float path = min(toExit(from, ray), 8.0 * murk), toBed = NOTHING;
  float toBody = bodyDistance(uv) * length(ahead) - start, column = from.y + depthAt(from.x);
  if (bed > 0.0) {
    // The bed is taken as one slope, from here to where a level one would be met.
    float run = min(path, max(column, 0.0) / max(-ray.y, 0.02)) + unit;
    float closing = (depthAt(from.x) - depthAt(from.x + run * ray.x)) / run - ray.y;
    if (closing > 0.0) toBed = max(column, 0.0) / closing;
  }
  vec3 water = scattered(from, ray), light = water;
#ifdef TANK
  // Daylight comes in through the far walls too.
  light = 1.5 * water + SKYLIGHT * (fluid.a > 0.0 ? fluid.rgb * vec3(1.3, 0.9, 0.6) : vec3(0.3, 0.4, 0.35));
#endif
  float nearest = min(toBody, toBed), footprint = (start + nearest) * pixelSize;
  if (nearest < 1.001 * path) {
    path = max(nearest, 0.0);
    vec3 point = from + path * ray;
    light = toBody < toBed ? dappled(textureLod(bodyColor, uv, 0.0), point, footprint)
                           : 0.8 * sand(point.xz, 2.0 * footprint) * lightAt(point, 2.0 * footprint);
    light *= exp(min(absorptionOf(fluid), 2.6) * min(point.y, 0.0) / murk);
  }
#if QUALITY > 0
  // Shafts of light, sampled a little way along the ray.
  for (float i = 1.0; i < 5.0; i++) {
    vec3 point = from + ray * min(path, 0.09 * murk * i);
    float shaft = bandSlope(bands[3], toWind(point.xz - 0.75 * point.y * sun.xz) / (20.0 * bodySize)).x;
    water *= 1.0 + 0.8 * shaft * SUNLIGHT.g * exp(3.0 * min(point.y, 0.0) / murk);
  }
#endif
#ifdef TANK
  path += 0.3 * murk;
#endif
  light = fogged(light, path, water);
#ifdef TANK
  light *= near.x > near.z ? 0.8 : 1.0;
  if (bed > 0.0) light = mix(light, 0.55 * sand(from.xz + from.y, unit), clamp(0.5 - column / unit, 0.0, 1.0));
  light += 0.25 * SKYLIGHT * clamp(1.5 - rim, 0.0, 1.0);
  light = mix(light, vec3(0.62, 0.86, 0.92), 0.85 * clamp(max(2.0 - under, 1.2 - seam), 0.0, 1.0));
#else
  light *= 0.35 + 0.65 * smoothstep(-1.0, 4.0, under);
#endif
  color = vec4(toScreen(light).rgb, cover);
}
