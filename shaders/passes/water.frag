// Needs depths.glsl.

uniform mat4 projection;
uniform vec4 bodies;   // a sphere round them all
uniform float horizon; // metres
uniform float diving;  // over 0 if some of the picture may be under water, and over 1 if all is

in vec2 rest;
in vec3 position;
#if QUALITY == 0
in vec4 vertexNormal; // and the lost slope
in vec2 vertexJacobians;
#endif
out vec4 color;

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
  return exp(-ABSORPTION * (path * (1.0 + 0.6 * toEye.y) / clarity + 0.12));
}

// The light that comes up through the surface: the water's own, the bed's, and that of any body.
vec3 fromBelow(vec3 water, vec3 normal, vec3 toEye, float range, out float gap) {
  vec2 seen = gl_FragCoord.xy * pixel;
  float own = 1.0 / gl_FragCoord.w, stretch = range / own, footprint = range * pixelSize;
  gap = (bodyDistance(seen) - own) * stretch;
  float path = max(gap, 0.0);
#if QUALITY > 0
  vec4 bent = projection * vec4(position - vec3(normal.x, 0.0, normal.z) * 0.3 * min(gap, 0.6 * bodySize), 1.0);
  vec2 shifted = 0.5 + 0.5 * bent.xy / bent.w;
  float further = (bodyDistance(shifted) - own) * stretch;
  if (further > 0.0) {
    seen = shifted;
    path = further;
  }
#endif
  vec3 met = position - toEye * path;
  if (bed > 0.0) {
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
  if (path > 6.0 * clarity) return water;
  vec4 body = textureLod(bodyColor, seen, 0.0);
  return mix(water, dappled(body, met, footprint), through(path, toEye) * body.a);
}

// From below, the sky fills Snell's window, and the rest is a mirror for the depths.
vec3 underside(vec3 normal, vec3 toEye, float range) {
  vec3 leaving = refract(-toEye, -normal, 1.333);
  vec3 light = scattered(position, reflect(-toEye, normal));
  // Ripples too fine to draw let a little sky through beyond the window's edge.
  light += SKYLIGHT * vec3(0.7, 1.5, 1.3) * pow(smoothstep(0.1, 0.68, -dot(toEye, normal)), 2.5);
  float open = 1.0 - fresnel(dot(leaving, normal), 0.02), glow = max(dot(leaving, sun), 0.0);
  light = mix(light, 1.6 * clearSky(leaving) + 3.0 * SUNLIGHT * pow(glow, 30.0), open);
  return fogged(light, range, scattered(eye, -toEye));
}

void main() {
  vec3 toEye = eye - position;
  float range = length(toEye);
  toEye /= range;
  vec2 acrossX = dFdx(rest), acrossY = dFdy(rest), blown = toWind(rest);
  float footprint = length(acrossX) + length(acrossY), cover = 1.0;
#ifdef TANK
  vec2 inside = min(position - tankLow, tankHigh - position).xz / (fwidth(position.xz) + 1e-12);
  cover = clamp(min(inside.x, inside.y) + 0.5, 0.0, 1.0);
#endif
  vec4 broad = layer(0, blown), middle = layer(1, blown), fine = layer(2, blown);
#if QUALITY == 0
  Shape shape = Shape(vertexNormal.xyz, vertexJacobians.x, vertexJacobians.y, vertexNormal.w);
  float strength = sea.y, lace = 0.55 * middle.b + 0.45 * broad.b;
#else
  Shape shape = surfaceShape(rest, acrossX, acrossY);
  float strength = sea.y * (0.25 + 1.5 * layer(3, blown).a);
  float lace = 0.6 * texture(detail, blown * layers[1].z * 1.5 + layers[3].xy * 96.0).b + 0.4 * broad.b;
#endif
  if (cover == 0.0) discard;
  vec2 ripple = (0.6 * broad.xy + 0.8 * middle.xy + 0.7 * fine.xy - 1.05) * strength;
  ripple = ripple.x * wind + ripple.y * vec2(-wind.y, wind.x);
  vec3 normal = normalize(shape.normal - vec3(ripple.x, 0.0, ripple.y));
  float variance = 0.0002 + shape.lostSlope + 0.05 * strength * strength * footprint / (footprint + 3.0);

  // Far away, the faces that lean towards the eye hide those that lean away.
  vec3 facing = normalize(normal + toEye * (0.9 * sqrt(variance) + max(0.0, 0.04 - dot(normal, toEye))));
  vec3 mirrored = reflect(-toEye, facing);
  mirrored.y = abs(mirrored.y) + 0.02;
  float reflectance = fresnel(dot(facing, toEye), 0.02);
  float sunny = sunlit(position);
  vec4 body = vec4(0.0);
#if QUALITY == 2
  body = reflectedBody(mirrored);
#endif
#if QUALITY == 0 || defined(TANK)
  vec3 above = clearSky(mirrored);
#else
  vec3 above = mix(cloudySky(mirrored, 2.0 + 8.0 * sea.y), clearSky(mirrored), smoothstep(0.0, 0.45, sea.y + 4.0 * sqrt(variance)) * 0.85);
#endif

  // Sunlight comes green through the thin water of a crest.
  float crest = clamp(0.45 + 0.75 * position.y / max(sea.x, 1e-4), 0.0, 1.3) * min(1.0, 8.0 * sea.y);
  float thin = clamp(1.1 * (1.0 - shape.jacobian) + 0.25, 0.0, 1.0);
  float leaning = clamp(0.35 + 1.6 * dot(normal.xz, toEye.xz), 0.0, 1.0);
  vec3 water = DEEP * (0.65 + 0.9 * sunny * max(dot(normal, sun), 0.0));
  water += vec3(0.004, 0.12, 0.115) * (0.6 * sunny * SUNLIGHT + SKYLIGHT) * crest * (0.25 + 0.75 * thin) * leaning;
#ifdef TANK
  water += 0.55 * scattered(position, vec3(0.0)) * (0.7 + 0.3 * sunny);
#endif
  float gap;
  vec3 light = fromBelow(water, normal, toEye, range, gap);
  light = mix(light, mix(above, body.rgb, body.a), min(1.0, reflectance + 0.06 * body.a));
  light += SUNLIGHT * min(1.8 + 6.0 * sun.y, 0.4 * glint(normal, toEye, variance, 0.02)) * (1.0 - body.a) * sunny * (1.0 - overcast);

  float fresh = (sea.z - shape.jacobian) / (sea.z - sea.w);
  float fading = (sea.z - shape.jacobianBefore) / (sea.z - sea.w);
  float wash = (1.0 - smoothstep(0.0, 0.09 * bodySize, abs(gap))) * min(0.62, 0.25 + 3.0 * sea.y);
  float amount = max(max(fresh, 0.7 * fading) * (0.55 + 1.7 * broad.a), wash);
#ifdef BEACH
  // Surf: white on a crest that is high for its depth, and a lace that it leaves behind.
  float still = max(depthAt(rest.x), 1e-3), surf = smoothstep(0.45, 0.8, sea.x / still);
  amount = max(amount, surf * (0.1 + 0.4 * broad.a + 0.85 * smoothstep(0.02, 0.24, position.y / still)));
  amount = max(amount, 0.8 - 5.0 * still / (sea.x + 1e-4));
#endif
  // A gale leaves streaks of old foam along the wind.
  amount = max(amount, overcast * sea.y * (1.6 * (1.0 - shape.jacobianBefore) + 2.2 * broad.a - 0.85));
  amount = clamp(amount, 0.0, 0.82);
  float foam = smoothstep(0.0, 0.24, lace - 0.72 + 0.7 * amount) * min(1.0, 6.0 * amount);
  vec3 daylight = SKYLIGHT + 0.75 * SUNLIGHT * max(dot(normal, sun) + 0.25, 0.0) * sunny;
  light += vec3(0.02, 0.09, 0.09) * amount * daylight;
  light = mix(light, (0.5 + 0.6 * lace) * (1.0 + overcast) * daylight, 0.92 * foam);

#ifdef LAND
  light = sand(rest, footprint) * (0.8 * SKYLIGHT + SUNLIGHT * (0.15 + sun.y) * sunny);
  light *= mix(0.5, 0.95, smoothstep(0.1, 0.3, position.y / (sea.x + 0.1) + 0.1 * broad.a));
#endif
#ifndef TANK
  float haze = max(1.0 - exp(-(2.0 + 6.0 * overcast) * range / horizon), smoothstep(0.3, 0.9, range / horizon));
  light = mix(light, clearSky(vec3(-toEye.x, 0.0, -toEye.z)), haze);
  if (diving > 0.0 && (diving > 1.0 || !gl_FrontFacing)) light = underside(normal, toEye, range) * (1.0 - 0.3 * foam);
#endif
  color = vec4(toScreen(light).rgb, cover);
}
