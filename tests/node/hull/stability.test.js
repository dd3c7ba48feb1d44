import { ballastAdvice } from '../../../web/sim/stability.js';
import { rotate, inverseRotation } from '../../../web/sim/vectors.js';
import { openBox } from '../../meshes.js';
import { distance } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

const DEGREE = Math.PI / 180;
const BARGE = { mesh: { box: [10, 3, 4] }, mass: 61500, centerOfMass: [0, -0.3, 0] };
const upOf = (rotation) => rotate(inverseRotation(rotation), [0, 1, 0]);

test('a barge has the hydrostatics and righting arms of the wall-sided formula', async () => {
  const body = (await createSim()).addBody({
    ...BARGE,
    position: [5, 9, 0],
    rotation: [1, 2, 3, 4],
  });
  const { matrix } = body;
  const bm = 4 ** 2 / (12 * 1.5);
  const gm = 0.75 + bm - 1.2;
  const expected = {
    draft: 1.5,
    freeboard: 1.5,
    displacedVolume: 60,
    waterplaneArea: 40,
    kb: 0.75,
    kg: 1.2,
    gm,
    gmLongitudinal: 0.75 + 100 / 18 - 1.2,
  };
  for (const [name, value] of Object.entries(expected))
    expect(body.hydrostatics()[name]).toBeCloseTo(value, 4);
  for (const { heel, gz, trim } of body.stabilityCurve([0, 10, 20, 30, -10])) {
    const angle = Math.abs(heel) * DEGREE;
    expect(gz).toBeCloseTo(Math.sin(angle) * (gm + (bm * Math.tan(angle) ** 2) / 2), 4);
    expect(trim).toBeCloseTo(0, 3);
  }
  expect(distance(body.restingPoses()[0].rotation, [0, 0, 0, 1])).toBeLessThan(1e-4);
  expect(body.matrix).toEqual(matrix);
  expect((await errorOf(() => body.stabilityCurve([0, NaN]))).message).toContain('heels[1]');
});

test('a weight shifted across the deck heels the barge as the inclining formula says', async () => {
  const sim = await createSim();
  const weight = (z) => ({ ballast: [{ mass: 500, position: [0, 1.5, z] }] });
  const body = sim.addBody({ ...BARGE, mass: 61000, ...weight(0), position: [0, -0.3, 0] });
  const { gm } = body.hydrostatics();
  body.set(weight(1.5));
  sim.advance(120);
  const [, y, z] = rotate(body.rotation, [0, 1, 0]);
  expect(body.mass).toBe(61500);
  expect(relative(z / y, (500 * 1.5) / (61500 * gm))).toBeLessThan(0.02);
});

/** The angle of a long square bar's nearest face to the horizontal (Erdős, Schibler and Herndon, 1992). */
function barAngle(share) {
  const s = Math.min(share, 1 - share);
  if (s <= 0.25) return Math.atan(Math.sqrt(Math.max(0, 12 * s * (1 - s) - 2))) / DEGREE;
  return Math.asin(Math.min(1, (16 * s) / (9 - 16 * s))) / 2 / DEGREE;
}

test.each([
  0.1, 0.2, 0.215, 0.22, 0.23, 0.24, 0.25, 0.26, 0.27, 0.28, 0.285, 0.3, 0.4, 0.5, 0.72, 0.75, 0.77,
  0.8,
])(
  'a square bar of %d times the density of water rests at the closed-form angle',
  async (share) => {
    const sim = await createSim();
    const spec = { mesh: { box: [10, 1, 1] }, density: 1025 * share, rotation: [0.1, 0, 0, 1] };
    const body = sim.addBody({ ...spec, position: [0, 0.5 - share, 0] });
    sim.advance(120);
    for (const rotation of [body.restingPoses()[0].rotation, body.rotation]) {
      const [, y, z] = upOf(rotation).map(Math.abs);
      const angle = Math.atan2(Math.min(y, z), Math.max(y, z)) / DEGREE;
      expect(Math.abs(angle - barAngle(share))).toBeLessThan(0.5);
    }
  },
);

test('a cube of half the density of water floats on any of its eight corners', async () => {
  const sim = await createSim();
  const body = sim.addBody({
    mesh: { box: [1, 1, 1] },
    density: 512.5,
    rotation: [0.05, 0, 0.02, 1],
  });
  const poses = body.restingPoses();
  expect(poses).toHaveLength(8);
  expect(poses[0].draft).toBeCloseTo(Math.sqrt(3) / 2, 3);
  sim.advance(120);
  for (const { rotation } of [...poses, body])
    for (const part of upOf(rotation)) expect(Math.abs(part)).toBeCloseTo(Math.sqrt(1 / 3), 2);
});

test('a neutral family is one pose, and a sinker has none', async () => {
  const sim = await createSim();
  const poses = (mesh, density) => sim.addBody({ mesh, density }).restingPoses();
  expect(poses({ sphere: 1 }, 400)).toHaveLength(1);
  const log = poses({ cylinder: [0.5, 5] }, 400);
  expect(log).toHaveLength(1);
  expect(upOf(log[0].rotation)[1]).toBeCloseTo(0, 3);
  expect(poses({ box: [1, 2, 3] }, 2000)).toEqual([]);
  expect(sim.bodies[2].hydrostatics()).toMatchObject({
    floats: false,
    freeboard: 0,
    waterplaneArea: 0,
    draft: 2,
  });
});

test('a brick on a scale weighs 98.1 N in air and 49.05 N under fresh water', async () => {
  const sim = await createSim({ water: { density: 1000 } });
  const brick = sim.addBody({ mesh: { box: [0.25, 0.1, 0.2] }, mass: 10, lock: ['x', 'y', 'z'] });
  for (const [y, reading] of [
    [1, 98.1],
    [-1, 49.05],
  ]) {
    brick.set({ position: [0, y, 0] });
    sim.advance(1);
    expect(brick.forces.constraint.force[1]).toBeCloseTo(reading, 3);
  }
});

describe('a print', () => {
  test.each([0.0004, 0.002, 0.01, 0.05])(
    'of a box with %d m walls has the mass worked out by hand',
    async (wall) => {
      const sides = [0.1, 0.04, 0.06];
      const body = (await createSim()).addBody({
        mesh: { box: [10, 4, 6] },
        scale: 0.01,
        material: 'pla',
        print: { wall, infill: 0.2 },
      });
      const inner = sides.map((side) => Math.max(0, side - 2 * wall));
      const less = (of) => 1240 * (of(sides) - 0.8 * of(inner));
      expect(
        relative(
          body.mass,
          less(([x, y, z]) => x * y * z),
        ),
      ).toBeLessThan(0.005);
      expect(
        relative(
          body.inertia[0][0],
          less(([x, y, z]) => (x * y * z * (y * y + z * z)) / 12),
        ),
      ).toBeLessThan(0.005);
      expect(distance(body.centerOfMass, [0, 0, 0])).toBeLessThan(0.01);
      body.set({ print: null });
      expect(body.mass).toBeCloseTo(1240 * 0.1 * 0.04 * 0.06, 9);
    },
  );

  test('of an open box has its centre of mass where its walls are', async () => {
    const sim = await createSim();
    const mesh = await sim.loadMesh(openBox(0.2, 0.1, 0.1, 0.02));
    const body = sim.addBody({ mesh, density: 1000, print: { wall: 0.002, infill: 0 } });
    // Boxes as volume and height of centre: the solid, less its core.
    const boxes = [
      [0.2 * 0.1 * 0.1, 0.05],
      [-0.16 * 0.08 * 0.06, 0.06],
      [-0.196 * 0.096 * 0.096, 0.05],
      [0.164 * 0.08 * 0.064, 0.058],
    ];
    const volume = boxes.reduce((sum, [v]) => sum + v, 0);
    const height = boxes.reduce((sum, [v, y]) => sum + v * y, 0) / volume;
    expect(relative(body.mass, 1000 * volume)).toBeLessThan(0.01);
    expect(relative(body.hydrostatics().kg, height)).toBeLessThan(0.01);
  });
});

test('the advised ballast rights a tall, lopsided body, and none rights one with no reserve', async () => {
  const sim = await createSim();
  const body = sim.addBody({
    mesh: { box: [4, 2, 1] },
    density: 300,
    centerOfMass: [0.1, 0, 0.03],
  });
  body.set({ ballast: [ballastAdvice(body)], rotation: [0.05, 0, 0, 1] });
  sim.advance(120);
  expect(upOf(body.rotation)[1]).toBeGreaterThan(0.9999);
  expect(ballastAdvice(body)).toBeNull();
  body.set({ ballast: [], density: 980, centerOfMass: [0, 0.5, 0] });
  expect(ballastAdvice(body)).toEqual({ mass: Infinity });
});
