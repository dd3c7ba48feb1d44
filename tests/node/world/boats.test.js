// Boats as people model them. Expected values are worked by hand from their outer sizes.
import { readFileSync } from 'node:fs';
import { boards, randomBoat } from '../../boats.js';
import { mapPoints, merge, toObj } from '../../meshes.js';
import { createSim, relative } from '../helpers.js';
import { random as seeded } from '../../reference.js';

const read = (name) => readFileSync(new URL(`../../cases/boats/${name}`, import.meta.url));
const CASES = JSON.parse(read('expected.json'));

describe.each(CASES.filter(({ want }) => want))('$file', ({ file, options, body: spec, want }) => {
  async function launch() {
    const sim = await createSim();
    const mesh = await sim.loadMesh(read(file), options);
    return { sim, body: sim.addBody({ mesh, ...spec, position: [0, 0, 0] }) };
  }

  test('has the hydrostatics of its outer shape', async () => {
    const still = (await launch()).body.hydrostatics();
    expect(still.floats).toBe(true);
    for (const [name, value] of Object.entries(want))
      expect(relative(still[name], value)).toBeLessThan(0.001);
  });

  if (file === 'wetted-only.obj') return;
  test('floats at that draft, and stays dry', async () => {
    const { sim, body } = await launch();
    sim.advance(60);
    expect(relative(0.3 - body.position[1], want.draft)).toBeLessThan(0.01);
    expect(body.floodedVolume).toBe(0);
  });
});

test('a lid is part of the solid, and seals its air in', async () => {
  const { file, volume } = CASES.find(({ volume }) => volume);
  const mesh = await (await createSim()).loadMesh(read(file));
  expect(mesh.volume).toBeCloseTo(volume, 9);
  expect(mesh.hollows).toEqual([{ volume: expect.closeTo(3.994 * 1.994 * 0.997, 6) }]);
});

test('boards of 35 mm that overlap float a boat of 7.3 m', async () => {
  const sim = await createSim();
  const [floor, ...walls] = boards(7.3, 1.825, 3.65, 0.035);
  const deeper = walls.map((wall) => mapPoints(wall, ([x, y, z]) => [x, y < 1 ? 0 : y, z]));
  const mesh = await sim.loadMesh(merge(floor, ...deeper));
  const { draft } = sim.addBody({ mesh, mass: 1025 * 7.3 * 3.65 * 0.7 }).hydrostatics();
  expect(relative(draft, 0.7)).toBeLessThan(0.01);
});

test.each(Array.from({ length: 40 }, (_, i) => i + 1))(
  'random boat %i draws what its waterplane says',
  async (seed) => {
    const random = seeded(7654321 * seed);
    const { mesh: parts, area, depth } = randomBoat(random);
    const draft = depth * (0.2 + 0.4 * random());
    const sim = await createSim();
    const mesh = await sim.loadMesh(new TextEncoder().encode(toObj(parts)));
    const body = sim.addBody({
      mesh,
      mass: 1025 * area * draft,
      centerOfMass: [0, 0.2 * depth, 0],
      position: [0, 0.2 * depth - draft, 0],
    });
    expect(relative(body.hydrostatics().draft, draft)).toBeLessThan(0.002);
    sim.advance(5);
    expect(relative(0.2 * depth - body.position[1], draft)).toBeLessThan(0.01);
    expect(body.floodedVolume).toBe(0);
  },
);
