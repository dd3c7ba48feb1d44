// Parts that overlap are united on a grid, which is coarser than a thin skin.
import { box, holedBox, mapPoints, merge, openBox } from '../../meshes.js';
import { createSim } from '../helpers.js';

const KEEL = box([0.5, 0.6, 0.2], [-1, 0, 0]);

async function laden(tub, triangles) {
  const sim = await createSim();
  const mesh = await sim.loadMesh(merge(tub, KEEL), { triangles });
  expect(mesh.repairs.map(({ kind }) => kind)).toContain('overlapping');
  const body = sim.addBody({ mesh, mass: 5000, centerOfMass: [0, 0, 0], position: [0, -0.6, 0] });
  const { floats } = body.hydrostatics();
  sim.advance(10);
  return { floats, leaks: body.floodedVolume > 0 };
}

test('a tub whose floor thins to 4 mm at one corner stays watertight', async () => {
  const thinned = ([x, y, z]) => [x, y === 0.2 && x > 0 && z > 0 ? 0.004 : y, z];
  const tub = mapPoints(openBox(4, 1, 2, 0.2), thinned);
  expect(await laden(tub, 3000)).toEqual({ floats: true, leaks: false });
});

test('a hole that the model has is kept, even in a coarse hull', async () => {
  const tub = holedBox(4, 1, 2, 0.1, 0.1);
  expect(await laden(tub, 400)).toEqual({ floats: false, leaks: true });
});
