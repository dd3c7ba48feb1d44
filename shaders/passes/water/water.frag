// Shades the water or land that each pixel sees.
// Needs depths.glsl, foam.glsl and seen.glsl.

uniform mat4 projection;
uniform sampler2D mirrorColor; // the bodies, upside down about their waterlines
uniform highp sampler2D mirrorDepth;
uniform float horizon; // metres
uniform float diving;  // over 0 if some of the picture may be under water, and over 1 if all is

const float METALLIC = 10.0; // a fluid that is this opaque is a mirror
const float SUN_DISC = 4e-5; // the variance of the slopes that mirror it

uniform mat3 rays;

in vec2 screen;
out vec4 color;

// Where the pixel's water rests, where it is, and how far that is from the camera plane.
vec2 rest;
vec3 position;
float own;

// What a reflected ray meets in the mirror image, which it goes on into. Alpha is the share that does.
vec4 reflectedBody(vec3 ray, float range, float spread) {
  float gap = (distanceIn(mirrorDepth, gl_FragCoord.xy * pixel) - own) * range / own;
  // The image is bent least where it is nearest, so that it stays joined to its hull.
  float reach = min(abs(gap), 0.55 * bodySize);
  vec4 at = projection * vec4(position + reach * vec3(ray.x, -ray.y, ray.z), 1.0);
  vec2 uv = 0.5 + 0.5 * at.xy / at.w;
  vec4 sum = textureLod(mirrorColor, uv, 0.0);
#if QUALITY == 2
  // The slopes that are too fine to see draw it out upwards and downwards.
  vec2 blur = vec2(0.0, 0.5 * pixel.y * reach * spread / (range * pixelSize));
  sum = 0.4 * sum + 0.3 * (textureLod(mirrorColor, uv + blur, 0.0) + textureLod(mirrorColor, uv - blur, 0.0));
#endif
#if QUALITY > 0
  if (sum.a > 0.0 && distanceIn(mirrorDepth, uv) < own - 0.1 * bodySize) sum.a = 0.0;
#endif
  return gap < -0.1 * bodySize ? vec4(0.0) : vec4(fromScreen(sum), sum.a);
}

// The share of light that is left after this path. Sunlight has come down through the water too.
vec3 through(float path, vec3 toEye) {
  return exp(-absorptionOf(fluid) * (path * (1.0 + 0.6 * toEye.y) / clarity + 0.12));
}

// The light that comes up through the surface: the water's own, the bed's, and that of any body.
vec3 fromBelow(vec3 water, vec3 normal, vec3 toEye, float range, out float gap) {
  vec2 uv = gl_FragCoord.xy * pixel;
  float stretch = range / own, footprint = range * pixelSize;
  gap = (bodyDistance(uv) - own) * stretch;
  // At a body's outline, some of the pixel sees past it.
  float path = gap < -0.1 * bodySize ? NOTHING : max(gap, 0.0);
#if QUALITY > 0
  vec4 bent = projection * vec4(position - vec3(normal.x, 0.0, normal.z) * 0.3 * min(gap, 0.6 * bodySize), 1.0);
  vec2 shifted = 0.5 + 0.5 * bent.xy / bent.w;
  float further = (bodyDistance(shifted) - own) * stretch;
  if (further > 0.0) {
    uv = shifted;
    path = further;
  }
#endif
  vec3 met = position - toEye * path;
#ifdef BED
  {
    // Bodies are seen along straight rays, so the bed is too, and they rest on it where they should.
    float column = max(position.y + depthAt(position.x), 0.0), toBed = column / max(toEye.y, 0.02);
    float refracted = column * inversesqrt(0.44 + 0.56 * toEye.y * toEye.y);
    vec3 point = vec3(position.xz - toEye.xz * toBed - 0.25 * column * normal.xz, position.y - column).xzy;
    float blur = (footprint + toBed * pixelSize) / max(toEye.y, 0.25);
    float shown = 1.0;
#ifdef TANK
    shown = 0.5 * smoothstep(0.0, 0.3, toExit(position, -toEye) / toBed - 0.85);
#endif
    if (refracted < 5.0 * clarity) water = mix(water, sand(point.xz, blur) * lightAt(point, blur), shown * through(refracted, toEye));
    path = path > 1.02 * toBed ? NOTHING : path * refracted / max(toBed, 1e-6);
  }
#endif
  if (path > 6.0 * clarity) return water;
  vec4 body = textureLod(bodyColor, uv, 0.0);
  return mix(water, dappled(body, met, footprint), through(path, toEye) * body.a);
}

// From below, the sky fills Snell's window, and the rest is a mirror for the depths.
vec3 underside(vec3 normal, vec3 toEye, float range) {
  vec3 leaving = refract(-toEye, -normal, 1.333);
  vec3 down = reflect(-toEye, normal), light = scattered(position, down);
#if defined(BED) && QUALITY > 0
  float toBed = max(position.y + depthAt(position.x), 0.0) / max(-down.y, 0.01);
  light = fogged(vec3(0.3, 0.55, 0.55) * sand(position.xz + toBed * down.xz, (range + toBed) * 4.0 * pixelSize) * (SKYLIGHT + SUNLIGHT * sun.y), toBed + bed, light);
#endif
  // Ripples too fine to draw let a little sky through beyond the window's edge.
  light += SKYLIGHT * vec3(0.7, 1.5, 1.3) * pow(smoothstep(0.1, 0.68, -dot(toEye, normal)), 2.5);
  float open = 1.0 - fresnel(dot(leaving, normal), 0.02), glow = max(dot(leaving, sun), 0.0);
  light = mix(light, 1.6 * clearSky(leaving) + 3.0 * SUNLIGHT * pow(glow, 30.0), open);
  return fogged(light, range, scattered(eye, -toEye));
}

// The water's surface at this pixel.
struct Spot {
  vec3 toEye;
  float range;     // metres to the eye
  float footprint; // metres of water in the pixel
  Shape shape;
  vec4 gust, wake;
  vec3 swell;      // the normal of the waves and the wakes, with y = 1
  vec3 normal;     // with the ripples too
  float variance;  // of the slopes that are too fine to draw
};

// `along` is the pixel's longer side.
Spot spotAt(vec2 along) {
  Spot s;
  s.range = length(eye - position);
  s.toEye = (eye - position) / s.range;
  // Between the pixel's two sides, so that a texture is neither smeared nor noisy.
  s.footprint = 1e-9 + sqrt(length(along) * (0.25 * length(along) + s.range * pixelSize));
  s.shape = mappedShape(rest, length(along) + s.range * pixelSize);
  s.gust = detailAt(toWind(rest), vec2(3, 5), s.footprint);
  s.wake = wakeShade(rest, s.footprint);
  // A hull's track is left smooth.
  vec3 ripple = gustyRipples(rest, along, s.gust.a * (1.0 - churned(s.wake.z)), s.shape.jacobian);
  s.swell = s.shape.normal / max(s.shape.normal.y, 0.05) - vec3(s.wake.x, 0.0, s.wake.y);
  s.normal = normalize(s.swell - vec3(ripple.x, 0.0, ripple.y));
  s.variance = SUN_DISC + s.shape.lostSlope + ripple.z;
  return s;
}

// The share of the pixel that is inside a tank's walls.
float coverage(vec2 along) {
#ifdef TANK
  vec2 inside = min(position - tankLow, tankHigh - position).xz / (abs(along) + own * pixelSize * abs(normalize(rays[0].xz)));
  return clamp(min(inside.x, inside.y) + 0.5, 0.0, 1.0);
#else
  return 1.0;
#endif
}

// The light that the water itself scatters up. Sunlight comes green through the thin water of a crest.
vec3 upwelling(Spot s, float sunny) {
  float crest = clamp(0.45 + 0.75 * position.y / max(sea.x, 1e-4), 0.0, 1.3) * min(1.0, 8.0 * sea.y);
  float thin = clamp(1.1 * (1.0 - s.shape.jacobian) + 0.25, 0.0, 1.0);
  float leaning = clamp(0.35 + 1.6 * dot(s.normal.xz, s.toEye.xz), 0.0, 1.0);
  vec3 water = DEEP * max(0.3, 0.72 + 0.5 * sunny * sun.y + 1.5 * dot(s.normal.xz, sunny * sun.xz - 0.5 * s.toEye.xz));
  water += vec3(0.004, 0.12, 0.115) * (0.6 * sunny * SUNLIGHT + SKYLIGHT) * crest * (0.25 + 0.75 * thin) * leaning;
  water = tinted(water, fluid) * (fluid.a > 0.0 ? 2.4 : 1.0);
#ifdef TANK
  water += (fluid.a > 0.0 ? 0.15 : 0.55) * scattered(position, vec3(0.0)) * (0.7 + 0.3 * sunny);
#endif
  return water;
}

// Adds the reflections of the sky and of a body to the light from below.
vec3 withReflections(vec3 light, Spot s, vec4 body) {
  // Far away, the faces that lean towards the eye hide those that lean away.
  vec3 facing = normalize(s.normal + s.toEye * (0.9 * sqrt(s.variance) + max(0.0, 0.04 - dot(s.normal, s.toEye))));
  vec3 mirrored = reflect(-s.toEye, facing);
  mirrored.y = abs(mirrored.y) + 0.02;
  float reflectance = fresnel(0.93 * dot(facing, s.toEye), fluid.a > METALLIC ? 0.5 : 0.025);
#if QUALITY == 0 || defined(TANK)
  vec3 above = clearSky(mirrored);
#else
  vec3 above = mix(cloudySky(mirrored, 2.0 + 6.0 * sea.y), clearSky(mirrored), smoothstep(0.0, 0.6, sea.y + 4.0 * sqrt(s.variance)) * 0.85);
#endif
  // The blue of the sky would muddy the colour of any other fluid.
  if (fluid.a > 0.0) above = mix(above, vec3(1.2 * above.g), 0.8);
  // A hull also keeps the sky's light from the water beside it.
  return mix(light * (1.0 - 0.3 * body.a), mix(above, body.rgb, body.a), min(1.0, reflectance + 0.1 * body.a));
}

// The sun's own reflection, as a multiple of its light.
float glitter(Spot s) {
#if QUALITY > 0
  // Most of the slopes that were lost are put back as facets, which break the glare up into sparks.
  float sparkling = 0.85 * (s.variance - SUN_DISC) / (1.0 + s.footprint);
  vec3 facet = normalize(s.normal + sqrt(sparkling) * vec3(facets(rest, s.footprint), 0.0).xzy);
#else
  float sparkling = 0.0;
  vec3 facet = s.normal;
#endif
  return min(1.8 + 6.0 * sun.y, 0.4 * glint(facet, s.toEye, s.variance - sparkling, 0.02));
}

// Lays foam over the light, and returns the share that it covers. `gap` is how far a body is behind the surface.
float addFoam(inout vec3 light, Spot s, float gap, float sunny) {
  float wash = 1.0 - smoothstep(0.0, 0.07 * bodySize, abs(gap));
  float foamSource = max(s.wake.z, wash * wash * min(0.7, 0.3 + 1.5 * sea.y));
  float share = foamShare(rest, position.y, s.shape, s.gust, foamSource, s.footprint);
  float foam = 0.0;
  if (share > 0.004) {
    vec2 white = lace(toWind(rest), share, s.wake.z, s.footprint);
    vec3 daylight = (1.0 + overcast * (1.6 + 2.2 * dot(s.normal.xz, sun.xz))) * SKYLIGHT + 0.8 * SUNLIGHT * max(dot(s.normal, sun) + 0.25, 0.0) * sunny;
    foam = white.x * min(1.0, 0.72 + 0.6 * share) * smoothstep(0.004, 0.03, share);
    light += bubbles(share, s.wake.z) * daylight;
    light = mix(light, white.y * daylight, foam);
  }
  return foam;
}

#ifdef BEACH
// A beach's sand, which is darker where the waves have wetted it.
vec3 land(Spot s, float sunny) {
  vec3 light = sand(rest, s.footprint) * (0.8 * SKYLIGHT + SUNLIGHT * (0.15 + sun.y) * sunny);
  return light * mix(0.5, 0.95, smoothstep(0.1, 0.3, position.y / (sea.x + 0.1) + 0.1 * s.gust.b));
}
#endif

// Fades into the sky at the horizon.
vec3 hazed(vec3 light, Spot s) {
  float haze = max(1.0 - exp(-(2.0 + 6.0 * overcast) * s.range / horizon), smoothstep(0.3, 0.9, s.range / horizon));
  return mix(light, clearSky(vec3(-s.toEye.x, 0.0, -s.toEye.z)), haze);
}

// The light that leaves the surface upwards, without its foam.
vec3 topside(Spot s, float sunny, out float gap) {
  vec4 body = reflectedBody(reflect(-s.toEye, normalize(s.swell + s.normal)), s.range, 0.02 + sqrt(s.variance));
  vec3 light = fromBelow(upwelling(s, sunny), s.normal, s.toEye, s.range, gap);
  // A wake's crests gather that light, and its troughs spread it. Gentle ones are given more than their due.
  float hollow = 0.4 * s.wake.w * bodySize;
  light *= 1.0 - clamp(hollow * inversesqrt(0.02 + 1.3 * abs(hollow)), -0.7, 0.35) * vec3(1.0, 1.0, 0.75);
  return withReflections(light, s, body) + SUNLIGHT * glitter(s) * (1.0 - body.a) * sunny * (1.0 - overcast);
}

void main() {
  uvec4 texel = texelFetch(seen, ivec2(gl_FragCoord.xy), 0);
  fluid = topFluid;
  rest = restIn(texel);
  own = distanceOf(texel);
  position = eye + own * (rays * vec3(screen, 1.0));
  Spot s = spotAt(alongIn(texel));
  bool below = diving > 0.0 && (diving > 1.0 || isUnderside(texel));
  float sunny = 1.0, gap = NOTHING;
  vec3 light = vec3(0.0);
  if (below) {
    gap = (bodyDistance(gl_FragCoord.xy * pixel) - own) * s.range / own;
  } else {
    sunny = sunlit(position);
    if (!isLand(texel)) light = topside(s, sunny, gap);
  }
  float foam = isLand(texel) || fluid.a > 0.0 ? 0.0 : addFoam(light, s, gap, sunny);
#ifdef BEACH
  if (isLand(texel)) light = land(s, sunny);
#endif
#ifndef TANK
  light = hazed(light, s);
#endif
#ifdef DIVING
  if (below) light = underside(s.normal, s.toEye, s.range) * (1.0 - 0.3 * foam);
#endif
  color = toScreen(light) * coverage(alongIn(texel));
}
