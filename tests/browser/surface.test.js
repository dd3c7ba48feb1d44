import { minifyGlsl } from '../../scripts/pack/glsl.js';
import { PRESETS } from '../../web/sim/scene/catalog.js';
import { CLASSIC, TWENTY_WAVES, gerstner } from '../reference.js';
import { frames, hashOf, useBrowser } from './helpers.js';
import { installWaterProbe } from './water-probe.js';

const session = useBrowser({ driver: 'swiftshader' });

async function show(
  waves,
  { x = 0, time = 5, depth = null, wall, tamper, quality, draws, sea = gerstner(waves) } = {},
) {
  const page = await session.playground(
    {
      quality,
      draws,
      deviceScaleFactor: 1,
      before: `window.tamper = ${JSON.stringify(tamper?.map(minifyGlsl))}; (${installWaterProbe})()`,
    },
    hashOf({}),
  );
  const bodies = [
    [x, 0, 0],
    [x - 12, 0, -25],
  ].map((position) => ({ mesh: { box: [5, 1, 4] }, position }));
  const camera = { target: [x, 0, 0], distance: 25, elevation: 32, azimuth: 75 };
  await page.evaluate((scene) => Object.assign(window.figure, { scene }).ready, {
    sea,
    water: { depth, wall },
    time,
    bodies,
    view: { camera },
  });
  return page;
}

function expectAgreement({ vertices, bodies, height }) {
  expect(vertices.count).toBeGreaterThan(1000);
  expect(vertices.error).toBeLessThan(0.002);
  for (const { count, error } of bodies) {
    expect(count).toBeGreaterThan(50);
    expect(error).toBeLessThan(0.01 * height);
  }
}

const probe = (page) => page.evaluate(() => window.probeWater());

test.each([
  ['the classic sea', CLASSIC, {}],
  ['twenty waves', TWENTY_WAVES, {}],
  ['short steep waves', [{ wavelength: 6, steepness: 0.5, direction: 20 }], {}],
  ['twenty waves in shallow water', TWENTY_WAVES, { depth: 6 }],
  ['the classic sea 10 km away after a day', CLASSIC, { x: 10000, time: 86400 }],
])("the shader draws the physics' surface on %s", async (_, waves, options) => {
  expectAgreement(await probe(await show(waves, options)));
});

const FFT = {
  model: 'fft',
  significantHeight: 2.5,
  peakPeriod: 8,
  swell: { significantHeight: 1.5, peakPeriod: 13, direction: 80 },
};

test.each([
  ['with a swell', {}],
  ['over a bed, 10 km away after a day', { depth: 12, x: 10000, time: 86400 }],
])("the shader draws the physics' surface on an FFT sea %s", async (_, options) => {
  const page = await show([], { ...options, sea: FFT });
  expectAgreement(await probe(page));
  await page.evaluate(() => {
    window.figure.sim.set({ sea: { preset: 'classic' } }, { blend: 1 });
    window.figure.sim.advance(0.4);
  });
  expectAgreement(await probe(page));
});

test.each([
  ['a gale', { windSpeed: 24, fetch: 60000, direction: 25 }],
  [
    'a storm that is rising',
    {
      storm: [
        [0, 4],
        [40, 28],
        [90, 4],
      ],
    },
  ],
])("the shader draws the physics' surface on an FFT sea in %s", async (_, sea) => {
  const page = await show([], { sea: { model: 'fft', ...sea }, time: 30 });
  await page.evaluate(() => window.figure.sim.advance(0.75));
  expectAgreement(await probe(page));
});

test.each([
  [
    'twenty waves',
    gerstner(TWENTY_WAVES.map((wave) => ({ ...wave, steepness: wave.steepness / 3 }))),
  ],
  ['a layered sea', { preset: 'gentle' }],
  ['an FFT sea', { model: 'fft', significantHeight: 0.8, peakPeriod: 6 }],
  ['a baked sea', { preset: 'gentle', bake: { loop: 20, patch: 60 } }],
])("the shader draws the physics' surface where a wall reflects %s", async (_, sea) => {
  expectAgreement(await probe(await show([], { sea, x: 300, wall: 304 })));
});

describe('with wakes', () => {
  async function stir(options) {
    const page = await show([], options);
    await page.evaluate((x) => {
      const { sim } = window.figure;
      sim.set({ physics: { wakes: true } });
      sim.bodies[0].set({ position: [x - 4, 2, 0], velocity: [4, 0, 0] });
      sim.addBody({ mesh: { sphere: 1 }, position: [x + 2, 3, 5] });
      sim.advance(2.5);
    }, options.x ?? 0);
    const { vertices } = await probe(page);
    expect(vertices.count).toBeGreaterThan(1000);
    return vertices.error;
  }

  test.each([
    ['calm water', {}],
    ['an FFT sea over a bed, 10 km away', { sea: FFT, depth: 12, x: 10000 }],
  ])("the shader draws the physics' surface on %s", async (_, options) => {
    expect(await stir(options)).toBeLessThan(0.002);
  });

  test('round a fresh splash, the surface between vertices is within 1% of the significant height', async () => {
    const page = await show([], { sea: { preset: 'slight' } });
    await page.evaluate(() => {
      const { sim } = window.figure;
      sim.set({ physics: { wakes: true } });
      sim.bodies[0].set({ position: [0, 4, 0], density: 700 });
      sim.advance(0.8);
    });
    for (let look = 0; look < 3; look++) {
      await page.evaluate(() => window.figure.sim.advance(0.3));
      expectAgreement(await probe(page));
    }
  });

  test.each([
    ['slow', 1.5],
    ['fast', 12],
  ])("the shader draws the physics' surface behind a %s hull", async (_, speed) => {
    const page = await show([]);
    await page.evaluate((speed) => {
      const { sim } = window.figure;
      sim.set({ physics: { wakes: true }, water: { current: [-speed, 0] } });
      sim.bodies[1].remove();
      sim.bodies[0].set({
        position: [1.5 * speed, 0, 0],
        lock: ['x', 'y', 'z', 'roll', 'pitch', 'yaw'],
        scale: 0.6,
      });
      sim.advance(6);
    }, speed);
    const { vertices } = await probe(page);
    expect(vertices.count).toBeGreaterThan(1000);
    expect(vertices.error).toBeLessThan(0.002);
  });

  test("the check fails when a wake's texels are read a tenth out of place", async () => {
    const tamper = ['at = wakes[i].zw', 'at = 0.1 + wakes[i].zw'];
    expect(await stir({ tamper })).toBeGreaterThan(0.002);
  });
});

test.each(['low', 'medium', 'high'])('they agree at %s quality', async (quality) => {
  const page = await show(TWENTY_WAVES, { quality });
  expectAgreement(await probe(page));
  await page.evaluate((sea) => window.figure.sim.set({ sea }), FFT);
  expectAgreement(await probe(page));
});

test("the check fails when a cascade's texels are read a tenth out of place", async () => {
  const tamper = ['at = cascades[i].xy', 'at = 0.1 + cascades[i].xy'];
  expect((await probe(await show([], { sea: FFT, tamper }))).vertices.error).toBeGreaterThan(0.002);
});

test('they agree just after a slider moves, and in the middle of a blend', async () => {
  const page = await show(CLASSIC);
  await page.getByText('Edit each wave').click();
  await page.getByRole('slider', { name: 'Wave 1 wavelength' }).fill('130');
  expect(await page.evaluate(() => window.figure.scene.sea.waves[0].wavelength)).toBe(31.3);
  expectAgreement(await probe(page));
  await page.evaluate(() => {
    window.figure.sim.set({ sea: { preset: 'gentle' } }, { blend: 1 });
    window.figure.sim.advance(0.4);
  });
  expectAgreement(await probe(page));
});

describe('a baked sea', () => {
  async function bake(sea, options) {
    // The atlases are drawn on the GPU.
    const page = await show(CLASSIC, { ...options, draws: 'always' });
    const loaded = page.waitForResponse(/plimsoll-bake\.js/);
    await page.evaluate((sea) => window.figure.sim.set({ sea }), sea);
    await loaded;
    await page.waitForFunction(() =>
      Object.getOwnPropertySymbols(window).some((key) => window[key]?.bake),
    );
    await frames(page);
    return page;
  }

  async function expectWithinTwoPercent(page, fromAtlases) {
    const { baked, vertices, bodies, height } = await probe(page);
    expect(baked).toBe(fromAtlases);
    for (const { count, error } of [vertices, ...bodies]) {
      expect(count).toBeGreaterThan(50);
      expect(error).toBeLessThan(0.02 * height);
    }
  }

  test.each([
    ['twenty waves', gerstner(TWENTY_WAVES), { time: 5.1 }],
    ['layers, across the end of the loop', { model: 'layered' }, { time: 15.9 }],
    [
      'a spectrum, 10 km away after a day',
      { model: 'spectrum', significantHeight: 2, peakPeriod: 7 },
      { x: 10000, time: 86400.1 },
    ],
  ])('is drawn from its atlases within 2%% of its height: %s', async (_, sea, options) => {
    await expectWithinTwoPercent(await bake({ ...sea, bake: {} }, options), true);
  });

  test('is summed while it blends, or where the atlases are too coarse', async () => {
    const sea = gerstner(TWENTY_WAVES);
    const page = await bake({ ...sea, bake: { frames: 16, loop: 60 } });
    await expectWithinTwoPercent(page, false);
    await page.evaluate((sea) => window.figure.sim.set({ sea }, { blend: 1 }), {
      ...sea,
      bake: {},
    });
    await page.evaluate(() => window.figure.sim.advance(0.5));
    await expectWithinTwoPercent(page, false);
    await page.evaluate(() => window.figure.sim.advance(0.6));
    await expectWithinTwoPercent(page, true);
  });
});

test('the depth control sets a bed, and goes back to deep water', async () => {
  const page = await show([{ wavelength: 30, steepness: 0.15 }]);
  const slider = page.getByRole('slider', { name: 'Depth' });
  const box = page.getByRole('spinbutton', { name: 'Depth, m' });
  const depth = () => page.evaluate(() => window.figure.scene.water.depth);
  await slider.fill('50');
  expect(await depth()).toBe(1.88);
  expectAgreement(await probe(page));
  await slider.fill('200');
  expect(await depth()).toBe(null);
  expect(await slider.getAttribute('aria-valuetext')).toBe('Deep');
  for (const [text, value] of [
    ['250', 250],
    ['-1', 250],
    ['', null],
  ]) {
    await box.fill(text);
    await box.blur();
    expect(await depth()).toBe(value);
  }
});

test('the check fails when the shader is changed by a thousandth', async () => {
  const page = await show(CLASSIC, {
    tamper: ['moved.y += wave.size.y', 'moved.y += 1.001 * wave.size.y'],
  });
  expect((await probe(page)).vertices.error).toBeGreaterThan(0.002);
});

test('every model and preset agrees, on a beach and in a storm too', async () => {
  const page = await show([]);
  const shore = {
    depth: [
      [-200, 14],
      [60, -2],
    ],
  };
  const storm = {
    model: 'spectrum',
    storm: [
      [0, 4],
      [40, 24],
      [90, 4],
    ],
  };
  const scenes = [
    ...Object.keys(PRESETS)
      .filter((name) => name !== 'calm')
      .map((preset) => ({ sea: { preset } })),
    { sea: { model: 'layered' } },
    {
      sea: {
        model: 'spectrum',
        choppiness: 1.3,
        swell: { peakPeriod: 11, significantHeight: 1, direction: 70 },
      },
    },
    { sea: storm, time: 25 },
    { sea: gerstner([{ wavelength: 30, steepness: 0.12, direction: 25 }]), water: shore },
    { sea: { model: 'layered' }, water: shore },
    { sea: storm, time: 35, water: shore },
  ];
  for (const scene of scenes) {
    await page.evaluate(async (given) => {
      const { figure } = window;
      await Object.assign(figure, { scene: { time: 5, ...given } }).ready;
      const size = Math.min(8, 4 * figure.sim.sea.significantHeight);
      figure.sim.addBody({ mesh: { box: [size, size / 4, size] } });
      figure.view = { camera: { target: [0, 0, 0], distance: 6 * size, elevation: 40 } };
      await Object.assign(figure, { scene: figure.scene }).ready;
    }, scene);
    const { vertices, bodies, height } = await probe(page);
    const shares = [
      vertices.error / Math.max(0.002, 0.001 * height),
      bodies[0].error / (0.01 * height),
    ];
    const seen = vertices.count > 1000 && bodies[0].count > 50;
    expect([scene, seen, shares.filter((share) => !(share < 1))]).toEqual([scene, true, []]);
  }
});
