layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointNormal;
layout(location = 2) in vec4 pointColor;
layout(location = 3) in vec2 pointUv;
layout(location = 4) in mat4 placement;
// The sea's height at 3 by 3 points round the centroid, a column for each x. The last row is their
// spacing, and the wet band's height and strength.
layout(location = 8) in mat3x4 waterline;

uniform mat4 projection;
uniform float meshSize;

out vec3 position;
out vec3 normal;
out vec4 paint;
out vec2 uv;
out vec3 local; // in the mesh's axes, over its longest side
out vec3 onGrid; // from the centroid, over that spacing
flat out mat3x4 water;

void main() {
  position = (placement * vec4(point, 1.0)).xyz;
  normal = mat3(placement) * pointNormal;
  paint = pointColor;
  uv = pointUv;
  local = point / meshSize;
  onGrid = (position - placement[3].xyz) / waterline[0].w;
  water = waterline;
  gl_Position = projection * vec4(position, 1.0);
}
