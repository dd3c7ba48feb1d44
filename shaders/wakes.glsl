// The waves that bodies make, read as in src/sea/wake/read.c. See plimsoll_wake for the texels.
// Needs spline.glsl.

uniform highp sampler2DArray wakeHeights, wakeShades;
uniform vec4 wakes[4]; // the middle, in metres and in texels
uniform float wakeCells[4];
uniform int wakeCount;

bool inWake(int i, vec2 rest, out vec2 at) {
  vec2 away = (rest - wakes[i].xy) / wakeCells[i];
  at = wakes[i].zw + away;
  return dot(away, away) < 63.0 * 63.0;
}

float wakeHeight(vec2 rest) {
  float height = 0.0;
  vec2 at;
  for (int i = 0; i < wakeCount; i++) {
    if (!inWake(i, rest, at)) continue;
    vec4 u = splineWeights(fract(at.x)), v = splineWeights(fract(at.y));
    for (int n = 0; n < 16; n++) {
      ivec2 texel = (ivec2(floor(at)) + ivec2(n & 3, n >> 2) - 1) & 127;
      height += wakeCells[i] * u[n & 3] * v[n >> 2] * texelFetch(wakeHeights, ivec3(texel, i), 0).r;
    }
  }
  return height;
}

// The slopes, the foam and the curvature.
vec4 wakeShade(vec2 rest, float footprint) {
  vec4 sum = vec4(0.0);
  vec2 at;
  for (int i = 0; i < wakeCount; i++) {
    if (!inWake(i, rest, at)) continue;
    // Four linear samples make a cubic (Sigg and Hadwiger, 2005).
    vec4 u = splineWeights(fract(at.x)), v = splineWeights(fract(at.y));
    vec4 share = vec4(u.xz + u.yw, v.xz + v.yw);
    vec4 uv = (floor(at).xxyy + vec4(u.yw, v.yw) / share + vec4(-0.5, 1.5, -0.5, 1.5)) / 128.0;
    vec4 shade = mat4(textureLod(wakeShades, vec3(uv.xz, i), 0.0), textureLod(wakeShades, vec3(uv.yz, i), 0.0),
                      textureLod(wakeShades, vec3(uv.xw, i), 0.0), textureLod(wakeShades, vec3(uv.yw, i), 0.0)) *
                 (share.xyxy * share.zzww);
    float shown = 1.0 - smoothstep(1.5, 8.0, footprint / wakeCells[i]);
    sum += shade * vec4(shown, shown, 1.0, shown / wakeCells[i]);
  }
  return sum;
}
