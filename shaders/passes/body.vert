// Needs waterline.glsl.

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointNormal;
layout(location = 2) in vec4 pointColor;
layout(location = 3) in vec2 pointUv;
layout(location = 4) in mat4 placement;
layout(location = 8) in mat3x4 waterline;

uniform mat4 projection;
uniform float meshSize;
uniform bool mirrored; // upside down about its waterline

out vec3 position;
out vec3 normal;
out vec4 paint;
out vec2 uv;
out vec3 local; // in the mesh's axes, over its longest side
out vec3 onGrid; // from the centroid, over that spacing
out mat3x4 water;

void main() {
  position = (placement * vec4(point, 1.0)).xyz;
  normal = mat3(placement) * pointNormal;
  paint = pointColor;
  uv = pointUv;
  local = point / meshSize;
  onGrid = (position - placement[3].xyz) / waterline[0].w;
  water = waterline;
  vec3 drawn = position;
  if (mirrored) drawn.y = 2.0 * waterLevel(water, onGrid) - drawn.y;
  gl_Position = projection * vec4(drawn, 1.0);
}
