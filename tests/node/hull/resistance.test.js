// Moving through the water, on shapes that the validation cases do not have.
import { box, grid, merge } from '../../meshes.js';
import { gerstner } from '../../reference.js';
import { mean, periodOf, record, tow, turn, waterForce } from '../../validation/tank.js';
import { createSim, relative } from '../helpers.js';

const ALL = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];
const ATTITUDE = ['roll', 'yaw', 'pitch'];

/** The forces on a neutral body that is held at an attitude, and towed along X far down. */
async function towedDeep(mesh, rotation, speed) {
  const sim = await createSim();
  const spec = { density: 1025, position: [0, -99, 0], rotation, lock: ['y', 'z', ...ATTITUDE] };
  const body = sim.addBody({ mesh: await sim.loadMesh(mesh), ...spec });
  tow(sim, body, [speed, 0], 0.2, () => []);
  body.set({ velocity: [speed, 0, 0] });
  return body.forces;
}

// Winter (1936) for a square plate, and thin-aerofoil theory for a wing.
test.each([
  ['square plate', 1, 0.2],
  ['wing', 10, 0.25],
])("a %s's lift acts near its leading edge", async (_, span, share) => {
  const { constraint, drag } = await towedDeep({ box: [1, 0.005, span] }, turn(2, 4), 2);
  expect(0.5 + constraint.torque[2] / drag.force[1]).toBeCloseTo(share, 1);
});

test('a plate sinks broadside, however it starts', async () => {
  const sim = await createSim({ water: { density: 1000 } });
  const plates = [10, 80].map((tilt, i) =>
    sim.addBody({
      mesh: { box: [0.1, 0.002, 0.1] },
      material: 'steel',
      position: [9 * i, -1, 0],
      rotation: turn(2, tilt),
    }),
  );
  sim.advance(4);
  const speeds = record(sim, 4, () => plates.map(({ velocity }) => -velocity[1]), 6);
  const broadside = Math.sqrt((2 * 6850 * 9.81 * 0.002) / (1000 * 1.17));
  for (const i of [1, 2])
    expect(relative(mean(speeds.map((row) => row[i])), broadside)).toBeLessThan(0.4);
});

test('a slender cone is bluff with its base first, and not with its point first', async () => {
  const cone = grid(8, 24, (along, round) => {
    const [radius, angle] = [0.5 * along, 2 * Math.PI * round];
    return [-3 * along, radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const coefficient = async (speed) =>
    Math.abs((await towedDeep(cone, undefined, speed)).drag.force[0]) / ((1025 * 4 * Math.PI) / 8);
  expect(await coefficient(2)).toBeLessThan(0.4);
  expect(await coefficient(-2)).toBeGreaterThan(0.6);
});

test('a long swell does not turn the drift that the chop gives', async () => {
  const chop = { wavelength: 4, steepness: 0.1 };
  const sim = await createSim({
    sea: gerstner([chop, { wavelength: 100, steepness: 0.03, direction: 180 }]),
  });
  const body = sim.addBody({
    mesh: { box: [4, 2, 4] },
    density: 400,
    centerOfMass: [0, -0.5, 0],
    lock: ['yaw'],
  });
  sim.advance(5 * periodOf(100));
  const [start] = body.position;
  sim.advance(3 * periodOf(100));
  expect(body.position[0] - start).toBeGreaterThan(1);
});

test("two hulls side by side take no more of the waves' momentum than a wall does", async () => {
  const [wavelength, amplitude] = [3, 0.02];
  const sim = await createSim({ sea: gerstner([{ wavelength, amplitude, direction: 90 }]) });
  const mesh = await sim.loadMesh(merge(box([8, 2, 1], [0, 0, -1]), box([8, 2, 1], [0, 0, 1])));
  const body = sim.addBody({ mesh, density: 512, lock: ALL });
  sim.advance(10);
  const forces = record(sim, 13 * periodOf(wavelength), () => [waterForce(body, 2)]);
  const weighed = forces.map(
    ([, force], i) => force * (1 - Math.cos((2 * Math.PI * i) / forces.length)),
  );
  expect(relative(mean(weighed), (1025 * 9.81 * amplitude ** 2 * 8) / 2)).toBeLessThan(0.25);
});

test('a pontoon glides about as far as the full tier does', async () => {
  const sim = await createSim();
  const mesh = await sim.loadMesh({ sample: 'wigley' });
  const [full, pontoon] = ['full', 'pontoon'].map((tier, i) =>
    sim.addBody({ mesh, density: 500, tier, position: [0, 0, 9 * i], lock: ['roll'] }),
  );
  sim.advance(10);
  for (const body of [full, pontoon]) body.set({ velocity: [1, 0, 0] });
  sim.advance(10);
  expect(relative(pontoon.position[0], full.position[0])).toBeLessThan(0.35);
});
