// forward: 'auto', on craft that are built with their bows at +X and then turned away.
import { box, grid, mapPoints, merge, toObj, triples } from '../../meshes.js';
import { createSim } from '../helpers.js';

const sim = await createSim();
const moved = (mesh, by) => mapPoints(mesh, (point) => point.map((x, i) => x + by[i]));
function yawed(mesh, degrees) {
  const [c, s] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return mapPoints(mesh, ([x, y, z]) => [c * x + s * z, y, c * z - s * x]);
}

/** A closed tube along X, through sections that are given as a half-breadth and a half-depth. */
const tube = (length, section, { stations = 12, sides = 8, flatTop = false } = {}) =>
  grid(stations + 2, sides, (u, v) => {
    const at = Math.round(u * (stations + 2));
    const along = Math.min(1, Math.max(0, (at - 1) / stations));
    const [wide, deep] = at === 0 || at === stations + 2 ? [0, 0] : section(along);
    const y = deep * Math.cos(2 * Math.PI * v);
    return [length * (along - 0.5), flatTop ? Math.min(y, 0) : y, wide * Math.sin(2 * Math.PI * v)];
  });
/** With a transom and a pointed bow, and its deck at y = 0. */
const hull = (length, beam, depth, options) =>
  tube(length, (t) => [(beam / 2) * (1.01 - ((t - 0.35) / 0.65) ** 2), depth], {
    flatTop: true,
    ...options,
  });
const sail = (foot, height) => ({
  positions: [0, 0.6, 0, -foot, 0.6, 0, 0, height, 0],
  indices: [0, 1, 2],
});
const catamaran = (beam) =>
  merge(
    ...[-1, 1].map((side) => moved(hull(6, 0.8, 0.7), [0, 0, side * (beam / 2 - 0.4)])),
    box([3, 0.1, beam - 0.8], [0, 0.06, 0]),
  );

const CRAFT = {
  'a launch': hull(6, 2, 0.8),
  'a rowing shell': hull(12, 0.4, 0.2),
  'a catamaran that is nearly as wide as long': catamaran(5.6),
  'a catamaran that is wider than long': catamaran(7),
  'a sloop with her boom and sail swung out': merge(
    hull(8, 2.6, 1),
    box([1, 1.4, 0.1], [0, -1.71, 0]),
    moved(yawed(merge(sail(5, 12), box([5, 0.15, 0.15], [-2.5, 0.5, 0])), 65), [1, 0, 0]),
  ),
  'a skiff with one oar out': merge(
    hull(4, 1.4, 0.5),
    yawed(box([0.1, 0.1, 2.5], [0, -0.2, 2.1]), 20),
  ),
  'a launch with a long boom over her stern': merge(
    hull(6, 2, 0.8),
    box([4, 0.06, 0.06], [-4, 0.1, 0]),
  ),
  'a launch with most of its triangles in one fender': merge(
    hull(6, 2, 0.8, { stations: 4, sides: 4 }),
    moved(
      tube(0.5, () => [0.1, 0.1], { stations: 20, sides: 20 }),
      [-2, -0.2, 1.2],
    ),
  ),
  'a dinghy with an outboard': merge(hull(3, 1.5, 0.5), box([0.6, 0.8, 0.3], [-1.81, 0, 0])),
  'a double-ender with a high stem': mapPoints(
    tube(8, (t) => [0.01 + 3.6 * t * (1 - t), 0.7], { flatTop: true }),
    ([x, y, z]) => [x, y + (x > 0 ? x ** 2 / 25 : 0), z],
  ),
  'a submarine with a round nose': merge(
    tube(10, (t) => Array(2).fill(0.05 + Math.min(t / 0.4, 1, Math.sqrt((1 - t) / 0.1))), {
      stations: 20,
    }),
    box([1, 1, 0.4], [1.5, 1.56, 0]),
    box([0.6, 0.05, 2], [-5.31, 0, 0]),
  ),
};

describe.each(Object.entries(CRAFT))('%s', (_, craft) => {
  let straight;
  beforeAll(async () => (straight = await sim.loadMesh(craft)));

  test.each([38.3, -101.7])('is turned back from %d°', async (degrees) => {
    const { centroid } = await sim.loadMesh(yawed(moved(craft, [100, 0, 0]), degrees), {
      forward: 'auto',
    });
    // Over an arm of 100 m, this is a tenth of a degree.
    expect(Math.abs(centroid[2] - straight.centroid[2])).toBeLessThan(0.17);
    expect(centroid[0] - straight.centroid[0]).toBeCloseTo(100, 1);
  });

  test('comes out exactly on the axis that it was on', async () => {
    const alongZ = mapPoints(craft, ([x, y, z]) => [z, y, -x]);
    expect((await sim.loadMesh(alongZ, { forward: 'auto' })).bounds).toEqual(straight.bounds);
  });
});

const sidesOf = ({ bounds: [low, high] }) => high.map((x, i) => x - low[i]);
const near = (vector, digits) => vector.map((value) => expect.closeTo(value, digits));

test.each([
  ['a barge', box([5, 1, 4]), [5, 1, 4]],
  ['a square raft', box([3, 0.4, 3]), [3, 0.4, 3]],
  ['a proa', merge(box([8, 0.8, 0.6]), box([4, 0.3, 0.3], [0, 0, 2.55])), [8, 0.8, 3]],
])('%s, whose ends are alike, comes to lie along X', async (_, craft, sides) => {
  for (const degrees of [25, 90, 118]) {
    const mesh = await sim.loadMesh(yawed(craft, degrees), { forward: 'auto' });
    expect(sidesOf(mesh)).toEqual(near(sides, 2));
  }
});

test('a hull whose sides were drawn by eye stays on its axis, and a true one a degree off does not', async () => {
  const byEye = mapPoints(CRAFT['a launch'], ([x, y, z]) => [x, y, z < 0 ? z * (1 + 0.06 * x) : z]);
  const [plain, turned] = await Promise.all(
    [undefined, 'auto'].map((forward) => sim.loadMesh(byEye, { forward })),
  );
  expect(turned.bounds).toEqual(plain.bounds);
  const off = await sim.loadMesh(yawed(CRAFT['a launch'], 1), { forward: 'auto' });
  expect(sidesOf(off)[0]).toBeCloseTo(6, 6);
});

test('a round thing is left as it is', async () => {
  const can = tube(2, () => [1, 1], { stations: 1, sides: 48 });
  const upright = moved(
    yawed(
      mapPoints(can, ([x, y, z]) => [-y, x, z]),
      10,
    ),
    [3, 0, 1],
  );
  const [plain, turned] = await Promise.all(
    [undefined, 'auto'].map((forward) => sim.loadMesh(upright, { forward })),
  );
  expect(turned.bounds).toEqual(plain.bounds);
});

test('a length is that of the craft once it is turned, upside down or not, and a scene keeps it', async () => {
  const { positions, indices } = yawed(CRAFT['a launch'], 141);
  const zDown = { positions: triples(positions).flatMap(([x, y, z]) => [x, z, -y]), indices };
  const own = await createSim();
  own.addBody({ mesh: await own.loadMesh(toObj(zDown), { up: '-z', forward: 'auto', length: 3 }) });
  const scene = own.toJSON();
  expect(scene.bodies[0].mesh).toMatchObject({ up: '-z', forward: 'auto' });
  const [{ mesh }] = (await createSim(scene)).bodies;
  expect(mesh.bounds).toEqual(own.bodies[0].mesh.bounds);
  expect(mesh.bounds).toEqual([near([-1.5, -0.4, -0.505], 2), near([1.5, 0, 0.505], 2)]);
  expect(mesh.centroid[0]).toBeLessThan(0);
});

test.each([
  [{ box: [1, 2, 3] }, [3, 2, 1]],
  [{ box: [3, 2, 1], up: '-x' }, [2, 3, 1]],
  [{ cylinder: [0.5, 4], up: 'z' }, [4, 1, 1]],
])('the shape %j has its length along X', async (shape, sides) => {
  expect(sidesOf(await sim.loadMesh({ ...shape, forward: 'auto' }))).toEqual(sides);
});

test('what has no plan is still refused as flat', async () => {
  await expect(sim.loadMesh(sail(2, 3), { forward: 'auto' })).rejects.toMatchObject({
    code: 'nothing-to-float',
  });
});
