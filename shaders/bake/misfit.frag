// How far the baked surface is from the true one, half way between texels.
// Needs surface.glsl and baked.glsl.

uniform float unit; // metres

out vec4 misfit;

void main() {
  vec2 rest = floor(gl_FragCoord.xy) / (float(TEXELS) * place.z);
  misfit = vec4(distance(bakedPoint(rest), surfacePoint(rest)) / unit);
}
