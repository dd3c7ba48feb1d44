// Boats that are built of closed parts, which touch or overlap.
import { isClosed } from '../../hull-check.js';
import {
  box,
  inverted,
  mapPoints,
  mapTriangles,
  merge,
  openBox,
  toBinaryStl,
  toObj,
  triples,
} from '../../meshes.js';
import { random } from '../../reference.js';
import { createSim, relative } from '../helpers.js';

let sim;
beforeAll(async () => {
  sim = await createSim();
});

/** A board is its range along each axis. Its corners are those very numbers, so that they weld. */
const meshOf = (board) => mapPoints(box(), (p) => p.map((v, axis) => board[axis][Number(v > 0)]));
const volumeOf = (board) => board.reduce((volume, [low, high]) => volume * (high - low), 1);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const between = (cuts) => cuts.slice(1).map((high, i) => [cuts[i], high]);
const evenly = (low, high, count) =>
  between([...Array.from({ length: count }, (_, i) => low + ((high - low) * i) / count), high]);
const kindsOf = (mesh) => mesh.repairs.map(({ kind }) => kind);
const mended = (mesh) => kindsOf(mesh).filter((kind) => !['welded', 'doubled'].includes(kind));

/** Boards that only touch: a floor, strakes, bulkheads, and perhaps corner posts, a trunk and a lid. */
function boards(next, length, wall) {
  const upTo = (most) => 1 + Math.floor(most * next());
  const [beam, depth] = [length * (0.3 + 0.2 * next()), length * (0.15 + 0.1 * next())];
  const [xs, zs] = [length, beam].map((side) => between([0, wall, side - wall, side]));
  const [fore, across] = [length, beam].map((side) => [0, side]);
  const [posts, tiled, lidded, trunked] = [0.5, 0.3, 0.5, 0.5].map((share) => next() < share);
  const slab = (y) =>
    tiled
      ? xs.flatMap((x) => zs.map((z) => [x, y, z]))
      : evenly(0, beam, upTo(3)).map((z) => [fore, y, z]);
  const all = [...slab([0, wall]), ...(lidded ? slab([depth, depth + wall]) : [])];
  for (const y of evenly(wall, depth, upTo(3))) {
    for (const end of [0, 2]) {
      all.push([xs[end], y, zs[1]], ...(posts ? xs : [fore]).map((x) => [x, y, zs[end]]));
    }
  }
  const height = [wall, depth];
  for (let i = upTo(3); i > 1; i--) {
    all.push([[0.12 * i * length, 0.12 * i * length + wall], height, zs[1]]);
  }
  if (trunked) {
    const [us, vs] = [0.6 * length, 0.3 * across[1]].map((at) =>
      between([at, at + wall, at + 3 * wall, at + 4 * wall]),
    );
    all.push(...us.flatMap((u, i) => vs.flatMap((v, k) => (i * k === 1 ? [] : [[u, height, v]]))));
  }
  return all;
}

/** The same box, with each face split along one diagonal or the other. */
function resplit(mesh, next) {
  const faces = triples(mesh.indices);
  const indices = [0, 2, 4, 6, 8, 10].flatMap((i) => {
    const [first, second] = [faces[i], faces[i + 1]];
    if (next() < 0.5) return [...first, ...second];
    const at = first.findIndex((v) => !second.includes(v));
    const far = second.find((v) => !first.includes(v));
    return [first[at], first[(at + 1) % 3], far, first[at], far, first[(at + 2) % 3]];
  });
  return { ...mesh, indices };
}

function turned(mesh, next) {
  return [0, 1, 2].reduce((result, axis) => {
    const [angle, u, v] = [2 * Math.PI * next(), (axis + 1) % 3, (axis + 2) % 3];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return mapPoints(result, (p) =>
      p.with(u, cos * p[u] - sin * p[v]).with(v, sin * p[u] + cos * p[v]),
    );
  }, mesh);
}

function shuffled(mesh, next) {
  const faces = triples(mesh.indices).map((t) => [next(), t]);
  return { ...mesh, indices: faces.sort(([a], [b]) => a - b).flatMap(([, t]) => t) };
}

/** Each way to write a file, and how far it may move a point of a model of this length. */
const FILES = [
  { write: (mesh) => mesh, slack: (length) => 1e-12 * length },
  { write: (mesh) => toBinaryStl(mesh), slack: (length) => 2e-7 * length },
  {
    write: (mesh) => Buffer.from(toObj(mapPoints(mesh, (p) => p.map((v) => v.toFixed(6))))),
    slack: () => 1e-6,
  },
];

const tubVolume = (length, depth, beam, wall) =>
  length * depth * beam - (length - 2 * wall) * (depth - wall) * (beam - 2 * wall);
const lidded = merge(
  openBox(4, 1, 2, 0.003),
  meshOf([
    [-2, 2],
    [1, 1.003],
    [-1, 1],
  ]),
);
const LIDDED_VOLUME = tubVolume(4, 1, 2, 0.003) + 4 * 0.003 * 2;

test('a lid that lies on a thin tub adds its own volume, and the air under it none', async () => {
  const mesh = await sim.loadMesh(lidded);
  expect(relative(mesh.volume, LIDDED_VOLUME)).toBeLessThan(1e-9);
  expect(mended(mesh)).toEqual([]);
});

describe.each([
  ['wound outwards', false, 60],
  ['all inside out', true, 15],
])('boards that touch, %s,', (_, inward, count) => {
  test('have the sum of their volumes at any size, in any file', async () => {
    const wrong = [];
    for (let seed = 1; seed <= count; seed++) {
      const next = random(7919 * seed);
      const length = 0.1 * 1000 ** next();
      const wall = length * 0.0005 * 60 ** next();
      const all = boards(next, length, wall);
      const parts = all.map((board) => resplit(meshOf(board), next));
      const whole = merge(...parts.map((part) => (inward ? inverted(part) : part)));
      const { write, slack } = FILES[seed % FILES.length];
      const mesh = await sim.loadMesh(
        write(shuffled(seed % 4 ? turned(whole, next) : whole, next)),
        { triangles: 1e5 },
      );
      const error = relative(mesh.volume, sum(all.map(volumeOf)));
      // The trunk's slot is two walls wide, which is a gap to caulk where those are thinnest.
      const allowed = [inward && 'flipped', 2 * wall < 0.0015 * length && 'caulked'];
      const repairs = mended(mesh).filter((kind) => !allowed.includes(kind));
      // Rounding moves each of a board's two faces.
      if (!(error < (2 * slack(length)) / wall) || repairs.length > 0 || !isClosed(mesh.hull)) {
        wrong.push(`seed ${seed}: ${error} ${repairs}`);
      }
    }
    expect(wrong).toEqual([]);
  });
});

test.each([
  ['written twice', (mesh) => merge(mesh, mesh)],
  ['with two-sided faces', (mesh) => mapTriangles(mesh, (t) => [...t, ...t.toReversed()])],
])('a box that is %s counts once, beside a box that it touches', async (_, double) => {
  const mesh = await sim.loadMesh(merge(double(box([1, 1, 1])), box([1, 1, 1], [1, 1, 0])));
  expect(relative(mesh.volume, 2)).toBeLessThan(1e-9);
  expect(kindsOf(mesh)).toContain('doubled');
});

test.each([
  [6, 0.05, false],
  [0.3, 0.004, true],
])(
  'six lapped boards %d m long and %d m thick seal in air (turned: %s)',
  async (length, wall, turn) => {
    const sides = [length, length / 6, length / 3];
    const whole = sides.map((side) => [0, side]);
    const next = random(11);
    const crate = merge(
      ...sides.flatMap((side, axis) =>
        [0, side - wall].map((at) =>
          resplit(meshOf(whole.with(axis, [at, at ? side : wall])), next),
        ),
      ),
    );
    const mesh = await sim.loadMesh(
      toBinaryStl(shuffled(turn ? turned(crate, next) : crate, next)),
    );
    const air = volumeOf(sides.map((side) => [wall, side - wall]));
    expect(relative(mesh.volume, volumeOf(whole) - air)).toBeLessThan(0.02);
    expect(mesh.hollows).toHaveLength(1);
    expect(relative(mesh.hollows[0].volume, air)).toBeLessThan(1e-3);
  },
);

test.each([
  [7.3, 0.035, false],
  [4, 0.003, false],
  [0.1, 0.0001, true],
])('lapped boards %d m long and %d m thick make a tub (turned: %s)', async (length, wall, turn) => {
  const sides = [length, length / 4, length / 2];
  const whole = sides.map((side) => [0, side]);
  const lapped = merge(
    ...[0, 1, 2].map((axis) => meshOf(whole.with(axis, [0, wall]))),
    ...[0, 2].map((axis) => meshOf(whole.with(axis, [sides[axis] - wall, sides[axis]]))),
  );
  const next = random(5);
  const mesh = await sim.loadMesh(
    toBinaryStl(shuffled(turn ? turned(lapped, next) : lapped, next)),
  );
  expect(relative(mesh.volume, tubVolume(...sides, wall))).toBeLessThan(0.02);
  for (const kind of ['rebuilt', 'sheets', 'holes', 'rims'])
    expect(kindsOf(mesh)).not.toContain(kind);
});
