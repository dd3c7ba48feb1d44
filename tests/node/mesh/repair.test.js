import fc from 'fast-check';
import { draftError, isClosed } from '../../hull-check.js';
import {
  box,
  grid,
  inverted,
  mapPoints,
  mapTriangles,
  merge,
  torus,
  unwelded,
  without,
} from '../../meshes.js';
import { distance, random } from '../../reference.js';
import { createSim, relative } from '../helpers.js';

let sim;
beforeAll(async () => {
  sim = await createSim();
});

const [BOTTOM, TOP, LEFT, RIGHT] = [2, 3, 4, 5];
const cube = (side, middle) => box([side, side, side], middle);
const sail = grid(8, 8, (u, v) => [
  0.5 * Math.sin(Math.PI * u) * Math.sin(Math.PI * v),
  0.6 + 4 * v,
  3 * u - 1.5,
]);
const bowl = (radius, depth) =>
  grid(64, 24, (u, v) => [
    radius * v * Math.cos(2 * Math.PI * u),
    depth * v * v,
    radius * v * Math.sin(2 * Math.PI * u),
  ]);
const face = (mesh, index) => mapTriangles(mesh, (t, i) => (i >> 1 === index ? t : []));
const gapped = merge(
  ...[0, 1, 2, 3, 4, 5].map((i) =>
    face(box([0, 1, 2].map((axis) => (axis === 2 - (i >> 1) ? 2 : 1.97))), i),
  ),
);
const tray = without(box([2, 1, 3]), TOP);
const fineDeck = grid(7, 5, (u, v) => [2 * u - 1, 0.5, 3 * v - 1.5]);
const planks = [0, 1, 2].flatMap((axis) =>
  [-1, 1].map((side) => box([3, 3, 3].with(axis, 0.5), [0, 0, 0].with(axis, 1.25 * side))),
);

test.each([
  ['a missing triangle', mapTriangles(box(), (t, i) => (i ? t : [])), 6, 1e-9, 'holes'],
  ['a hull with no deck, inside out', inverted(tray), 6, 1e-9, 'rims'],
  ['a tube open at both ends', without(box(), TOP, BOTTOM), 6, 1e-9, 'holes'],
  ['a shallow dish', bowl(2, 0.4), (Math.PI * 4 * 0.4) / 2, 0.005, 'rims'],
  ['a deck meshed apart from its hull', merge(tray, fineDeck), 6, 1e-9, 'stitched'],
  ['a bellied sail on a boat', merge(box(), sail), 6, 1e-9, 'sheets'],
  ['a sail on a hull with no deck', merge(tray, sail), 6, 1e-9, 'sheets'],
  [
    'a domed lid on a box',
    merge(
      box([5, 1, 5]),
      mapPoints(bowl(2, 0.4), ([x, y, z]) => [x, 0.9 - y, z]),
    ),
    25 + Math.PI * 0.8,
    0.002,
    'rims',
  ],
  ['a sealed cavity', merge(cube(2), inverted(cube(1))), 7, 1e-9, 'cavities', 1],
  [
    'a cavity in a file that is all inside out',
    merge(inverted(cube(2)), cube(1)),
    7,
    1e-9,
    'cavities',
    1,
  ],
  ['a ball in a cavity', merge(cube(3), inverted(cube(2)), cube(1)), 20, 1e-9, 'cavities', 7],
  ['a part inside another', merge(cube(2), cube(1)), 8, 1e-9, 'enclosed'],
  [
    'an inside-out part beside another',
    merge(cube(2), inverted(cube(1, [5, 0, 0]))),
    9,
    1e-9,
    'flipped',
  ],
  ['two boxes that share a wall', merge(cube(1), cube(1, [1, 0, 0])), 2, 0.003, 'doubled'],
  ['two boxes that overlap', merge(cube(2), cube(2, [1, 1, 1])), 15, 0.002, 'overlapping'],
  [
    'two boxes that overlap with flush sides',
    merge(cube(2), cube(2, [0.5, 0, 0])),
    10,
    0.002,
    'overlapping',
  ],
  [
    'overlapping boxes with a cavity',
    merge(cube(2), cube(2, [1, 1, 1]), inverted(cube(0.8, [-0.5, -0.5, -0.5]))),
    15 - 0.512,
    0.002,
    'cavities',
    0.512,
  ],
  [
    'planks that overlap round a void',
    merge(...planks.map((plank, i) => mapPoints(plank, (p) => p.map((v) => v * (1 + i * 1e-5))))),
    19,
    0.003,
    'overlapping',
    8,
  ],
  [
    'thin plates that cross',
    merge(box([4, 0.03, 2]), box([0.03, 0.5, 1]), box([1, 0.03, 1], [0, 0.01, 0])),
    0.24 + 0.03 * 0.46 + 0.01,
    0.015,
    'overlapping',
  ],
  ['six faces with gaps between them', gapped, 8, 0.02, 'rebuilt'],
  [
    'a deckless hull with a bulkhead',
    merge(without(cube(2), TOP), without(cube(2, [2, 0, 0]), TOP, LEFT)),
    16,
    0.003,
    'rebuilt',
  ],
  ['two boxes that meet along an edge', merge(cube(1), cube(1, [1, 1, 0])), 2, 1e-9, 'welded'],
  [
    'two halves open to each other',
    merge(without(cube(1), RIGHT), inverted(without(cube(1, [1, 0, 0]), LEFT))),
    2,
    1e-9,
    'flipped',
  ],
])(
  '%s has the volume that geometry gives',
  async (_, source, volume, tolerance, kind, sealed = 0) => {
    const mesh = await sim.loadMesh(source);
    expect(relative(mesh.volume, volume)).toBeLessThan(tolerance);
    expect(mesh.repairs.map((repair) => repair.kind)).toContain(kind);
    expect(isClosed(mesh.hull)).toBe(true);
    expect(
      relative(
        sim.addBody({ mesh, position: [0, -50, 0] }).forces.pressure.force[1],
        1025 * 9.81 * (mesh.volume + sealed),
      ),
    ).toBeLessThan(1e-3);
  },
);

test('a capped hull says that its volume is an estimate, and a closed one says nothing', async () => {
  expect((await sim.loadMesh(tray)).repairs.at(-1).message).toMatch(/estimate/);
  expect((await sim.loadMesh(box())).repairs).toEqual([]);
});

describe('the hull of 150 rings', () => {
  const ring = (i) =>
    mapPoints(torus(0.3 + i / 500, 0.1, 8, 12), ([x, y, z]) => [
      x + 2 * (i % 10),
      y + i / 20,
      z + 2 * Math.floor(i / 10),
    ]);
  const rings = merge(...Array.from({ length: 150 }, (_, i) => ring(i)));

  test('grows until it is within 1% at every draft', async () => {
    const mesh = await sim.loadMesh(rings);
    expect(mesh.hull.indices.length / 3).toBeGreaterThan(1000);
    expect(draftError(mesh, rings)).toBeLessThan(0.01);
  });

  test.each([12, 100, 2000])(
    'keeps to a limit of %d, and reports an error that is true',
    async (triangles) => {
      const mesh = await sim.loadMesh(rings, { triangles });
      expect(mesh.hull.indices.length / 3).toBeLessThanOrEqual(triangles);
      expect(isClosed(mesh.hull)).toBe(true);
      const reported = /up to ([\d.]+)%/.exec(mesh.repairs.at(-1).message)[1] / 100;
      expect(draftError(mesh, rings)).toBeLessThan(1.05 * reported);
    },
  );
});

describe.each([
  [
    'a lopsided ring',
    mapPoints(torus(2, 0.7, 9, 14), ([x, y, z]) => [x, y * (1.5 + x / 3), z + 0.1 * x * x]),
    1e-7,
  ],
  ['a deckless hull with a sail', merge(tray, sail), 1e-7],
  ['overlapping boxes', merge(cube(2), box([1, 3, 1], [0.8, 1, 0.3])), 0.004],
])('%s', (_, source, tolerance) => {
  const number = (min, max) => fc.double({ min, max, noNaN: true });

  test('changes only as geometry says when moved, scaled, reordered, flipped or unwelded', async () => {
    const base = await sim.loadMesh(source);
    const change = fc.record({
      shift: fc.array(number(-1e4, 1e4), { minLength: 3, maxLength: 3 }),
      power: number(-2, 2),
      turn: fc.integer({ min: 0, max: 2 }),
      flipped: fc.constantFrom(0, 0.3, 1),
      unweld: fc.boolean(),
      seed: fc.integer({ min: 1, max: 1e6 }),
    });
    const property = fc.asyncProperty(
      change,
      async ({ shift, power, turn, flipped, unweld, seed }) => {
        const [next, scale] = [random(seed), 10 ** power];
        const move = (p) => p.map((_, i) => scale * p[(i + turn) % 3] + shift[i]);
        const faces = [];
        mapTriangles(source, (t) => faces.push([next(), next() < flipped ? t.toReversed() : t]));
        const changed = mapPoints(
          { ...source, indices: faces.sort(([a], [b]) => a - b).flatMap(([, t]) => t) },
          move,
        );
        const mesh = await sim.loadMesh(unweld ? unwelded(changed) : changed);
        expect(relative(mesh.volume, base.volume * scale ** 3)).toBeLessThan(tolerance);
        expect(distance(mesh.centroid, move(base.centroid)) / scale).toBeLessThan(tolerance);
        expect(relative(mesh.inertia[0][0], base.inertia[turn][turn] * scale ** 5)).toBeLessThan(
          tolerance,
        );
      },
    );
    await fc.assert(property, { seed: 42, numRuns: 20 });
  });
});
