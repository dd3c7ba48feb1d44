// The picture of the bodies alone, which water looks through.

uniform sampler2D bodyColor;
uniform highp sampler2D bodyDepth;
uniform vec2 clip;  // the near and far planes
uniform vec2 pixel; // one pixel, as a share of the screen

const float NOTHING = 1e20;

// How far from the camera plane the body at this point of the screen is.
#define bodyDistance(uv) distanceIn(bodyDepth, uv)
float distanceIn(highp sampler2D depths, vec2 uv) {
  float depth = textureLod(depths, uv, 0.0).r;
  return depth == 1.0 ? NOTHING : clip.x * clip.y / (clip.y - depth * (clip.y - clip.x));
}
