layout(location = 0) in vec3 point;
layout(location = 1) in float shade; // which colour this triangle takes

uniform mat4 projection;
uniform mat4 placement;
uniform vec3 palette[4];

out vec3 position;
out vec3 corner;
out vec3 paint;

void main() {
  position = (placement * vec4(point, 1.0)).xyz;
  corner = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  paint = palette[int(shade)];
  gl_Position = projection * vec4(position, 1.0);
}
