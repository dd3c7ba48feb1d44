// How the shaders are made small for a script tag. bundles.test.js has the core's round trip.
import { compactGlsl, shortNamesFor } from '../../../scripts/pack/glsl.js';

test.each([
  ['float a = 0.5 * b + 1.0; // half', 'float a=.5*b+1.;'],
  ['return 0.0 + 10.05 + 1.0e3;', 'return 0.+10.05+1.0e3;'],
  ['a = b - -c + +d;', 'a=b- -c+ +d;'],
  ['f();\n#define A (1)\n  g();\n#endif\n', 'f();\n#define A (1)\ng();\n#endif'],
  ['f();\nout vec4 color; // lit\ng();', 'f();\nout vec4 color;\ng();'],
])('%j is compacted', (source, compact) => expect(compactGlsl(source)).toBe(compact));

test('only names that nothing else knows are shortened, and to ones that are free', () => {
  const names = shortNamesFor(`uniform float gain, bias;
out vec4 color;
#define TWICE(a) doubled(a)
float doubled(float a) { return 2.0 * a; }
float shade(float step, vec3 rgb) { float first = step, second = gain; return first * first + second; }
void main() { float bias = step(0.0, 1.0); color = vec4(shade(bias, color.rgb)); }`);
  expect([...names]).toEqual([
    ['first', 'b'],
    ['shade', 'c'],
    ['second', 'd'],
  ]);
});
