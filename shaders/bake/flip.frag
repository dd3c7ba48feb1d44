// The patch at one moment, between the frames of the atlases. Unlike them, it wraps and has mipmaps.
// Needs atlas.glsl.

uniform highp sampler2D displacements, gradients;
uniform vec2 corners[6]; // of four frames round this moment, and of two a little earlier
uniform float between;   // how far it is past the second

layout(location = 0) out vec4 displacement;
layout(location = 1) out vec4 gradient;
layout(location = 2) out vec4 extras; // the earlier Jacobian, and the square of the slope

ivec2 texel(int frame) { return ivec2(corners[frame] + gl_FragCoord.xy); }

vec4 blend(highp sampler2D atlas) {
  return mat4(texelFetch(atlas, texel(0), 0), texelFetch(atlas, texel(1), 0),
              texelFetch(atlas, texel(2), 0), texelFetch(atlas, texel(3), 0)) * cubicWeights(between);
}

void main() {
  displacement = blend(displacements);
  gradient = blend(gradients);
  vec2 slope = (gradient.xy - 0.5) * GRADIENT_RANGE.xy;
  float before = mix(texelFetch(gradients, texel(4), 0).z, texelFetch(gradients, texel(5), 0).z, between);
  extras = vec4(before, dot(slope, slope) / STEEPEST, 0.0, 1.0);
}
