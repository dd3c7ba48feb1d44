import {
  add,
  dot,
  inverseRotation,
  longestSide,
  rotate,
  scaled,
  unit,
} from '../../../web/sim/vectors.js';
import { box, mapPoints, torus } from '../../meshes.js';
import { gerstner, random } from '../../reference.js';
import { DENSITY, GRAVITY, inTank } from '../../validation/tank.js';

const TICKS = 360;

/** About 1 m long. The last three have no plane of symmetry. */
const skew = ([x, y, z]) => [x + 0.4 * y, y * (1 + x) + 0.2 * z, z * (1 + 0.8 * x + 0.5 * y)];
const HULLS = {
  box: { box: [1, 0.4, 0.6] },
  plate: { box: [1, 0.03, 0.7] },
  sphere: { sphere: 0.5 },
  rod: { cylinder: [0.06, 1] },
  wedge: mapPoints(box([1, 0.4, 0.5]), skew),
  blade: mapPoints(box([1, 0.5, 0.08]), skew),
  ring: mapPoints(torus(0.35, 0.12, 6, 12), skew),
};

/** Sizes and densities are even in their logarithms, after the four corners of their range. */
function trials(seed, count) {
  const next = random(seed);
  const between = (low, high) => low + (high - low) * next();
  const vector = (length) => Array.from({ length }, () => between(-1, 1));
  return Array.from({ length: count }, (_, i) => {
    const [a, b] = i < 8 ? [(i >> 1) & 1, i >> 2] : [next(), next()];
    const [size, density] = [0.01 * 30_000 ** a, 20_000 ** b];
    const hull = Object.keys(HULLS)[i % 7];
    const thrown = i % 2 === 1;
    const speed = i < 8 ? 50 : between(0, 50);
    const motion = thrown
      ? {
          position: [0, size * between(1, 1.5), 0],
          velocity: scaled(unit(add(vector(3), [0, -1.5, 0])), speed),
          angularVelocity: scaled(vector(3), Math.sqrt(GRAVITY / size)),
        }
      : { position: [0, size * between(-2, 1), 0] };
    const start = thrown ? `thrown at ${speed.toFixed(0)} m/s` : 'let go';
    const title = `trial ${i}: a ${size.toPrecision(3)} m ${hull} of density ${density.toFixed(1)}, ${start}`;
    const trial = {
      hull: HULLS[hull],
      size,
      spec: { density, rotation: vector(4), ...motion },
      // Their steepnesses add up to more than 1, so the crests fold over.
      waves: [1, 0.6, 0.3].map((share) => ({
        wavelength: share * Math.max(1, size * between(1, 10)),
        steepness: between(0.4, 0.7),
        direction: between(0, 40),
        phase: between(0, 360),
      })),
    };
    return [title, trial];
  });
}

/** `measure` of the body at the start and after each tick, for as long as it is in the sim. */
function follow({ hull, size, spec }, scene, measure) {
  return inTank(scene, async (sim) => {
    const mesh = hull.positions && (await sim.loadMesh(hull));
    const scale = mesh ? size / longestSide(mesh.bounds) : size;
    const body = sim.addBody({ ...spec, mesh: mesh ?? hull, scale });
    const values = [];
    for (let tick = 0; tick <= TICKS && sim.bodies.includes(body); tick++) {
      values.push(measure(body));
      sim.step();
    }
    return values;
  });
}

function isFinite(body) {
  const loads = Object.values(body.forces).flatMap(({ force, torque }) => [...force, ...torque]);
  const { position, rotation, velocity, angularVelocity, displacedVolume, centerOfBuoyancy } = body;
  return [position, rotation, velocity, angularVelocity, displacedVolume, centerOfBuoyancy, loads]
    .flat()
    .every(Number.isFinite);
}

/** Kinetic energy + m·g·y_G − ρ·g·V·y_B, over m·g. */
function head(body) {
  const { mass, velocity, position, displacedVolume, centerOfBuoyancy } = body;
  const spin = rotate(inverseRotation(body.rotation), body.angularVelocity);
  const momentum = body.inertia.map((row) => dot(row, spin));
  const kinetic = (mass * dot(velocity, velocity) + dot(spin, momentum)) / 2;
  const buoyant = DENSITY * displacedVolume * centerOfBuoyancy[1];
  return position[1] + (kinetic / GRAVITY - buoyant) / mass;
}

test.each(trials(20_240_611, 56))('still water adds no energy, %s', async (_, trial) => {
  const heads = await follow(trial, {}, (body) => (isFinite(body) ? head(body) : NaN));
  expect(heads.findIndex(Number.isNaN)).toBe(-1);
  expect((Math.max(...heads.slice(1)) - heads[0]) / trial.size).toBeLessThanOrEqual(0.01);
  expect(heads.length).toBeGreaterThan(1);
});

/** Each is dropped flat, dropped on an edge, and let go under water. */
const FOILS = [0.01, 0.05, 0.19].flatMap((size) =>
  [
    [0.1, [0, 0, 0, 1]],
    [1, [0.3, 0.2, 0.5, 1]],
    [-0.1, [0.9, 0.1, 0.4, 0.6]],
    [-1, [0.2, 0.7, 0.8, 0.5]],
  ].map(([height, rotation]) => [size, height, rotation]),
);

test.each(FOILS)(
  'a foil of %d m, 0.02 mm thick and as light as air, gains no energy from %d of its length up',
  async (size, height, rotation) => {
    const spec = { density: 1.2, position: [0, size * height, 0], rotation };
    const heads = await follow({ hull: { box: [1, 2e-5 / size, 0.7] }, size, spec }, {}, head);
    expect((Math.max(...heads.slice(1)) - heads[0]) / size).toBeLessThanOrEqual(0.01);
  },
);

test.each(trials(19_920_909, 21))('a folding sea stays finite, %s', async (_, trial) => {
  const finite = await follow(trial, { sea: gerstner(trial.waves) }, isFinite);
  expect(new Set(finite)).toEqual(new Set([true]));
});
