// Needs surface.glsl, wakes.glsl and grid.glsl.

layout(location = 0) in vec2 cell;
layout(location = 1) in vec3 tile;
layout(location = 2) in vec4 edges;

uniform mat4 projection;

// Both are measured from the frame's origin, which is near the camera.
out vec2 rest;
out vec3 position;
#if QUALITY == 0
out vec4 vertexNormal;
out vec2 vertexJacobians;
#endif

void main() {
  rest = restOf(cell, tile, edges);
#ifdef LAND
  vec4 slope;
  position = vec3(rest.x, -beachRow(0, rest.x, slope).x, rest.y);
#else
  position = surfacePoint(rest);
  position.y += wakeHeight(rest);
#endif
#if QUALITY == 0
  vec2 across = vec2(0.45 * tile.z, 0.0);
  Shape shape = surfaceShape(rest, across, across.yx);
  vertexNormal = vec4(shape.normal, shape.lostSlope);
  vertexJacobians = vec2(shape.jacobian, shape.jacobianBefore);
#endif
  gl_Position = projection * vec4(position, 1.0);
}
