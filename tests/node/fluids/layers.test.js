import { verdict } from '../../../web/trials/index.js';
import { openBox, toObj } from '../../meshes.js';
import { createSim, errorOf, relative } from '../helpers.js';

const { PI, abs, sqrt } = Math;
const G = 9.81;
const OIL = { density: 800, viscosity: 0.002, thickness: 0.5 };
const layered = (layers, water, more) =>
  createSim({ water: { density: 1000, viscosity: 0.001, layers, ...water }, ...more });
const slab = (density, y, more) => ({
  mesh: { box: [0.2, 0.1, 0.2] },
  density,
  position: [0, y, 0],
  ...more,
});

test('the pressure is the weight of all that lies above', async () => {
  const { sea } = await layered([OIL, { density: 915, thickness: 0.25 }]);
  expect(sea.interfaces).toEqual([-0.5, -0.75]);
  for (const [y, mass] of [
    [0.1, 0],
    [-0.2, 160],
    [-0.5, 400],
    [-0.6, 491.5],
    [-2, 400 + 228.75 + 1250],
  ])
    expect(sea.pressure(3, y, -4)).toBeCloseTo(G * mass, 8);
});

test.each([
  [850, 0.3, -0.475],
  [900, -1.5, -0.5],
  [980, -0.2, -0.54],
  [400, 0.1, 0],
])('a slab of %d kg/m³ that starts at %d m comes to rest at %d m', async (density, from, rest) => {
  const sim = await layered([OIL]);
  const body = sim.addBody(slab(density, from));
  sim.advance(40);
  expect(abs(body.position[1] - rest)).toBeLessThan(2e-4);
  expect(relative(body.forces.pressure.force[1], body.mass * G)).toBeLessThan(1e-3);
});

test('a slab that floats through a thin layer has the draft that hydrostatics gives', async () => {
  const sim = await layered([{ ...OIL, thickness: 0.04 }]);
  const body = sim.addBody(slab(700, 0));
  // 70 kg/m² are 40 mm of oil and 38 mm of water.
  expect(body.hydrostatics().draft).toBeCloseTo(0.078, 5);
  sim.advance(30);
  expect(body.position[1]).toBeCloseTo(0.05 - 0.078, 4);
  expect(sim.addBody(slab(995, -1)).hydrostatics().floats).toBe(false);
});

test.each([0.025, 0.5])(
  'a ball of radius %d m bobs on an interface with half its mass added',
  async (radius) => {
    const sim = await layered([{ ...OIL, thickness: 10 * radius }]);
    const ball = sim.addBody({
      mesh: { sphere: radius },
      density: 900,
      position: [0, -9.8 * radius, 0],
    });
    const crossings = [];
    for (let last = 1; crossings.length < 5 && sim.time < 60;) {
      sim.step();
      const height = ball.position[1] + 10 * radius;
      if (height * last < 0) crossings.push(sim.time - height / (height - last) / 60);
      last = height;
    }
    const period = 2 * PI * sqrt((1.5 * ball.mass) / (200 * G * PI * radius ** 2));
    expect(relative((crossings[4] - crossings[0]) / 2, period)).toBeLessThan(0.05);
  },
);

test('a ball sinks through a thick layer at the speed of Stokes', async () => {
  const sim = await layered([{ density: 900, viscosity: 20, thickness: 1 }]);
  const ball = sim.addBody({ mesh: { sphere: 0.01 }, density: 7800, position: [0, -0.1, 0] });
  sim.advance(2);
  expect(relative(-ball.velocity[1], (2 * 6900 * G * 1e-4) / (9 * 20))).toBeLessThan(0.1);
});

test('in a tank each surface rises by what is under it, and a saved scene goes on alike', async () => {
  const tank = { length: 0.4, width: 0.25 };
  const sim = await layered([{ ...OIL, thickness: 0.2 }], { depth: 0.5, tank });
  const body = sim.addBody(slab(950, -0.2));
  sim.advance(30);
  for (const { sea, bodies } of [sim, await createSim(sim.toJSON())]) {
    expect(sea.level).toBeCloseTo(0.04, 5);
    expect(sea.interfaces[0]).toBeCloseTo(-0.17, 4);
    expect(bodies[0].position[1]).toBeCloseTo(-0.195, 3);
    // The floor bears both fluids and the slab.
    expect(relative(sea.pressure(0, -0.5, 0), G * (460 + body.mass / 0.1))).toBeLessThan(1e-4);
  }
});

test('a full tank spills its top layer first', async () => {
  const tank = { length: 0.4, width: 0.25, rim: 0 };
  const sim = await layered([{ ...OIL, thickness: 0.01 }], { depth: 0.5, tank });
  const stone = sim.addBody(slab(2500, -0.4));
  sim.advance(2);
  stone.remove();
  expect([sim.sea.level, ...sim.sea.interfaces]).toEqual(
    [-0.04, -0.04].map((y) => expect.closeTo(y, 5)),
  );
  expect(sim.sea.pressure(0, -0.5, 0)).toBeCloseTo(G * 460, 1);
});

test('a cup that has filled weighs what its walls do', async () => {
  const sim = await layered([OIL], { depth: 2 });
  const mesh = await sim.loadMesh(toObj(openBox(0.3, 0.2, 0.3, 0.01)));
  const cup = sim.addBody({ mesh, density: 2500, position: [0, -0.2, 0], hollows: [{ air: 0 }] });
  sim.advance(15);
  expect(relative(cup.forces.pressure.force[1], (cup.mass * G) / 2.5)).toBeLessThan(0.01);
});

test.each([
  [400, /^Floats .*50% under/],
  [900, /sinks through the top layer/i],
  [1100, /^Sinks\.?$/],
])('the verdict on %d kg/m³ knows of them', async (density, text) => {
  const sim = await layered([OIL]);
  expect((await verdict(sim.addBody(slab(density, 0)))).text).toMatch(text);
});

test('one that the bed cuts off bears nothing', async () => {
  const sim = await layered([OIL], { depth: 0.3 });
  expect((await verdict(sim.addBody(slab(900, 0)))).text).toBe('Sinks.');
});

test.each([
  [13546, 1000, 0.06, 2000],
  [1420, 740, 0.05, 700],
])(
  'on %d kg/m³ under %d, GM has the waterplanes of both surfaces',
  async (under, over, thickness, density) => {
    const sim = await layered([{ density: over, thickness }], { density: under });
    const bar = sim.addBody({ mesh: { box: [0.4, 0.1, 0.1] }, density });
    const load = 0.1 * density;
    const sunk = (load - over * thickness) / under;
    const kb = (over * thickness * (sunk + thickness / 2) + (under * sunk ** 2) / 2) / load;
    expect(bar.hydrostatics().gm).toBeCloseTo(kb + (under * 0.1 ** 2) / (12 * load) - 0.05, 5);
  },
);

test('layers come and go, and a body at any tier feels them', async () => {
  const sim = await createSim({ sea: { preset: 'gentle' }, water: { density: 1000 } });
  const body = sim.addBody(slab(900, 0, { tier: 'pontoon' }));
  sim.advance(1);
  sim.set({ sea: { model: 'calm' }, water: { layers: [OIL] } }, { blend: 2 });
  sim.advance(40);
  expect(body.position[1]).toBeCloseTo(-0.5, 3);
  sim.set({ water: { layers: null } });
  sim.advance(40);
  expect(body.position[1]).toBeCloseTo(-0.04, 2);
  expect(sim.toJSON().water).not.toHaveProperty('layers');
});

test.each([
  [{ sea: { preset: 'gentle' } }, 'layer-waves'],
  [{ water: { density: 700 } }, 'layer-order'],
  [{ water: { layers: [{ density: 900, thickness: 1 }, OIL] } }, 'layer-order'],
  [{ water: { layers: [{ density: 900 }] } }, 'number'],
  [{ water: { layers: Array(9).fill(OIL) } }, 'list'],
])('%j is refused, and changes nothing', async (changes, reason) => {
  const sim = await layered([OIL]);
  const before = sim.toJSON();
  expect((await errorOf(() => sim.set(changes))).reason).toBe(reason);
  expect([sim.toJSON(), sim.sea.interfaces]).toEqual([before, [-0.5]]);
});
