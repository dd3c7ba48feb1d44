import fc from 'fast-check';
import { decodeText, parseScene } from '../../../web/sim/index.js';
import { box, openBox, toObj, torus } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';

const reopen = (scene) => createSim(JSON.parse(JSON.stringify(scene)));

describe('a compact scene', () => {
  const RING = toObj(torus(2, 0.7, 20, 20));
  let sim;
  beforeAll(async () => {
    sim = await createSim({ bodies: [{ mesh: { sphere: 1 }, position: [0, 0, 9] }] });
    const meshes = [await sim.loadMesh(RING), await sim.loadMesh(RING), await sim.loadMesh(box())];
    for (let i = 0; i < 60; i++) sim.addBody({ mesh: meshes[i % 3], position: [9 * i, 0, 0] });
  });

  test('holds each file once, and opens as the plain one does', async () => {
    const compact = sim.toJSON({ compact: true });
    expect(compact.meshes).toHaveLength(2);
    expect(compact.bodies.slice(0, 4).map(({ mesh }) => mesh)).toEqual([
      { sphere: 1 },
      ...[0, 0, 1].map((ref) => ({ ref })),
    ]);
    expect((await reopen(compact)).toJSON()).toEqual(sim.toJSON());
  });

  test('is written only on request', () => {
    expect(JSON.stringify(sim)).toBe(JSON.stringify(sim.toJSON({ compact: false })));
    expect(JSON.stringify({ compact: sim })).not.toMatch(/"ref"|"meshes"/);
  });

  test('holds a file once where bodies read it in different units', async () => {
    const own = await createSim();
    for (const units of ['m', 'cm']) own.addBody({ mesh: await own.loadMesh(RING, { units }) });
    const compact = own.toJSON({ compact: true });
    expect(compact.meshes).toHaveLength(1);
    expect((await reopen(compact)).toJSON()).toEqual(own.toJSON());
  });

  test.each([1, -1, 0.5, 'length'])('with the ref %p to its one mesh is refused', async (ref) => {
    const scene = { meshes: [{ sample: 'duck' }], bodies: [{ mesh: { ref } }] };
    expect((await errorOf(() => createSim(scene))).message).toContain('bodies[0].mesh.ref');
  });
});

test('whatever is saved from the ends of the ranges opens', async () => {
  const ends = (limit, least = -limit) => fc.constantFrom(least, limit, Math.max(least, 0));
  const vector = (limit, length = 3) =>
    fc.array(ends(limit), { minLength: length, maxLength: length });
  const data = Buffer.from(toObj(openBox(4, 1, 2, 0.05))).toString('base64');
  const body = fc.record(
    {
      mesh: fc.constantFrom({ box: [1, 1, 1] }, { sphere: 0.01 }, { data }),
      density: fc.constantFrom(1, 500, 20000),
      position: vector(1e12),
      velocity: vector(1e6),
      angularVelocity: vector(1e5),
    },
    { requiredKeys: ['mesh'] },
  );
  const tank = { depth: 2, tank: { length: 9, width: 9, rim: 0.01 } };
  const scenes = fc.record({
    time: ends(1e10),
    water: fc.oneof(
      fc.constant(tank),
      fc.record({ current: vector(1000, 2), shift: vector(1e14, 2) }),
    ),
    bodies: fc.array(body, { minLength: 1, maxLength: 2 }),
    lines: fc.constantFrom([], [{ from: { body: 0 }, to: { position: [0, 0, 0] }, length: 5 }]),
  });
  const property = fc.asyncProperty(scenes, async (scene) => {
    if (scene.water.tank) for (const each of scene.bodies) delete each.position;
    let sim = await createSim(scene);
    for (let round = 0; round < 2; round++) {
      sim.advance(0.5);
      sim = await reopen(sim);
    }
    expect(sim.time).toBeCloseTo(scene.time + 1, 3);
  });
  await fc.assert(property, { seed: 21, numRuns: 60 });
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
])('a scene file in %s is read by its byte order mark', (_, encode) => {
  const { bodies } = parseScene(decodeText(encode('\ufeff{"bodies": [{"name": "Båt"}]}')));
  expect(bodies[0].name).toBe('Båt');
});

describe("a body's memory", () => {
  let saved, truth;
  /** Its height a second after the scene was saved, when that is opened with this memory. */
  async function heightWith(memory) {
    const sim = await reopen({ ...saved, bodies: [{ ...saved.bodies[0], memory }] });
    sim.advance(1);
    return sim.bodies[0].position[1];
  }
  beforeAll(async () => {
    const sim = await createSim({ bodies: [{ mesh: { sphere: 1 }, position: [0, 0.5, 0] }] });
    sim.advance(0.8);
    saved = sim.toJSON();
    sim.advance(1);
    truth = sim.bodies[0].position[1];
  });

  test('has a version, and lets the body go on the same way', async () => {
    const { memory } = saved.bodies[0];
    expect(memory).toEqual({ version: 2, values: expect.any(Array) });
    expect(Math.abs((await heightWith(memory)) - truth)).toBeLessThan(1e-4);
    expect(Math.abs((await heightWith(undefined)) - truth)).toBeGreaterThan(1e-2);
  });

  test('as a bare list is version 1', async () => {
    const values = Array(34).fill(0.01);
    expect(await heightWith(values)).toBe(await heightWith({ version: 1, values }));
    expect(await heightWith(values)).not.toBe(await heightWith(undefined));
  });

  test('of a later version is left out, however long it is', async () => {
    const later = { version: 3, values: Array(400).fill(0.5) };
    expect(await heightWith(later)).toBe(await heightWith(undefined));
  });

  test('with no version is refused by name', async () => {
    const { message } = await errorOf(() => heightWith({ values: [1] }));
    expect(message).toContain('bodies[0].memory.version');
  });
});
