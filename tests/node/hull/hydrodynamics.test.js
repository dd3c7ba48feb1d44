import { add, cross, dot, inverseRotation, rotate, subtract } from '../../../web/sim/vectors.js';
import { box } from '../../meshes.js';
import { distance, gerstner } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

const BARGE = { box: [10, 2, 4] };

/** The added mass in heave, from the first tick under water. */
async function addedMass(mesh, rotation) {
  const sim = await createSim();
  const body = sim.addBody({ mesh: await sim.loadMesh(mesh), position: [0, -99, 0], rotation });
  sim.step();
  return ((1025 * body.mesh.volume - body.mass) * 9.81) / (60 * body.velocity[1]) - body.mass;
}

test('a cube and a square plate carry the added mass that potential theory gives', async () => {
  expect(relative(await addedMass({ box: [1, 1, 1] }), 0.636 * 1025)).toBeLessThan(0.05);
  const plate = 0.579 * (Math.PI / 4) * 1025;
  expect(relative(await addedMass({ box: [1, 0.005, 1] }), plate)).toBeLessThan(0.05);
});

test('a hull that was modelled askew and far from the origin swings as a straight one does', async () => {
  const skew = [0.1, 0.5, -0.2, 0.8];
  const { positions, indices } = box(BARGE.box, [30, 7, 0]);
  const turned = Array.from(indices.keys())
    .slice(0, positions.length / 3)
    .flatMap((i) => rotate(skew, positions.slice(3 * i, 3 * i + 3)));
  const tracks = [];
  for (const [source, rotation] of [
    [BARGE, undefined],
    [{ positions: turned, indices }, inverseRotation(skew)],
  ]) {
    const sim = await createSim();
    const mesh = await sim.loadMesh(source);
    const body = sim.addBody({
      mesh,
      rotation,
      velocity: [0, 1, 0],
      angularVelocity: [0.2, 0, 0.1],
    });
    sim.advance(6);
    tracks.push([...body.position, ...body.angularVelocity]);
  }
  expect(distance(...tracks)).toBeLessThan(0.005);
});

test('a spar, which makes next to no waves, still comes to rest by the eddies at its edges', async () => {
  const sim = await createSim();
  const body = sim.addBody({
    mesh: { box: [0.5, 6, 0.5] },
    density: 850,
    lock: ['roll', 'pitch'],
    position: [0, 3 - (6 * 850) / 1025 + 0.005, 0],
  });
  const energy = () =>
    (1025 * body.displacedVolume - body.mass) ** 2 * (9.81 / (1025 * 0.25)) +
    body.mass * body.velocity[1] ** 2;
  const before = energy();
  sim.advance(60);
  const ratio = Math.log(before / energy()) / (2 * 60 * Math.sqrt(9.81 / 5));
  // Tank tests of spars give a damping ratio of one to a few per cent.
  expect(ratio).toBeGreaterThan(0.01);
  expect(ratio).toBeLessThan(0.04);
});

test('the named forces add up to the change in momentum', async () => {
  const sim = await createSim({
    sea: gerstner([{ wavelength: 25, steepness: 0.1, direction: 30 }]),
  });
  const body = sim.addBody({ mesh: BARGE, lock: ['z'] });
  sim.advance(3);
  const net = () =>
    Object.values(body.forces).reduce((sum, { force }) => add(sum, force), [0, 0, 0]);
  const [before, start] = [net(), body.velocity];
  sim.step();
  const needed = subtract(body.velocity, start).map((change) => 2 * 60 * body.mass * change);
  expect(distance(add(before, net()), needed)).toBeLessThan(0.01 * Math.hypot(...needed));
  expect(Math.abs(body.forces.radiation.force[1])).toBeGreaterThan(0.001 * body.mass);
  expect(Math.abs(body.forces.constraint.force[2])).toBeGreaterThan(0.001 * body.mass);
  expect(body.position[2]).toBe(0);
});

test('a body locked on every axis stays put, and the lock bears the difference', async () => {
  const sim = await createSim();
  const lock = ['x', 'y', 'z', 'roll', 'yaw', 'pitch'];
  const body = sim.addBody({ mesh: BARGE, density: 200, lock, angularVelocity: [1, 1, 1] });
  sim.advance(2);
  expect([...body.position, ...body.rotation]).toEqual([0, 0, 0, 0, 0, 0, 1]);
  expect(relative(body.forces.constraint.force[1], (200 * 80 - 1025 * 40) * 9.81)).toBeLessThan(
    1e-5,
  );
  body.set({ lock: [] });
  sim.advance(60);
  expect(body.position[1]).toBeCloseTo(1 - (2 * 200) / 1025, 3);
});

test('moving the centre of mass leaves the geometry and its motion alone', async () => {
  const sim = await createSim();
  const angularVelocity = [0, 1, 0];
  const body = sim.addBody({ mesh: BARGE, scale: 2, rotation: [0.2, 0.3, 0, 1], angularVelocity });
  const { matrix } = body;
  body.set({ centerOfMass: [1, -0.5, 0], gyradii: [1, 2, 3] });
  expect(distance(body.matrix, matrix)).toBeLessThan(1e-6);
  expect(dot(body.position, body.position)).toBeCloseTo(5, 5);
  expect(distance(body.velocity, cross(angularVelocity, body.position))).toBeLessThan(1e-6);
  expect(body.inertia[1][1]).toBeCloseTo(body.mass * 16, 3);
  expect((await createSim(sim.toJSON())).toJSON()).toEqual(sim.toJSON());
  body.set({ centerOfMass: null, gyradii: null });
  expect(distance(body.position, [0, 0, 0])).toBeLessThan(1e-6);
  expect(sim.toJSON().bodies[0]).not.toHaveProperty('gyradii');
  const error = await errorOf(() => body.set({ centerOfMass: [5000, 0, 0] }));
  expect(error.message).toMatch(/centerOfMass.*mesh axes/);
});

test('soon after a change of density a body swings as one that always had it', async () => {
  const heights = [];
  for (const density of [800, 200]) {
    const sim = await createSim();
    const body = sim.addBody({ mesh: BARGE, density });
    sim.step();
    body.set({ density: 200 });
    sim.advance(3);
    body.set({ position: [0, 0.8, 0], velocity: [0, 0, 0], rotation: [0, 0, 0, 1] });
    sim.advance(4);
    heights.push(body.position[1]);
  }
  expect(heights[0]).toBeCloseTo(heights[1], 4);
});
