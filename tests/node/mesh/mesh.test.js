import { box, toObj, torus } from '../../meshes.js';
import { distance } from '../../reference.js';
import { createSim, errorOf, relative } from '../helpers.js';

let sim;
beforeAll(async () => {
  sim = await createSim();
});

test('a tetrahedron has its textbook products of inertia', async () => {
  const mesh = await sim.loadMesh(
    'v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n',
  );
  expect(mesh.volume).toBeCloseTo(1 / 6, 14);
  expect(distance(mesh.centroid, [0.25, 0.25, 0.25])).toBeLessThan(1e-14);
  expect(distance(mesh.inertia[1], [1 / 480, 1 / 80, 1 / 480])).toBeLessThan(1e-14);
});

test('a fine torus keeps its full mass properties, and gets a small hull of the same volume', async () => {
  const mesh = await sim.loadMesh(torus(2, 0.5, 150, 200));
  const volume = 2 * Math.PI ** 2 * 2 * 0.25;
  expect(mesh.triangles).toBe(60000);
  expect(relative(mesh.volume, volume)).toBeLessThan(1e-3);
  expect(relative(mesh.inertia[1][1], volume * (4 + 0.75 * 0.25))).toBeLessThan(1e-3);
  expect(mesh.hull.indices.length / 3).toBeLessThanOrEqual(1000);
  expect(relative((await sim.loadMesh(mesh.hull)).volume, mesh.volume)).toBeLessThan(1e-9);
});

test('units, up and length set the mesh axes', async () => {
  const text = toObj(box([2000, 1000, 3000], [0, 500, 1500]));
  expect((await sim.loadMesh(text, { units: 'mm', up: 'z' })).bounds).toEqual([
    [-1, 0, -1],
    [1, 3, 0],
  ]);
  expect((await sim.loadMesh(text, { length: 6 })).volume).toBeCloseTo(48, 9);
});

test('every kind of source gives the same mesh', async () => {
  const text = toObj(box());
  const bytes = new TextEncoder().encode(text);
  const url = new URL(`data:text/plain,${encodeURIComponent(text)}`);
  for (const source of [
    text,
    bytes,
    bytes.buffer,
    Buffer.from(text),
    new Blob([text]),
    url,
    box(),
  ]) {
    expect((await sim.loadMesh(source)).volume).toBeCloseTo(6, 12);
  }
  expect(
    (await sim.loadMesh(new URL('../../../assets/samples/ring.obj', import.meta.url))).triangles,
  ).toBe(896);
});

test.each([
  [{ sphere: 2 }, (32 * Math.PI) / 3],
  [{ sphere: 2, triangles: 12 }, (32 * Math.PI) / 3],
  [{ cylinder: [1, 3] }, 3 * Math.PI],
  [{ cylinder: [1, 3], triangles: 12, up: 'z' }, 3 * Math.PI],
])('the hull of %j holds the exact volume', async (shape, volume) => {
  const { hull } = sim.addBody({ mesh: shape }).mesh;
  expect(hull.indices.length / 3).toBeLessThanOrEqual(shape.triangles ?? 1000);
  expect(relative((await sim.loadMesh(hull)).volume, volume)).toBeLessThan(1e-12);
});

test.each([
  ['boat.obj', 'invalid-value', /not its name/],
  [{ positions: [0, 0, 0], indices: [0, 0, 1] }, 'invalid-value', /indices\[2]/],
  [new URL('file:///no/such/file.obj'), 'unreadable', /no such file/],
  ['v 0 0 0\nv 1 x 0\n', 'malformed-mesh', /^Line 2: "x"/],
])('%j is refused with its cause', async (source, code, message) => {
  expect(await errorOf(() => sim.loadMesh(source))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});
