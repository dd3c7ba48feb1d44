// An upright box, as 36 vertices with no attributes. Mirrored, it is the part that is above the water.

uniform mat4 projection;
uniform vec3 low, high;
uniform bool mirrored;

out vec3 position;
out vec3 normal;

void main() {
  int face = gl_VertexID / 6, corner = gl_VertexID % 3 + gl_VertexID / 3 % 2;
  vec3 at = vec3(face / 3, corner & 1, corner >> 1);
  normal = vec3(2.0 * at.x - 1.0, 0.0, 0.0);
  for (int i = 0; i < face % 3; i++) at = at.zxy, normal = normal.zxy;
  position = at * high + (1.0 - at) * low;
  if (mirrored) position.y = max(position.y, 0.0);
  gl_Position = projection * vec4(position.x, mirrored ? -position.y : position.y, position.z, 1.0);
}
