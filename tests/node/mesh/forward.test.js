import { box, mapPoints, openBox, toObj } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';

const near = (vector) => vector.map((value) => expect.closeTo(value, 9));

// With the bow along +X and Y up, Z is the cross product of the bow's axis and the up axis.
test.each([
  ['y', 'x', [1, 2, 3]],
  ['y', '-x', [-1, 2, -3]],
  ['y', 'z', [3, 2, -1]],
  ['y', '-z', [-3, 2, 1]],
  ['z', 'x', [1, 3, -2]],
  ['z', '-x', [-1, 3, 2]],
  ['z', 'y', [2, 3, 1]],
  ['z', '-y', [-2, 3, -1]],
  ['-y', undefined, [1, -2, -3]],
  ['-y', 'z', [3, -2, 1]],
  ['-z', undefined, [1, -3, 2]],
  ['-z', '-y', [-2, -3, 1]],
  ['x', undefined, [-2, 1, 3]],
  ['x', 'z', [3, 1, 2]],
  ['-x', undefined, [2, -1, 3]],
  ['-x', '-z', [-3, -1, 2]],
])('with %s up and the bow along %s, the point 1, 2, 3 goes to %j', async (up, forward, point) => {
  const sim = await createSim();
  const file = await sim.loadMesh(box([1, 1, 1], [1, 2, 3]), { up, forward });
  expect(file.centroid).toEqual(near(point));
  expect(file.repairs).toEqual([]);
  const shape = await sim.loadMesh({ box: [2, 4, 6], up, forward });
  expect(shape.bounds[1]).toEqual(near(point.map(Math.abs)));
  expect(shape.inertia[0][0]).toBeCloseTo((48 * (point[1] ** 2 + point[2] ** 2)) / 3, 9);
});

test('a tub along Z heels about its length, and still does when it is reopened', async () => {
  const sim = await createSim();
  const alongZ = toObj(mapPoints(openBox(4, 1, 2, 0.05), ([x, y, z]) => [-z, y, x]));
  const mesh = await sim.loadMesh(alongZ, { forward: 'z' });
  sim.addBody({ mesh, mass: 3280, centerOfMass: [0, 0.3, 0] });
  const scene = sim.toJSON();
  expect(scene.bodies[0].mesh.forward).toBe('z');
  for (const { bodies } of [sim, await createSim(scene)])
    expect(bodies[0].hydrostatics().gm).toBeCloseTo(0.2 + 2 ** 2 / (12 * 0.4) - 0.3, 4);
});

test.each([
  [
    box(),
    { forward: 'y' },
    /options.forward must be one of "x", "-x", "z", "-z", "auto", since "y" is the up/,
  ],
  [{ box: [1, 2, 3], up: 'z' }, { forward: '-z' }, /options.forward .* "z" is the up axis/],
  [{ sample: 'boat', forward: '-y' }, {}, /mesh.forward .* "y" is the up axis/],
  [box(), { up: '-x', forward: 'x' }, /options.forward .* "-x" is the up axis/],
  [box(), { forward: 'bow' }, /options.forward must be one of/],
])('a bow that is not along a level axis is refused: %#', async (source, options, message) => {
  const sim = await createSim();
  const error = await errorOf(() => sim.loadMesh(source, options));
  expect([error.code, error.message]).toEqual(['invalid-value', expect.stringMatching(message)]);
});
