import { loadOn, platesOf, scaleLoad } from '../../../web/element/bench/balances.js';
import { carryOn, hangAt, isCarried, send, setIn } from '../../../web/element/bench/carry.js';
import { refit } from '../../../web/element/bench/refit.js';
import { createSim, errorOf, relative } from '../helpers.js';

const TANK = { length: 0.5, width: 0.3, rim: 0, table: 0.6 };
const bench = (bodies, more) =>
  createSim({ water: { density: 1000, depth: 0.3, tank: TANK }, bodies, ...more });
/** A litre. */
const cube = (density, x, y = 0.05) => ({
  mesh: { box: [0.1, 0.1, 0.1] },
  density,
  position: [x, y, 0],
});

/** Runs frames of so many seconds until the hand has let go, and then a while. */
function run(sim, frame = 1 / 60) {
  while (sim.bodies.some(isCarried)) {
    sim.advance(frame);
    for (const body of sim.bodies.filter(isCarried)) carryOn(body, frame);
  }
  sim.advance(3);
}

test.each([
  [1 / 60, false],
  [0.5, false],
  [1 / 30, true],
])(
  'a cube that floats on its edge spills its weight, in frames of %d s, wakes %s',
  async (frame, wakes) => {
    const sim = await bench([cube(500, -0.5)], { physics: { wakes } });
    send(sim.bodies[0], [0, 0]);
    run(sim, frame);
    expect(relative(sim.sea.spilled, 0.5e-3)).toBeLessThan(0.02);
  },
);

test('a weight that is set on a raft spills its own weight', async () => {
  const raft = { mesh: { box: [0.25, 0.06, 0.25] }, density: 200, position: [0, 0.018, 0] };
  const sim = await bench([raft, { ...cube(2000, -0.5), scale: 0.7 }]);
  refit(sim);
  send(sim.bodies[1], [0, 0]);
  run(sim);
  expect(relative(sim.sea.spilled, 2e-3 * 0.7 ** 3)).toBeLessThan(0.02);
});

test('what the hanging scale lets go spills what it displaces', async () => {
  const sim = await bench([{ ...cube(900, 0), lock: ['x', 'y', 'z'] }]);
  const [body] = sim.bodies;
  hangAt(body, [0, 0.2, 0]);
  body.set({ lock: [] });
  setIn(body, false);
  run(sim);
  expect(relative(sim.sea.spilled, 0.9e-3)).toBeLessThan(0.02);
});

test('a refill reads zero with bodies in the tank, and so does its saved scene', async () => {
  const sim = await bench([cube(2000, 0.15, -0.25), cube(900, -0.1, -0.04), cube(3000, -0.5)]);
  sim.advance(1);
  sim.bodies[0].set({ position: [-0.7, 0.05, 0] });
  sim.advance(5);
  refit(sim);
  const again = await createSim(sim.toJSON());
  again.advance(2);
  expect(again.sea.spilled).toBeLessThan(1e-5);
  send(again.bodies[2], [0.15, 0]);
  run(again);
  expect(relative(again.sea.spilled, 1e-3)).toBeLessThan(0.02);
});

test('each scale reads the contact force of the stack on it', async () => {
  const sim = await bench([
    ...[cube(2000, -0.35), cube(500, -0.35, 0.15), cube(9000, -0.7)],
    ...[cube(3000, -0.17, -0.25), cube(2000, -0.17, -0.15)],
  ]);
  const plates = platesOf(sim, { overlays: ['balances'] });
  sim.advance(0.5);
  sim.step();
  const contactOn = (i) =>
    60 * sim.contacts.find(({ a, b }) => a === sim.bodies[i] && b === null).impulse;
  for (const [plate, bottom, kg] of [
    [plates[0], 0, 2.5],
    [plates[1], 3, 3],
  ]) {
    expect(relative(loadOn(sim, plate), 9.81 * kg)).toBeLessThan(1e-3);
    expect(relative(loadOn(sim, plate), contactOn(bottom))).toBeLessThan(0.01);
    expect(scaleLoad(sim, sim.bodies[bottom])).toBe(loadOn(sim, plate));
  }
  expect(scaleLoad(sim, sim.bodies[2])).toBeCloseTo(0, 9);
});

test('a tank shrinks round its bodies, as far as they fit', async () => {
  const sim = await bench([cube(2000, 0.19, -0.25), cube(2000, -0.8)]);
  refit(sim, { length: 0.15 });
  run(sim);
  const places = sim.bodies.map(({ position }) => position);
  expect(places[0][0]).toBeLessThanOrEqual(0.025);
  expect(places[1][1]).toBeCloseTo(0.05, 3);
  expect((await errorOf(() => refit(sim, { width: 0.05 }))).reason).toBe('tank-too-small');
  expect(sim.bodies.map(({ position }) => position)).toEqual(places);
});
