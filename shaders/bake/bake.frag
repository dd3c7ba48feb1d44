// One frame of both atlases, from the one surface function.
// Needs surface.glsl and atlas.glsl.

uniform float patchSize;

in vec2 screen;
layout(location = 0) out vec4 displacement;
layout(location = 1) out vec4 gradient;

void main() {
  vec2 rest = (0.5 + 0.5 * screen) * patchSize;
  // Waves that are too short for the texels fade out of the shading, as they do for a pixel.
  vec2 across = vec2(0.3 * patchSize / float(TEXELS), 0.0);
  Shape shape = surfaceShape(rest, across, across.yx);
  vec3 moved = surfacePoint(rest) - vec3(rest.x, 0.0, rest.y);
  displacement = vec4(0.5 + moved / displacementRange, 1.0);
  gradient = vec4(0.5 + (vec3(-shape.normal.xz / shape.normal.y, shape.jacobian) - FLAT) / GRADIENT_RANGE, 1.0);
}
