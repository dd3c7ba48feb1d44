// A tiling texture of things that only affect shading, drawn once.
//   r, g  the slopes of ripples     b  the lace of foam     a  clouds

in vec2 screen;
out vec4 color;

vec2 random(vec2 cell) {
  uvec2 h = uvec2(ivec2(cell) + 4096) * uvec2(1597334673u, 3812015801u);
  uint n = h.x ^ h.y;
  n = (n ^ n >> 15) * 2246822519u;
  n = (n ^ n >> 13) * 3266489917u;
  return vec2(n & 0xffffu, n >> 16) / 65535.0;
}

float noise(vec2 uv, float cells) {
  vec2 at = uv * cells, cell = floor(at), inside = at - cell;
  vec2 ease = inside * inside * (3.0 - 2.0 * inside);
  float sum = 0.0;
  for (int i = 0; i < 4; i++) {
    vec2 corner = vec2(i & 1, i >> 1), weight = mix(1.0 - ease, ease, corner);
    vec2 gradient = 2.0 * random(mod(cell + corner, cells) + cells) - 1.0;
    sum += weight.x * weight.y * dot(gradient, inside - corner);
  }
  return sum;
}

float fractal(vec2 uv, float cells, float gain) {
  float sum = 0.0;
  for (float weight = 1.0; cells < 200.0; cells *= 2.0, weight *= gain) sum += weight * noise(uv, cells);
  return sum;
}

// The distance to the nearest bubble's middle, which is greatest along the walls between them.
float bubbles(vec2 uv, float cells) {
  vec2 at = uv * cells;
  float nearest = 2.0;
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
    nearest = min(nearest, distance(cell + random(mod(cell, cells)), at));
  }
  return nearest;
}

void main() {
  vec2 uv = 0.5 * screen + 0.5;
  vec2 warp = uv + 0.03 * vec2(noise(uv, 7.0), noise(uv, 9.0));
  vec2 slope = vec2(0.0);
  for (float i = 0.0; i < 96.0; i++) {
    vec2 draw = random(vec2(i, 7.0));
    float angle = (draw.x - 0.5) * 2.6, turns = 4.0 * pow(11.0, i / 96.0);
    vec2 k = round(turns * vec2(cos(angle), sin(angle)));
    slope += normalize(k) * cos(6.2831853 * (dot(k, warp) + draw.y));
  }
  float lace = 0.5 * bubbles(warp, 13.0) + 0.32 * bubbles(warp, 31.0) + 0.16 * bubbles(uv, 71.0);
  color = vec4(0.5 + slope / 40.0, lace + 0.45 * fractal(uv, 5.0, 0.65), 0.5 + 0.62 * fractal(uv, 5.0, 0.55));
}
