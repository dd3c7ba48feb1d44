// What the water looks like, and what its shaders ask of a GPU.
import { minifyGlsl } from '../../scripts/pack/glsl.js';
import { useBrowser, whenReady } from './helpers.js';

const session = useBrowser({ draws: 'always' });
const BOX = { mesh: { box: [3, 2, 2] }, material: 'oak' };

async function open(before, width = 192) {
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script>
    <plimsoll-sea style="width: ${width}px" scene='{ "view": { "quality": "low" } }'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  const page = await session.open(`${url}a.html`, { before });
  await whenReady(page);
  return page;
}

/** The picture of a scene after some seconds, as rows of `[r, g, b]`. */
async function photograph(page, scene, seconds = 0) {
  const { width, bytes } = await page.evaluate(
    async ([given, wait]) => {
      const { figure } = window;
      await Object.assign(figure, { scene: given }).ready;
      if (wait) figure.sim.advance(wait);
      if (wait) await figure.toBlob();
      const canvas = figure.shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return { width: canvas.width, bytes: data.join() };
    },
    [scene, seconds],
  );
  const values = bytes.split(',').map(Number);
  return Array.from({ length: values.length / 4 / width }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      values.slice(4 * (y * width + x), 4 * (y * width + x) + 3),
    ),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values) =>
  Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

test("seen from above, foam covers Monahan's share to within a factor of two", async () => {
  const page = await open(undefined, 480);
  for (const windSpeed of [10, 15, 20]) {
    const shares = [];
    for (const [model, time] of [
      ['fft', 20],
      ['fft', 75],
      ['spectrum', 130],
    ]) {
      // The sun is low, so that its glitter is not counted.
      const camera = { target: [0, 0, 0], distance: 25 * windSpeed, elevation: 85 };
      const view = { quality: 'low', sun: { elevation: 25 }, camera };
      const pixels = (await photograph(page, { sea: { model, windSpeed }, time, view })).flat();
      // The sea has next to no red. A pixel counts if it is nearer to the whitest than to the sea.
      const reds = pixels.map(([red]) => red).sort((a, b) => a - b);
      const level = (reds[reds.length >> 1] + reds.at(-20)) / 2;
      shares.push(reds.filter((red) => red > level).length / reds.length);
    }
    const ratio = mean(shares) / (3.84e-6 * windSpeed ** 3.41);
    expect([windSpeed, ratio > 0.5 && ratio < 2]).toEqual([windSpeed, true]);
  }
});

test('at low quality a hull shades the water, and an eye that dives stays over a shallow bed', async () => {
  const page = await open();
  const view = {
    quality: 'low',
    opacity: 1,
    sun: { azimuth: 0, elevation: 30 },
    camera: { target: [0, 0, 0], azimuth: 90, elevation: 85, distance: 14 },
  };
  const rows = await photograph(page, {
    bodies: [{ mesh: BOX.mesh, density: 100, position: [0, 0.8, 0] }],
    view,
  });
  const [shaded, sunny] = [-30, 30].map((x) => rows[54][96 + x][1]);
  expect(shaded).toBeLessThan(0.92 * sunny);

  const camera = { elevation: -12 };
  const scene = { sea: { preset: 'smooth' }, water: { depth: 1.2 }, bodies: [BOX] };
  const bed = (await photograph(page, { ...scene, view: { quality: 'low', camera } })).slice(-12);
  // A strip of one colour, or of upright stripes, would not change down the picture.
  expect(mean(bed[0].map((_, x) => deviation(bed.map((row) => row[x][1]))))).toBeGreaterThan(2);
});

/** Runs in the page. A pixel turns magenta where GLSL leaves the result of a call undefined. */
function checkArguments() {
  const GL = WebGL2RenderingContext.prototype;
  const { shaderSource } = GL;
  const guards = (type) => {
    const least = (x) =>
      type === 'float'
        ? x
        : [...'xyzw'.slice(0, type[3])]
            .map((c) => `(${x}).${c}`)
            .reduce((a, b) => `min(${a}, ${b})`);
    const guard = (name, parameters, valid) =>
      `${type} ${name}Checked(${parameters}) { wrong = wrong || !(${valid}); return ${name}(${parameters.replace(/\w+ /g, '')}); }`;
    return [
      guard('pow', `${type} x, ${type} y`, `${least('x')} >= 0.0`),
      guard('sqrt', `${type} x`, `${least('x')} >= 0.0`),
      guard('inversesqrt', `${type} x`, `${least('x')} > 0.0`),
      guard('log', `${type} x`, `${least('x')} > 0.0`),
      guard('normalize', `${type} x`, 'dot(x, x) > 0.0'),
      guard('smoothstep', `float a, float b, ${type} x`, 'a < b'),
    ];
  };
  const names = ['pow', 'sqrt', 'inversesqrt', 'log', 'normalize', 'smoothstep'];
  GL.shaderSource = function (shader, source) {
    if (/^flat /m.test(source)) throw new Error('A flat varying is slow on Apple GPUs.');
    if (source.includes('out vec4 color;\n') && source.includes('skyColors')) {
      const checks = ['bool wrong = false;', ...['float', 'vec2', 'vec3'].flatMap(guards)];
      const [, header, rest] = /^(.*?highp int;\n)(.*)$/s.exec(
        window.tamper ? source.replace(...window.tamper) : source,
      );
      const checked = rest.replace(new RegExp(`\\b(${names.join('|')})\\(`, 'g'), '$1Checked(');
      source = `${header}${checks.join('\n')}\n${checked.replace('void main()', 'void shade()')}
        void main() { shade(); if (wrong) color = vec4(1, 0, 1, 1); }`;
    }
    shaderSource.call(this, shader, source);
  };
  const { getExtension } = GL;
  GL.getExtension = function (name) {
    if (/anisotropic/.test(name)) throw new Error("It hangs Mesa's software renderer.");
    return getExtension.call(this, name);
  };
}

const magentaIn = (rows) => rows.flat().filter(([r, g, b]) => r - g > 150 && b - g > 150).length;

test('no shader leaves a result undefined', async () => {
  const page = await open(`(${checkArguments})()`);
  const scene = {
    sea: { model: 'fft', windSpeed: 22, fetch: 2000, choppiness: 2 },
    water: { depth: 5 },
    physics: { wakes: true },
    bodies: [{ ...BOX, position: [0, 3, 0] }],
    lines: [{ from: { body: 0 }, to: { position: [3, -5, 0] }, length: 9 }],
  };
  for (const view of [
    { quality: 'high' },
    { quality: 'high', camera: { elevation: -10 } },
    { quality: 'low', staging: 'tank' },
  ])
    expect([view, magentaIn(await photograph(page, { ...scene, view }, 1.5))]).toEqual([view, 0]);
});

test('that check fails for the power of a negative number', async () => {
  const tamper = JSON.stringify(['late * late * late', 'pow(late - 0.5, 3.0)'].map(minifyGlsl));
  const page = await open(`window.tamper = ${tamper}; (${checkArguments})()`);
  expect(
    magentaIn(await photograph(page, { bodies: [BOX], view: { quality: 'low' } })),
  ).toBeGreaterThan(20);
});

/** Runs in the page. Each program is linked once it has been asked about so often. It counts the calls that would block. */
function linkSlowly(asks) {
  const GL = WebGL2RenderingContext.prototype;
  const { getExtension, getProgramParameter, linkProgram } = GL;
  const [COMPLETION_STATUS_KHR, due] = [0x91b1, new Map()];
  window.blocked = 0;
  GL.getExtension = function (name) {
    return /parallel/.test(name) ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
  };
  GL.linkProgram = function (program) {
    due.set(program, asks);
    linkProgram.call(this, program);
  };
  GL.getProgramParameter = function (program, name) {
    if (name === COMPLETION_STATUS_KHR)
      return due.set(program, due.get(program) - 1).get(program) <= 0;
    window.blocked += due.get(program) > 0;
    return getProgramParameter.call(this, program, name);
  };
}

// At the second ask, the bodies' program is between a frame's uniforms and a body's.
test.each([2, 3])(
  'shaders link in the background, at ask %i, and a figure is ready only with its whole picture',
  async (asks) => {
    const scene = { sea: { preset: 'slight' }, bodies: [BOX], view: { quality: 'medium' } };
    const slow = await open(`(${linkSlowly})(${asks})`);
    const picture = await photograph(slow, scene);
    expect(await slow.evaluate(() => window.blocked)).toBe(0);
    expect(picture).toEqual(await photograph(await open(), scene));
  },
);
