import { SPREAD } from '../../web/render/lens.js';
import { frames, useBrowser, whenReady } from './helpers.js';
import { installWaterProbe } from './water-probe.js';

const session = useBrowser({ draws: 'when asked' });
const [WIDTH, HEIGHT] = [192, 108];
const QUALITIES = ['low', 'medium', 'high'];
const BLOCK = { mesh: { box: [3, 2, 2] }, material: 'pla' };

/** Runs in the page. Keeps the WebGL context as `window.gl`. */
function watchContext(extensions) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
    const context = getContext.call(this, type, ...rest);
    if (type === 'webgl2') window.gl = context;
    return context;
  };
  if (!extensions) {
    WebGL2RenderingContext.prototype.getExtension = () => null;
    WebGL2RenderingContext.prototype.getSupportedExtensions = () => [];
  }
}

async function open(before, draws) {
  const html = `<!doctype html><script defer src="dist/plimsoll.js"></script>
    <plimsoll-sea style="width: ${WIDTH}px; color: gray" scene='{ "view": { "quality": "low" } }'></plimsoll-sea>`;
  const url = await session.serve({ pages: { '/a.html': html } });
  const page = await session.open(`${url}a.html`, { before, draws });
  await whenReady(page);
  return page;
}

async function show(page, scene) {
  await page.evaluate((given) => Object.assign(window.figure, { scene: given }).ready, scene);
  await frames(page);
}

/** The first GL error, and shares of the picture's pixels. */
const inspect = (page) =>
  page.evaluate(async () => {
    await window.drawFrame();
    const canvas = window.figure.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const shares = { clear: 0, black: 0, blue: 0, red: 0 };
    const colors = new Set();
    for (let i = 0; i < data.length; i += 4) {
      const [r, g, b, a] = data.subarray(i, i + 4);
      const kinds = {
        clear: a < 255,
        black: a === 255 && r + g + b === 0,
        blue: b > r,
        red: r > g && r > b,
      };
      for (const kind in kinds) if (kinds[kind]) shares[kind] += 4 / data.length;
      colors.add(`${r} ${g} ${b}`);
    }
    return { error: window.gl.getError(), colors: colors.size, ...shares };
  });

describe.each([
  ['on', true],
  ['off', false],
])('with optional extensions %s', (_, extensions) => {
  test.each(QUALITIES)('%s quality draws every staging with no GL error', async (quality) => {
    const page = await open(`(${watchContext})(${extensions})`);
    for (const [name, sea, view] of [
      ['ocean', { preset: 'gentle' }, {}],
      ['an FFT sea', { model: 'fft', significantHeight: 0.5, peakPeriod: 4 }, {}],
      ['under water', { preset: 'gentle' }, { camera: { elevation: -20 } }],
      ['tank', { preset: 'gentle' }, { staging: 'tank' }],
      ['side', { preset: 'gentle' }, { staging: 'side' }],
    ]) {
      await show(page, { sea, bodies: [BLOCK], view: { ...view, quality } });
      const { error, colors, clear, black, blue, red } = await inspect(page);
      expect({
        name,
        error,
        black,
        shaded: colors > 100,
        water: blue > 0.1,
        // Water takes the red out of a body that is seen through it.
        body: red > 0.005 || name === 'under water',
        background: clear > 0,
      }).toEqual({
        name,
        error: 0,
        black: 0,
        shaded: true,
        water: true,
        body: true,
        background: 'staging' in view,
      });
    }
  });
});

/** How many rows of pixels lie between the horizon and the lowest one that the water leaves bare. */
async function gapAtHorizon(page, { sea, distance, elevation = 12, azimuth = 75, quality }) {
  const camera = { target: [0, 0, 0], distance, elevation, azimuth };
  await show(page, { sea, view: { camera, quality } });
  const { covered } = await page.evaluate(() => window.probeWater());
  const horizon = 0.5 + Math.tan((elevation * Math.PI) / 180) / (2 * SPREAD);
  return HEIGHT * (horizon - covered);
}

test.each(QUALITIES)('the sea reaches the horizon with no gap at %s quality', async (quality) => {
  const page = await open(installWaterProbe, 'never');
  for (const shot of [
    { sea: { preset: 'calm' }, distance: 0.3, azimuth: 45 },
    { sea: { preset: 'choppy' }, distance: 25, azimuth: 200 },
    { sea: { preset: 'classic' }, distance: 600, elevation: 6 },
  ]) {
    // A row is drawn if its centre is covered, and far troughs dip a little under the horizon.
    expect(Math.abs(await gapAtHorizon(page, { ...shot, quality }))).toBeLessThan(1.5);
  }
});

test('the check for a gap fails when tiles are left out', async () => {
  const page = await open(
    `const GL = WebGL2RenderingContext.prototype, draw = GL.drawElementsInstanced;
    GL.drawElementsInstanced = function (...args) { draw.apply(this, args.with(4, args[4] >> 1)); };
    (${installWaterProbe})()`,
    'never',
  );
  const shot = { sea: { preset: 'choppy' }, distance: 25, quality: 'low' };
  expect(await gapAtHorizon(page, shot)).toBeGreaterThan(1.5);
});
