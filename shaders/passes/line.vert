// A line as a ribbon that faces the eye.

layout(location = 0) in vec4 point;   // and the radius there
layout(location = 1) in vec4 heading; // and the distance along it, in radii

uniform mat4 projection;
uniform vec3 eye;
uniform float thinnest; // the least radius, at a unit of distance

out vec3 position;
out vec3 side;
out vec2 place; // along it in radii, and across it from -1 to 1

void main() {
  vec3 toEye = eye - point.xyz;
  side = normalize(cross(heading.xyz, toEye) + 1e-12);
  place = vec2(heading.w, float(gl_VertexID % 2) * 2.0 - 1.0);
  position = point.xyz + side * place.y * max(point.w, thinnest * length(toEye));
  gl_Position = projection * vec4(position, 1.0);
}
