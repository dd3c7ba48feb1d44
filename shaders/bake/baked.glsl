// What takes the place of surface.glsl's two functions in a baked sea. See flip.frag.
// Needs atlas.glsl.

uniform highp sampler2D displacementNow, gradientNow, extrasNow;
uniform vec3 place; // the origin in patches, and the patches in a metre

vec3 bakedPoint(vec2 rest) {
  vec2 at = (place.xy + rest * place.z) * float(TEXELS) - 0.5;
  vec4 u = cubicWeights(fract(at.x)), v = cubicWeights(fract(at.y));
  ivec4 x = (int(floor(at.x)) + ivec4(-1, 0, 1, 2)) & (TEXELS - 1);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 4; i++) {
    int y = (int(floor(at.y)) + i - 1) & (TEXELS - 1);
    sum += mat4(texelFetch(displacementNow, ivec2(x.x, y), 0), texelFetch(displacementNow, ivec2(x.y, y), 0),
                texelFetch(displacementNow, ivec2(x.z, y), 0), texelFetch(displacementNow, ivec2(x.w, y), 0)) * u * v[i];
  }
  return vec3(rest.x, 0.0, rest.y) + (sum.xyz - 0.5) * displacementRange;
}

Shape bakedShape(vec2 rest, vec2 acrossX, vec2 acrossY) {
  vec2 uv = place.xy + rest * place.z;
  float level = log2(1e-9 + max(length(acrossX), length(acrossY)) * place.z * float(TEXELS));
  vec3 gradient = FLAT + (textureLod(gradientNow, uv, level).xyz - 0.5) * GRADIENT_RANGE;
  vec2 extras = textureLod(extrasNow, uv, level).xy;
  Shape shape;
  shape.normal = normalize(vec3(-gradient.x, 1.0, -gradient.y));
  shape.jacobian = gradient.z;
  shape.jacobianBefore = FLAT.z + (extras.x - 0.5) * GRADIENT_RANGE.z;
  shape.lostSlope = clamp(level, 0.0, 1.0) * max(0.0, extras.y * STEEPEST - dot(gradient.xy, gradient.xy));
  return shape;
}
