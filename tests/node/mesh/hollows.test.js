import { geometryOf } from '../../../web/sim/inspect.js';
import { boards, eggCrate } from '../../boats.js';
import { isClosed, volumeBelow } from '../../hull-check.js';
import {
  bowl,
  box,
  holedBox,
  inverted,
  mapPoints,
  merge,
  openBox,
  toObj,
  torus,
  triples,
  without,
} from '../../meshes.js';
import { createSim, relative } from '../helpers.js';

const sim = await createSim();
const load = async (mesh) =>
  geometryOf(await sim.loadMesh(mesh.sample ? mesh : new TextEncoder().encode(toObj(mesh))));
const volumeOf = (surface) => volumeBelow(surface, 1, 10);
const heights = (rim) => [...new Set(triples(rim.points).map(([, y]) => Number(y.toFixed(9)) + 0))];

test('an open box holds its inner volume, up to the inner edge of its rim', async () => {
  const { hollows, envelope } = await load(openBox(4, 1, 2, 0.01));
  expect(hollows).toHaveLength(1);
  const [{ space, rims }] = hollows;
  expect(volumeOf(space)).toBeCloseTo(3.98 * 0.99 * 1.98, 9);
  expect(volumeOf(envelope)).toBeCloseTo(8, 9);
  expect([space, envelope].map(isClosed)).toEqual([true, true]);
  expect(rims.map(heights)).toEqual([[1]]);
  expect(rims[0].area).toBeCloseTo(3.98 * 1.98, 9);
  expect(rims[0].lengths.reduce((a, b) => a + b)).toBeCloseTo(2 * (3.98 + 1.98), 9);
  expect(triples(rims[0].points)).toContainEqual([1.99, 1, -0.99].map((x) => expect.closeTo(x, 9)));
});

test('a hole through the bottom is a second rim', async () => {
  const [{ space, rims }] = (await load(holedBox(4, 1, 2, 0.01, 0.1))).hollows;
  expect(rims.map(heights)).toEqual([[1], [0]]);
  expect(volumeOf(space)).toBeCloseTo(3.98 * 0.99 * 1.98 + 0.1 * 0.1 * 0.01, 9);
});

test.each([
  ['upside down', ([x, y, z]) => [x, -y, -z]],
  ['facing X', ([x, y, z]) => [y, z, x]],
  ['facing Z', ([x, y, z]) => [z, x, y]],
  ['tilted', ([x, y, z]) => [x, 0.96 * y + 0.28 * z, 0.96 * z - 0.28 * y]],
])('a box that is modelled %s holds as much', async (_, turn) => {
  const { hollows } = await load(mapPoints(openBox(4, 1, 2, 0.01), turn));
  expect(volumeOf(hollows[0].space)).toBeCloseTo(3.98 * 0.99 * 1.98, 9);
});

test.each([0.1, 0.01, 0.002])('a fine bowl with a wall of %s keeps its envelope', async (wall) => {
  const { envelope, hollows, solid } = await load(bowl(1, wall, 128, 48));
  expect(relative(volumeOf(envelope), (2 * Math.PI) / 3)).toBeLessThan(0.01);
  expect(relative(volumeOf(envelope), volumeOf(hollows[0].space) + solid.volume)).toBeLessThan(
    1e-7,
  );
  expect(triples(hollows[0].rims[0].points).length).toBeLessThanOrEqual(64);
});

test('every hollow is kept, the largest first', async () => {
  const sides = [1, 1.4, 1.1, 1.3, 1.2];
  const cups = sides.map((side, i) =>
    mapPoints(openBox(side, 1, 1, 0.05), ([x, y, z]) => [x + 2 * i, y, z]),
  );
  const { hollows } = await load(merge(...cups));
  expect(hollows.map(({ space }) => volumeOf(space))).toEqual(
    [1.3, 1.2, 1.1, 1, 0.9].map((inside) => expect.closeTo(inside * 0.95 * 0.9, 9)),
  );
});

test.each([
  ['a block', box()],
  ['a ring', torus(1, 0.3, 16, 24)],
  ['a box with most of its bottom gone', holedBox(2, 1, 2, 0.05, 1.5)],
  ['a dent', openBox(4, 1, 4, 0.98)],
])('%s has no hollow', async (_, mesh) => {
  expect((await load(mesh)).hollows).toEqual([]);
});

test('the dinghy is one hollow with one rim, which follows its sheer', async () => {
  const { hollows, repairs } = await load({ sample: 'dinghy' });
  expect(repairs.filter(({ kind }) => kind !== 'welded')).toEqual([]);
  expect(hollows.map(({ rims }) => rims.length)).toEqual([1]);
  expect(Math.min(...heights(hollows[0].rims[0]))).toBeCloseTo(0.52, 2);
  expect(Math.max(...heights(hollows[0].rims[0]))).toBeCloseTo(0.73, 2);
});

test('a missing deck is an opening', async () => {
  const { openings, hollows } = await load(without(box([2, 1, 3]), 3));
  expect(hollows).toEqual([]);
  expect(openings.map(heights)).toEqual([[0.5]]);
});

test.each([
  [8, 8, 64, []],
  [13, 10, 128, [{ kind: 'lumped', count: 3 }]],
])('an egg crate of %i by %i has %i compartments', async (along, across, count, notes) => {
  const mesh = await sim.loadMesh(eggCrate(along, across));
  expect(mesh.hollows).toHaveLength(count);
  expect(mesh.hollows.reduce((sum, { volume }) => sum + volume, 0)).toBeCloseTo(
    along * across * 0.9 ** 3,
    6,
  );
  expect(mesh.repairs.filter(({ kind }) => kind === 'lumped')).toMatchObject(notes);
});

test('recesses that hold too little to count are listed', async () => {
  const { hollows, repairs } = await load(openBox(2, 1.2, 2, 0.8));
  expect([hollows, repairs]).toMatchObject([[], [{ kind: 'dents', count: 1 }]]);
});

test('a gap of a millimetre between boards is caulked, and listed', async () => {
  const [floor, ...walls] = boards(4, 1, 2, 0.05);
  const mesh = await sim.loadMesh(
    merge(
      mapPoints(floor, ([x, y, z]) => [x, y - 0.001, z]),
      ...walls,
    ),
  );
  expect(mesh.repairs.map(({ kind }) => kind)).toContain('caulked');
  expect(sim.addBody({ mesh, mass: 3280 }).hydrostatics().draft).toBeCloseTo(0.4, 3);
});

test.each([0.5, 0.2, 0.08])(
  'a sealed cavity of %d m in a metre cube keeps the sea out',
  async (side) => {
    const mesh = await sim.loadMesh(merge(box([1, 1, 1]), inverted(box([side, side, side]))));
    expect(sim.addBody({ mesh, position: [0, -9, 0] }).displacedVolume).toBeCloseTo(1, 6);
  },
);
