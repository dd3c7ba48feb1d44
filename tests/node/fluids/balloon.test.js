import { openBox, toObj } from '../../meshes.js';
import { createSim, relative } from '../helpers.js';

const { sqrt } = Math;
const [G, AIR] = [9.81, 1.225];
const buoyant = (air) => createSim({ air: { buoyancy: true, ...air } });
const balloon = (radius, density, y = 5) => ({
  mesh: { sphere: radius },
  density,
  position: [0, y, 0],
});

// A sphere's drag coefficient is 0.44 from a Reynolds number of 1,000 to 200,000 (Newton's range).
test.each([
  [0.05, 0.9],
  [0.15, 0.5],
  [0.3, 0.9],
])('a balloon of radius %d m and %d kg/m³ rises at its terminal speed', async (radius, density) => {
  const sim = await buoyant();
  const body = sim.addBody(balloon(radius, density));
  sim.advance(10);
  const speed = sqrt((8 * radius * G * (AIR - density)) / (3 * 0.44 * AIR));
  expect(relative(body.velocity[1], speed)).toBeLessThan(0.1);
});

test('it sets off with half its volume of air', async () => {
  const sim = await buoyant();
  const body = sim.addBody(balloon(1, 0.2));
  sim.step();
  expect(relative(body.acceleration[1], (G * (AIR - 0.2)) / (0.2 + AIR / 2))).toBeLessThan(0.03);
});

test('its string bears its lift, until the air is let out of the scene', async () => {
  const sim = await buoyant();
  const body = sim.addBody(balloon(0.15, 0.5));
  const string = sim.addLine({ from: { body }, to: { position: [0, 4, 0] } });
  sim.advance(5);
  expect(relative(string.tension, (body.mass / 0.5) * (AIR - 0.5) * G)).toBeLessThan(0.005);
  expect(sim.toJSON().air.buoyancy).toBe(true);
  sim.set({ air: { buoyancy: false } });
  sim.advance(0.3);
  expect(body.velocity[1]).toBeLessThan(-0.5);
});

test('it leaves the water that it was let go under, and goes with the wind', async () => {
  const sim = await buoyant({ wind: [3, 0] });
  const body = sim.addBody({ ...balloon(0.15, 0.5, -1), tier: 'pontoon' });
  sim.advance(15);
  expect(body.position[1]).toBeGreaterThan(20);
  expect(body.velocity[0]).toBeCloseTo(3, 1);
});

test('a tilted plate turns broadside, and rises as it does in a liquid of the same density', async () => {
  const plate = { mesh: { box: [2, 0.02, 2] }, density: 0.5, rotation: [0, 0, 0.26, 0.966] };
  const [air, liquid] = [
    await buoyant(),
    await createSim({ water: { density: AIR, viscosity: 1.8e-5 } }),
  ];
  const bodies = [
    air.addBody({ ...plate, position: [0, 20, 0] }),
    liquid.addBody({ ...plate, position: [0, -1000, 0] }),
  ];
  for (const sim of [air, liquid]) sim.advance(30);
  expect(relative(bodies[0].position[1] - 20, bodies[1].position[1] + 1000)).toBeLessThan(0.2);
});

test('dense air lightens a floating block, as hydrostatics says', async () => {
  const sim = await createSim({ water: { density: 1000 }, air: { buoyancy: true, density: 200 } });
  const block = sim.addBody({ mesh: { box: [2, 0.5, 2] }, density: 600 });
  expect(block.hydrostatics().draft).toBeCloseTo(0.25, 4);
  sim.advance(30);
  expect(block.position[1]).toBeCloseTo(0, 3);
});

test('the air in an open box does not lift it', async () => {
  const sim = await buoyant();
  const mesh = await sim.loadMesh(toObj(openBox(1, 1, 1, 0.01)));
  const box = sim.addBody({ mesh, density: 100, position: [0, 10, 0] });
  expect(relative(box.forces.pressure.force[1], (box.mass / 100) * AIR * G)).toBeLessThan(0.01);
});
