#include "light.glsl"

uniform vec3 eye;
uniform vec4 material; // an sRGB colour, and the gloss
uniform vec3 tint;     // multiplies the colours at the vertices
uniform float painted; // 0 hides those colours
uniform sampler2D image;
uniform bool buffered; // for the water to look through, not for the screen

in vec3 position;
in vec3 normal;
in vec4 paint;
in vec2 uv;
out vec4 color;

void main() {
  vec3 toEye = normalize(eye - position);
  // Files wind their faces any way, so both sides are lit.
  vec3 n = normalize(normal) * (gl_FrontFacing ? 1.0 : -1.0);
  vec3 albedo = pow(mix(material.rgb, tint * paint.rgb, paint.a * painted) * texture(image, uv).rgb, vec3(2.2));

  vec3 ambient = mix(vec3(0.13, 0.22, 0.27), SKYLIGHT, 0.5 + 0.5 * n.y);
  // A soft light from the viewer keeps the shaded side readable.
  vec3 fill = vec3(0.34, 0.31, 0.26) * max(dot(n, toEye), 0.0);
  vec3 light = albedo * (ambient + fill + 0.8 * SUNLIGHT * max(dot(n, sun), 0.0));

  vec3 mirrored = reflect(-toEye, n);
  vec3 around = mix(2.0 * DEEP, clearSky(mirrored), smoothstep(-0.2, 0.1, mirrored.y));
  light = mix(light, around, material.a * 0.6 * fresnel(dot(n, toEye), 0.04));
  light += SUNLIGHT * material.a * glint(n, toEye, mix(0.2, 0.012, material.a), 0.04);
  color = buffered ? toBuffer(light) : toScreen(light);
}
