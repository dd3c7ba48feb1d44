layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointNormal;
layout(location = 2) in vec4 pointColor;
layout(location = 3) in vec2 pointUv;

uniform mat4 projection;
uniform mat4 placement;

out vec3 position;
out vec3 normal;
out vec4 paint;
out vec2 uv;

void main() {
  position = (placement * vec4(point, 1.0)).xyz;
  normal = mat3(placement) * pointNormal;
  paint = pointColor;
  uv = pointUv;
  gl_Position = projection * vec4(position, 1.0);
}
