import { readFileSync } from 'node:fs';
import { rotate } from '../../../web/sim/vectors.js';
import { bowl, box, holedBox, inverted, merge, openBox, triples } from '../../meshes.js';
import { createSim, relative } from '../helpers.js';

const CAPACITY = 3.98 * 1.98 * 0.99;
const MASS = 7850 * (8 - CAPACITY);

async function launch(source = openBox(4, 1, 2, 0.01), spec = { material: 'steel' }) {
  const sim = await createSim();
  const mesh = await sim.loadMesh(source);
  const keel = mesh.bounds[0][1];
  const body = sim.addBody({ mesh, position: [0, mesh.centroid[1] - keel, 0], ...spec });
  return { sim, body, keel, draft: () => body.hydrostatics().kg - body.position[1] };
}

test('an open steel box floats on the air that it holds', async () => {
  const { sim, body, draft } = await launch();
  sim.advance(30);
  expect(relative(draft(), 0.19)).toBeLessThan(0.002);
  expect(body.floodedVolume).toBe(0);
  expect(relative(body.displacedVolume, MASS / 1025)).toBeLessThan(1e-3);
  const { floats, freeboard } = body.hydrostatics();
  expect([floats, freeboard]).toEqual([true, expect.closeTo(0.81, 3)]);
  expect(body.restingPoses()).toHaveLength(1);
});

test('pushed under, it fills and sinks, and a saved scene keeps the water', async () => {
  const { sim, body } = await launch();
  body.set({ position: [0, -1.2, 0], lock: ['y', 'roll', 'pitch'] });
  sim.advance(0.2);
  expect(body.floodedVolume).toBeGreaterThan(0.1 * CAPACITY);
  expect(body.floodedVolume).toBeLessThan(0.6 * CAPACITY);
  expect((await createSim(sim.toJSON())).bodies[0].floodedVolume).toBeCloseTo(
    body.floodedVolume,
    9,
  );
  sim.advance(3);
  body.set({ lock: [] });
  sim.advance(10);
  expect(relative(body.floodedVolume, CAPACITY)).toBeLessThan(1e-3);
  expect(relative(body.displacedVolume, 8 - CAPACITY)).toBeLessThan(0.01);
  expect(body.position[1]).toBeLessThan(-10);
});

test('water comes over a rim 5 cm under at the rate of a sharp-crested weir', async () => {
  const { sim, body } = await launch();
  body.set({ position: [0, body.hydrostatics().kg - 1.05, 0], lock: ['y', 'roll', 'pitch'] });
  sim.advance(2);
  // Francis's formula: 1.84 L h^1.5.
  expect(relative(body.floodedVolume, 2 * 1.84 * 12 * 0.05 ** 1.5)).toBeLessThan(0.05);
});

test('loaded step by step, it stays dry until its freeboard runs out', async () => {
  const { sim, body, keel } = await launch();
  const most = 8 * 1025 - MASS;
  const load = (share) => {
    body.set({ ballast: [{ mass: share * most, position: [0, keel, 0] }] });
    sim.advance(15);
  };
  for (const share of [0.25, 0.5, 0.7, 0.82, 0.9, 0.95, 0.975]) load(share);
  expect([body.floodedVolume, body.hydrostatics().floats]).toEqual([0, true]);
  load(1.01);
  sim.advance(60);
  expect([body.hydrostatics().floats, body.position[1] < -5]).toEqual([false, true]);
});

test('loose water runs to the low side, and costs the stability that a free surface does', async () => {
  const { sim, body } = await launch();
  const heel = 0.02;
  const rotation = [Math.sin(heel / 2), 0, 0, Math.cos(heel / 2)];
  body.set({ floodedVolume: 2, rotation, lock: ['roll'] });
  sim.advance(30);
  const volume = MASS / 1025 + 2;
  const kg = (body.hydrostatics().kg * (volume - 2) + 2 * (0.01 + 1 / (3.98 * 1.98))) / volume;
  const gm = volume / 16 + (4 * 2 ** 3 - 3.98 * 1.98 ** 3) / (12 * volume) - kg;
  const arm = body.forces.constraint.torque[0] / (1025 * 9.81 * volume);
  expect(arm / heel).toBeCloseTo(gm, 2);
});

test("a hole in the bottom lets water in at Torricelli's rate, and sinks it", async () => {
  const { sim, body } = await launch(holedBox(4, 1, 2, 0.01, 0.1));
  sim.advance(10);
  const before = body.floodedVolume;
  sim.advance(10);
  const jet = Math.sqrt(2 * 9.81 * 0.18);
  expect(relative((body.floodedVolume - before) / 10, 0.61 * 0.01 * jet)).toBeLessThan(0.1);
  expect(body.hydrostatics().floats).toBe(false);
  body.set({ floodedVolume: 6.4 });
  sim.advance(60);
  expect(body.position[1]).toBeLessThan(-5);
});

test('a bowl carries a ball, traps air upside down, and empties when lifted', async () => {
  const { sim, body } = await launch(bowl(1, 0.02), { material: 'aluminium' });
  const ball = sim.addBody({ mesh: { sphere: 0.2 }, material: 'steel', position: [0, 0.25, 0] });
  sim.advance(30);
  expect(relative(1025 * body.displacedVolume, body.mass + ball.mass)).toBeLessThan(0.01);
  ball.remove();
  body.set({ rotation: [1, 0, 0, 0], position: [0, -5, 0], lock: ['y', 'roll', 'pitch'] });
  sim.advance(2);
  // By Boyle's law, with the water in it about 5.2 m down.
  const squeezed = 1 - 101325 / (101325 + 1025 * 9.81 * 5.2);
  expect(relative(body.floodedVolume, squeezed * body.mesh.hollows[0].volume)).toBeLessThan(0.03);
  body.set({ floodedVolume: 2, position: [0, 5, 0] });
  sim.advance(5);
  expect(body.floodedVolume).toBeLessThan(0.01);
});

test.each([false, true])('a deckless sheet hull floods only if open is true: %s', async (open) => {
  const { positions, indices } = box([4, 1, 2]);
  const sheet = triples(indices).filter((corners) => corners.some((v) => positions[3 * v + 1] < 0));
  const { sim, body } = await launch({ positions, indices: sheet.flat() }, { mass: 1500, open });
  sim.advance(10);
  expect(body.floodedVolume).toBe(0);
  body.set({ position: [0, -1, 0], rotation: [0.1, 0, 0, 1], lock: ['y', 'roll', 'pitch'] });
  sim.advance(3);
  body.set({ lock: [] });
  sim.advance(10);
  expect([body.floodedVolume > 7.9, body.position[1] < -5]).toEqual([open, open]);
  expect(rotate(body.rotation, [0, 1, 0]).every(Number.isFinite)).toBe(true);
});

test('a sealed steel tank floats on its air, with or without a part loose inside', async () => {
  for (const loose of [[], [box([0.3, 0.3, 0.3])]]) {
    const tank = merge(box([4, 1, 2]), inverted(box([3.98, 0.98, 1.98])), ...loose);
    const { sim, body, draft } = await launch(tank);
    sim.advance(30);
    expect(relative(draft(), body.mass / (1025 * 8))).toBeLessThan(0.002);
    body.set({ position: [0, -5, 0] });
    expect(body.displacedVolume).toBeCloseTo(8, 6);
  }
});

test.each([0, 1])(
  "raising the air's pressure after %d s squeezes trapped air by Boyle's law",
  async (wait) => {
    const scene = JSON.parse(
      readFileSync(new URL('../../../assets/lessons/loose-water-bell.json', import.meta.url)),
    );
    scene.bodies[0].position = [0, -1, 0];
    const sim = await createSim(scene);
    sim.advance(wait);
    sim.set({ air: { pressure: 202650 } });
    sim.advance(4);
    // Twice the pressure leaves half the air, and the water inside is then level with that outside.
    expect(sim.bodies[0].floodedVolume).toBeCloseTo(4, 2);
  },
);
