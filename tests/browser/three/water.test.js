import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { CLASSIC, TWENTY_WAVES, gerstner } from '../../reference.js';
import { useBrowser } from '../helpers.js';

/* global THREE, follow, openStage */
const session = useBrowser({ draws: 'always', driver: 'swiftshader' });
let url;

beforeAll(async () => {
  const entryPoints = [join(process.cwd(), 'tests/browser/three/page.js')];
  const options = { entryPoints, bundle: true, write: false, logLevel: 'error' };
  const pages = { '/bare.html': '<script src="bare.js"></script>' };
  pages['/bare.js'] = buildSync(options).outputFiles[0].text;
  url = `${await session.serve({ pages })}bare.html`;
});

const inPage = async (run, value) => (await session.open(url)).evaluate(run, value);

const FFT = { model: 'fft', significantHeight: 2, peakPeriod: 7 };
const BEACH = [
  [-80, 8],
  [30, 0.5],
];
const SEAS = {
  calm: [{}],
  gerstner: [{ sea: gerstner(TWENTY_WAVES) }],
  layered: [{ sea: { model: 'layered' } }],
  spectrum: [{ sea: { preset: 'moderate' }, water: { current: [1, 0.5] } }],
  fft: [{ sea: FFT }],
  beach: [{ sea: { preset: 'slight' }, water: { depth: BEACH } }],
  'far and late': [
    { sea: gerstner(CLASSIC), time: 86400 },
    { from: [10000, 8, 8], to: [10000, 0, 0] },
  ],
  'from straight above': [{ sea: { preset: 'gentle' } }, { from: [0, 9, 1e-6], parallel: true }],
};

test('the shader draws every sea within 2 mm, and leaves no hole in it', async () => {
  const found = await inPage(async (seas) => {
    const results = {};
    for (const [name, [scene, view]] of Object.entries(seas)) {
      const { sim, read } = await openStage(scene, view);
      sim.advance(3.21);
      results[name] = read();
    }
    return results;
  }, SEAS);
  for (const [name, { vertices, pixels }] of Object.entries(found)) {
    expect([name, pixels.covered]).toEqual([name, 1]);
    expect(Math.max(vertices.error, pixels.error)).toBeLessThan(0.002);
    expect(vertices.count).toBeGreaterThan(name === 'calm' ? 10 : 500);
    expect(pixels.count).toBeGreaterThan(5000);
  }
});

test('it has the wakes, a change of model, and the level of a tank', async () => {
  const found = await inPage(async () => {
    const bodies = [{ mesh: { box: [2, 1, 2] }, density: 600, position: [0, 2, 0] }];
    const { sim, read } = await openStage({ physics: { wakes: true }, bodies });
    sim.advance(1.5);
    const results = { wake: Math.abs(sim.sea.height(2.5, 0)), reads: [read()] };
    for (const sea of [{ model: 'fft' }, { preset: 'classic' }]) {
      sim.set({ sea }, { blend: 1 });
      sim.advance(0.5);
      results.reads.push(read());
    }
    const tank = await openStage({ water: { depth: 2, tank: { length: 4, width: 4 } }, bodies });
    tank.sim.advance(5);
    return { ...results, level: tank.sim.sea.level, reads: [...results.reads, tank.read()] };
  });
  expect(found.wake).toBeGreaterThan(0.01);
  expect(found.level).toBeGreaterThan(0.1);
  for (const { vertices } of found.reads) expect(vertices.error).toBeLessThan(0.002);
});

test("it takes the scene's lights, environment and fog, and frees what it used", async () => {
  const seen = await inPage(async () => {
    const sea = { preset: 'gentle' };
    const { scene, look, water, renderer } = await openStage({ sea }, { color: 'gray' });
    const colors = { dark: look() };
    const light = new THREE.DirectionalLight('red', 3);
    scene.add(light);
    colors.lit = look();
    scene.background = new THREE.Color(0, 0, 9);
    colors.mirroring = look();
    scene.background = null;
    water.dispose();
    colors.left = { ...renderer.info.memory, inScene: scene.children.includes(water) };

    scene.add(water).remove(light);
    const green = new Uint8Array(4 * 64 * 32).map((_, i) => 255 * (i % 2));
    scene.environment = Object.assign(new THREE.DataTexture(green, 64, 32), {
      mapping: THREE.EquirectangularReflectionMapping,
      needsUpdate: true,
    });
    colors.surrounded = look();
    scene.fog = new THREE.Fog('blue', 0, 1);
    return { ...colors, fogged: look() };
  });
  const shown = (color) => color.map((value) => value > 40);
  expect(seen.dark).toEqual([0, 0, 0]);
  expect(shown(seen.lit)).toEqual([true, false, false]);
  expect(shown(seen.mirroring)).toEqual([true, false, true]);
  expect(shown(seen.surrounded)).toEqual([false, true, false]);
  expect(seen.fogged).toEqual([0, 0, 255]);
  // three keeps one table of its own for physical materials.
  expect(seen.left).toMatchObject({ geometries: 0, inScene: false });
  expect(seen.left.textures).toBeLessThanOrEqual(1);
});

test('the sea stays out of an open boat, and covers it once it has sunk', async () => {
  const [afloat, sunk] = await inPage(async () => {
    const bodies = [{ mesh: { sample: 'dinghy' }, density: 1500 }];
    const { sim, scene, look } = await openStage({ bodies }, { from: [0, 4, 1e-3] });
    const [body] = sim.bodies;
    const geometry = new THREE.BufferGeometry().setIndex([...body.mesh.hull.indices]);
    geometry.setAttribute(
      'position',
      new THREE.Float32BufferAttribute(body.mesh.hull.positions, 3),
    );
    const boat = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color: 'red' }));
    scene.add(boat);
    return [0, 1e3].map((floodedVolume) => {
      body.set({ floodedVolume });
      sim.advance(5);
      follow(boat, body);
      return look();
    });
  });
  expect([afloat, sunk]).toEqual([
    [255, 0, 0],
    [0, 0, 0],
  ]);
});
