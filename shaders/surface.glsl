// The sea's surface. Every pass that needs it includes this file, and its table comes from the core.

// One wave a row: the wave vector in turns per metre, the phase in turns, and the amplitude.
uniform vec4 waves[128];
// Their horizontal amplitudes, four to a row, since WebGL2 promises only 224 rows.
uniform vec4 sways[32];
uniform int waveCount;

const float TURN = 6.28318530718;

float swayOf(int i) { return sways[i >> 2][i & 3]; }

// Whole turns are dropped first, since some GPUs' sine is poor for large angles.
float phaseOf(vec4 wave, vec2 rest) {
  float turns = dot(wave.xy, rest) + wave.z;
  return TURN * (turns - round(turns));
}

// Where the water that rests at this point is now. No wave is ever faded out of it.
vec3 surfacePoint(vec2 rest) {
  vec3 moved = vec3(0.0);
  for (int i = 0; i < waveCount; i++) {
    float phase = phaseOf(waves[i], rest);
    moved.xz += swayOf(i) * cos(phase) * normalize(waves[i].xy);
    moved.y += waves[i].w * sin(phase);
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

// The surface's derivatives, for a pixel that covers `acrossX` and `acrossY` of the rest plane.
Shape surfaceShape(vec2 rest, vec2 acrossX, vec2 acrossY) {
  vec2 slope = vec2(0.0);
  vec3 squeeze = vec3(0.0), before = vec3(0.0); // xx, xz, zz
  float lost = 0.0;
  for (int i = 0; i < waveCount; i++) {
    vec2 k = waves[i].xy, d = normalize(k);
    float wavenumber = TURN * dot(k, d), steepness = wavenumber * waves[i].w;
    float shown = 1.0 - smoothstep(0.08, 0.4, abs(dot(k, acrossX)) + abs(dot(k, acrossY)));
    float phase = phaseOf(waves[i], rest), sine = sin(phase), cosine = cos(phase);
    vec3 outer = shown * wavenumber * swayOf(i) * d.xxy * d.xyy;
    slope += shown * steepness * cosine * d;
    squeeze += outer * sine;
    before += outer * (0.6235 * sine + 0.7818 * cosine);
    lost += 0.5 * steepness * steepness * (1.0 - shown * shown);
  }
  vec3 alongX = vec3(1.0 - squeeze.x, slope.x, -squeeze.y);
  vec3 alongZ = vec3(-squeeze.y, slope.y, 1.0 - squeeze.z);
  vec3 normal = cross(alongZ, alongX);
  // Where a crest folds over, its normal would point down.
  normal.y = max(abs(normal.y), 0.05);
  return Shape(normalize(normal), jacobianOf(squeeze), jacobianOf(before), lost);
}
