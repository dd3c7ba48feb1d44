// The sea's surface. Every pass that needs it uses this file, and its table comes from the core.
// Needs cascades.glsl.

// One wave a row: the wave vector in turns per metre, the phase in turns, and the amplitude.
uniform vec4 waves[128];
// Their horizontal amplitudes, four to a row, since WebGL2 promises only 224 rows.
uniform vec4 sways[32];
uniform int waveCount;
// A wave whose sway is negative rides these. They are as above, but for a weight at the end.
uniform vec4 carriers[8];
uniform int carrierCount;
uniform vec2 wall; // its x, and 1 if there is one. Each wave then has a mirror image in it
#ifdef BEACH
uniform highp sampler2D beach; // see sea_beach in src/sea/sea.h
uniform vec2 beachAxis;        // the node at x = 0, and the nodes in a metre

vec4 beachRow(int row, float x, out vec4 slope) {
  float at = beachAxis.x + x * beachAxis.y, node = clamp(floor(at), 0.0, 510.0);
  vec4 value = texelFetch(beach, ivec2(node, row), 0);
  vec4 change = texelFetch(beach, ivec2(node + 1.0, row), 0) - value;
  slope = change * beachAxis.y;
  return value + (at - node) * change;
}
#endif

const float TURN = 6.28318530718;

// Whole turns are dropped first, since some GPUs' sine is poor for large angles.
float phaseOf(vec4 wave, vec2 rest) {
  float turns = dot(wave.xy, rest) + wave.z;
  return TURN * (turns - round(turns));
}

// The factor on riding waves, and its gradient.
vec3 ridingAt(vec2 rest) {
  vec3 factor = vec3(0.85, 0.0, 0.0);
  for (int i = 0; i < carrierCount; i++) {
    float phase = phaseOf(carriers[i], rest);
    factor += carriers[i].w * vec3(sin(phase), TURN * cos(phase) * carriers[i].xy);
  }
  return factor;
}

// One wave as it is at a point.
struct Wave {
  vec2 k;
  float phase;
  vec3 size;         // its amplitudes along each axis
  vec3 sizeX, sizeZ; // their derivatives
};

Wave waveAt(int i, vec2 rest, vec3 riding) {
  vec4 row = waves[i];
  float sway = sways[i >> 2][i & 3];
  vec3 size = vec3(abs(sway) * normalize(row.xy + 1e-15), row.w).xzy, growth = vec3(0.0);
  vec2 k = row.xy;
#ifdef BEACH
  vec4 slope, here = beachRow(1 + i, rest.x, slope);
  row.z += fract(here.x);
  k.x += slope.x;
  size = here.zyw;
  growth = slope.zyw;
#endif
  vec3 factor = sway < 0.0 ? riding : vec3(1.0, 0.0, 0.0);
  return Wave(k, phaseOf(row, rest), size * factor.x, growth * factor.x + size * factor.y, size * factor.z);
}

// With 1, the point's mirror image in the wall. Sums start there, and are mirrored back before they go on.
vec2 imageOf(vec2 rest, float image) { return vec2(image > 0.0 ? 2.0 * wall.x - rest.x : rest.x, rest.y); }

// Where the water that rests at this point is now. No wave is ever faded out of it.
vec3 surfacePoint(vec2 rest) {
  vec3 moved = vec3(0.0);
  for (float image = wall.y; image >= 0.0; image--) {
    vec2 at = imageOf(rest, image);
    vec3 riding = ridingAt(at);
    for (int i = 0; i < waveCount; i++) {
      Wave wave = waveAt(i, at, riding);
      moved.xz += wave.size.xz * cos(wave.phase);
      moved.y += wave.size.y * sin(wave.phase);
    }
#ifdef CASCADES
    moved += cascadesPoint(at);
#endif
    moved.x *= 1.0 - 2.0 * image;
  }
  return vec3(rest.x, 0.0, rest.y) + moved;
}

struct Shape {
  vec3 normal;
  float jacobian;
  float jacobianBefore; // a seventh of each wave's period ago
  float lostSlope;      // the variance of the slopes that are too fine for this pixel
};

float jacobianOf(vec3 squeeze) {
  return (1.0 - squeeze.x) * (1.0 - squeeze.z) - squeeze.y * squeeze.y;
}

// `normal` is as long as the surface is stretched.
Shape shapeOf(vec3 normal, float jacobianBefore, float lostSlope) {
  // Where a crest folds over, its normal would point down.
  return Shape(normalize(vec3(normal.x, max(abs(normal.y), 0.05), normal.z)), normal.y, jacobianBefore, lostSlope);
}

// The surface's derivatives, for a pixel that covers `acrossX` and `acrossY` of the rest plane.
Shape surfaceShape(vec2 rest, vec2 acrossX, vec2 acrossY) {
  vec3 alongX = vec3(1.0, 0.0, 0.0), alongZ = alongX.zyx;
  vec3 before = vec3(0.0); // how the water is squeezed: xx, xz, zz
  float lost = 0.0;
  for (float image = wall.y; image >= 0.0; image--) {
    vec2 at = imageOf(rest, image);
    vec3 riding = ridingAt(at), flip = vec3(1.0 - 2.0 * image, 1.0, 1.0);
    for (int i = 0; i < waveCount; i++) {
      Wave wave = waveAt(i, at, riding);
      float shown = 1.0 - smoothstep(0.08, 0.4, abs(dot(wave.k * flip.xz, acrossX)) + abs(dot(wave.k * flip.xz, acrossY)));
      float sine = shown * sin(wave.phase), cosine = shown * cos(wave.phase);
      vec2 k = TURN * wave.k;
      vec3 shape = vec3(cosine, sine, cosine), turned = wave.size * vec3(-sine, cosine, -sine);
      alongX += turned * k.x + wave.sizeX * shape;
      alongZ += turned * k.y + wave.sizeZ * shape;
      before += wave.size.xxz * k.xyy * (0.6235 * sine + 0.7818 * cosine);
      lost += 0.5 * dot(k, k) * wave.size.y * wave.size.y * (1.0 - shown * shown);
    }
#ifdef CASCADES
    addCascades(at, length(acrossX) + length(acrossY), alongX, alongZ, before, lost);
#endif
    alongX *= flip.x * flip;
    alongZ *= flip;
    before.y *= flip.x;
  }
  return shapeOf(cross(alongZ, alongX), jacobianOf(before), lost);
}
