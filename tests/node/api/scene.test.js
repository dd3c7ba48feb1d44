import { box, toObj } from '../../meshes.js';
import { CLASSIC, distance, gerstner } from '../../reference.js';
import { PlimsollError, createSim, errorOf } from '../helpers.js';

const BALL = { sphere: 1 };

test.each([
  [{ gravty: 9 }, 'unknown-field', /"gravty"/],
  [JSON.parse('{"__proto__": {}}'), 'unknown-field', /__proto__/],
  [{ gravity: -1 }, 'invalid-value', /scene\.gravity.*-1/],
  [{ water: { density: '1000' } }, 'invalid-value', /scene\.water\.density/],
  [{ sea: { preset: 'wild' } }, 'invalid-value', /"choppy".*"wild"/],
  [
    { sea: gerstner([{ wavelength: NaN, steepness: 0.1 }]) },
    'invalid-value',
    /waves\[0]\.wavelength/,
  ],
  [
    { sea: gerstner([{ wavelength: 9, steepness: 0.1, amplitude: 1 }]) },
    'invalid-value',
    /steepness and amplitude/,
  ],
  [{ sea: gerstner(Array(65).fill(CLASSIC[0])) }, 'invalid-value', /at most 64/],
  [{ bodies: [{ mesh: BALL, mass: 1, density: 2 }] }, 'invalid-value', /density and mass/],
  [{ bodies: [{ mesh: BALL, rotation: [0, 0, 0, 0] }] }, 'invalid-value', /rotation/],
  [{ bodies: [{ mesh: { data: '*' } }] }, 'invalid-value', /base64/],
  [{ version: 2, hovercraft: true }, 'newer-version', /version 2/],
])('%j is refused by name', async (scene, code, message) => {
  const error = await errorOf(() => createSim(scene));
  expect(error).toBeInstanceOf(PlimsollError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a refused change leaves the sim as it was', async () => {
  const sim = await createSim({ bodies: [{ mesh: BALL }] });
  const before = sim.toJSON();
  await errorOf(() => sim.set({ gravity: 5, water: { density: -1 } }));
  await errorOf(() => sim.bodies[0].set({ density: 9, scale: 1e6 }));
  await errorOf(() => sim.addBody({ mesh: { box: [1, 0, 1] } }));
  await errorOf(() => sim.advance(NaN));
  expect(sim.toJSON()).toEqual(before);
});

test('a scene with loaded meshes reopens from its JSON, and goes on the same way', async () => {
  const sim = await createSim({
    sea: gerstner(CLASSIC),
    water: { density: 1000 },
    view: { overlays: ['forces'] },
  });
  sim.addBody({
    mesh: await sim.loadMesh(toObj(box([200, 100, 300])), { units: 'cm', name: 'crate' }),
    material: 'oak',
  });
  sim.addBody({ mesh: await sim.loadMesh(box([1, 1 / 3, 2])), mass: 99, position: [20, 0, 0] });
  sim.advance(2);
  const twin = await createSim(JSON.parse(JSON.stringify(sim)));
  expect(twin.toJSON()).toEqual(sim.toJSON());
  for (const each of [sim, twin]) each.advance(1);
  twin.bodies.forEach((body, i) =>
    expect(distance(body.position, sim.bodies[i].position)).toBeLessThan(1e-3),
  );
});

test('a removed body and a disposed sim say so', async () => {
  const sim = await createSim({ bodies: [{ mesh: BALL }, { mesh: BALL }] });
  const [first, second] = sim.bodies;
  first.remove();
  sim.step();
  expect(sim.bodies).toEqual([second]);
  expect((await errorOf(() => first.position)).code).toBe('disposed');
  sim.dispose();
  for (const action of [() => sim.step(), () => second.position, () => sim.sea.height(0, 0)]) {
    expect((await errorOf(action)).code).toBe('disposed');
  }
});

test('reading the forces on a body that has just been opened does not change how it goes on', async () => {
  const scene = {
    sea: gerstner(CLASSIC),
    bodies: [{ mesh: { box: [1, 0.3, 2] }, density: 150, position: [20, 0, 0] }],
  };
  const first = await createSim(scene);
  first.advance(2);
  const [read, unread] = [await createSim(first.toJSON()), await createSim(first.toJSON())];
  expect(read.bodies[0].forces.gravity.force[1]).toBeLessThan(0);
  for (const each of [read, unread]) each.advance(1);
  expect(read.bodies[0].position).toEqual(unread.bodies[0].position);
});
