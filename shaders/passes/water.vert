// Needs surface.glsl and wakes.glsl.

layout(location = 0) in vec2 cell;  // 0 to CELLS along each side of a tile
layout(location = 1) in vec3 tile;  // its corner, and the size of a cell
layout(location = 2) in vec4 edges; // how many cells make one of the neighbour's: -x, +x, -z, +z

uniform mat4 projection;
uniform float cells;

// Both are measured from the frame's origin, which is near the camera.
out vec2 rest;
out vec3 position;
#if QUALITY == 0
out vec4 vertexNormal;
out vec2 vertexJacobians;
#endif

void main() {
  // Vertices along a coarser neighbour fall onto its own, so that no crack opens.
  vec2 stride = vec2(cell.y == 0.0 ? edges.z : cell.y == cells ? edges.w : 1.0,
                     cell.x == 0.0 ? edges.x : cell.x == cells ? edges.y : 1.0);
  rest = tile.xy + floor(cell / stride) * stride * tile.z;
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
