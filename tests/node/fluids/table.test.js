import { createSim, errorOf, relative } from '../helpers.js';

const TANK = { length: 0.6, width: 0.3, rim: 0.05, table: 0.5 };
const bench = (bodies, tank = TANK) =>
  createSim({ water: { density: 1000, depth: 0.3, tank }, bodies });
const block = (x, more) => ({
  mesh: { box: [0.1, 0.1, 0.1] },
  density: 2700,
  position: [x, 0.11, 0],
  ...more,
});

test('a block waits on the table, which bears its weight', async () => {
  const sim = await bench([block(-0.6)]);
  sim.advance(1);
  sim.step();
  expect(sim.bodies[0].position[1]).toBeCloseTo(0.1, 3);
  expect(relative(60 * sim.contacts[0].impulse, 2.7 * 9.81)).toBeLessThan(0.01);
  expect(sim.sea.level).toBe(0);
  expect(sim.raycast([-0.4, 1, 0], [0, -1, 0]).point[1]).toBeCloseTo(0.05, 9);
  expect((await createSim(sim.toJSON())).bodies[0].position).toEqual(sim.bodies[0].position);
});

test.each([
  [-0.31, 0.1],
  [-0.29, -0.25],
])('one that overhangs with its centre at %d m ends at a height of %d', async (x, y) => {
  const sim = await bench([block(x)]);
  sim.advance(8);
  expect(sim.bodies[0].position[1]).toBeCloseTo(y, 3);
});

test('a ball rolls off into the tank, and never off the far end', async () => {
  const ball = (speed) => block(-0.4, { mesh: { sphere: 0.05 }, velocity: [speed, 0, 0] });
  const [towards, away] = [await bench([ball(0.8)]), await bench([ball(-2)])];
  for (const sim of [towards, away]) sim.advance(4);
  expect(towards.bodies[0].position[1]).toBeCloseTo(-0.25, 2);
  expect(away.bodies[0].position[0]).toBeGreaterThan(-0.755);
});

test('under the rim, the glass is still a wall', async () => {
  const sim = await bench([block(-0.2, { position: [-0.2, -0.15, 0], velocity: [-3, 0, 0] })]);
  sim.advance(2);
  expect(sim.bodies[0].position[0]).toBeGreaterThan(-0.251);
});

test('a table needs a rim, and a body must be on it or in the tank', async () => {
  expect((await errorOf(() => bench([], { ...TANK, rim: null }))).reason).toBe('tank-table');
  expect((await errorOf(() => bench([block(-0.9)]))).reason).toBe('outside-tank');
});
