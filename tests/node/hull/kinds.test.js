import { loadAs, loadTo, takeAdvice } from '../../../web/element/loading.js';
import { CRAFT } from '../../craft.js';
import { faultsOf, tiltOf, tryAsBoat } from '../../craft-check.js';
import { box, mapPoints, openBox, toBinaryStl } from '../../meshes.js';
import { createSim, errorOf, relative } from '../helpers.js';

async function launch(source, spec, { scene, options } = {}) {
  const sim = await createSim(scene);
  return { sim, body: sim.addBody({ mesh: await sim.loadMesh(source, options), ...spec }) };
}
const BOAT = { kind: 'boat' };
const SLOOP = CRAFT.sloop.mesh;

describe('a boat', () => {
  test.each(Object.keys(CRAFT))(
    '%s is known for one, and floats as a real one would',
    async (name) => {
      const { mesh, mass } = CRAFT[name];
      expect((await launch(mesh, { kind: 'auto' })).body.kind).toBe('boat');
      const found = await tryAsBoat(mesh, {}, { wavelengths: [1.5], seconds: 20 });
      expect(faultsOf(found, mass)).toEqual([]);
    },
  );

  test.each(['sloop', 'three-master', 'liner', 'submarine'])(
    '%s falls over as a solid',
    async (name) => {
      const { body } = await launch(CRAFT[name].mesh, {});
      expect(body.kind).toBe('solid');
      expect(body.hydrostatics().gm).toBeLessThan(0);
    },
  );

  // The 2008 Intact Stability Code asks for a GM of 0.15 m, and its weather criterion gives the period.
  test.each(['tug', 'three-master', 'liner', 'tanker'])(
    '%s rolls in the time of a ship of its beam',
    async (name) => {
      const { sim, body } = await launch(CRAFT[name].mesh, BOAT);
      const { gm, draft, waterlineBeam: beam, waterlineLength: length } = body.hydrostatics();
      expect(gm).toBeGreaterThan(0.15);
      expect(gm).toBeLessThan(0.15 * beam);
      body.set({ rotation: [0.03, 0, 0, 1] });
      while (body.heel > 0) sim.step();
      const start = sim.time;
      while (body.heel <= 0) sim.step();
      const c = 0.373 + (0.023 * beam) / draft - (0.043 * length) / 100;
      expect(relative(2 * (sim.time - start), (2 * c * beam) / Math.sqrt(gm))).toBeLessThan(0.4);
    },
  );

  test('is loaded alike whichever way its bow points', async () => {
    const [c, s] = [Math.cos(0.7), Math.sin(0.7)];
    const askew = mapPoints(SLOOP, ([x, y, z]) => [c * x - s * z + 30, y - 7, s * x + c * z]);
    const [{ body: straight }, { sim, body }] = [
      await launch(SLOOP, BOAT),
      await launch(askew, BOAT),
    ];
    expect(relative(body.mass, straight.mass)).toBeLessThan(0.03);
    expect(body.centerOfMass[1] + 7).toBeCloseTo(straight.centerOfMass[1], 1);
    sim.advance(10);
    expect(tiltOf(body)).toBeLessThan(0.2);
  });

  test('has the freeboard of its round hull, and not of its tower', async () => {
    const { body } = await launch(CRAFT.submarine.mesh, BOAT);
    const { draft, freeboard } = body.hydrostatics();
    // From the tip of its rudder to the crown of its hull.
    expect(draft + freeboard).toBeCloseTo(4 + 3.3, 1);
  });

  test('starts on its waterline, unless it is given a place', async () => {
    const { sim, body } = await launch(CRAFT.tug.mesh, BOAT);
    expect(relative(1025 * body.displacedVolume, body.mass)).toBeLessThan(1e-3);
    expect(sim.addBody({ mesh: body.mesh, ...BOAT, position: [50, 0, 0] }).position).toEqual([
      50, 0, 0,
    ]);
  });

  test('keeps whichever of its mass, centre and gyradii is given', async () => {
    const { sim, body } = await launch(SLOOP, { ...BOAT, mass: 4000 });
    expect(body.mass).toBe(4000);
    sim.advance(10);
    expect(tiltOf(body)).toBeLessThan(0.2);
    body.set({ centerOfMass: [0, -1, 0], gyradii: [1, 2, 3] });
    expect([body.mass, body.centerOfMass]).toEqual([4000, [0, -1, 0]]);
    expect([0, 1, 2].map((i) => body.inertia[i][i])).toEqual([4000, 16000, 36000]);
  });

  test('can be made of a solid, and a solid of it', async () => {
    const [{ body }, { body: built }] = [await launch(SLOOP, {}), await launch(SLOOP, BOAT)];
    body.set(BOAT);
    expect([body.kind, body.mass, body.centerOfMass]).toEqual([
      'boat',
      built.mass,
      built.centerOfMass,
    ]);
    body.set({ mass: 3000 });
    body.set({ mass: null });
    expect(body.mass).toBe(built.mass);
    body.set({ kind: 'solid' });
    expect(body.density).toBe(500);
  });

  test.each([{ kind: 'auto' }, { ...BOAT, draft: 2.4 }, { draft: 2.4 }])(
    '%j is saved, and opens the same',
    async (spec) => {
      const { sim, body } = await launch(SLOOP, spec);
      expect(sim.toJSON().bodies[0]).toMatchObject(spec);
      for (const density of [1025, 1000]) {
        const { mass } = body;
        sim.set({ water: { density } });
        const [again] = (await createSim(sim.toJSON())).bodies;
        expect([again.kind, again.mass, again.inertia]).toEqual([body.kind, mass, body.inertia]);
      }
    },
  );
});

describe('`auto`', () => {
  test.each([
    ...['duck', 'barrel', 'ring', 'bowl', 'iceberg'].map((sample) => ({ sample })),
    { box: [4, 0.2, 0.6] },
    { box: [2, 1, 1.5] },
    { sphere: 1 },
    { cylinder: [0.3, 3] },
  ])('leaves %j a solid of the default density', async (source) => {
    const { body } = await launch(source, { kind: 'auto' });
    expect([body.kind, body.position]).toEqual(['solid', [0, 0, 0]]);
    expect(body.density).toBeCloseTo(500, 9);
  });

  test('leaves a print a print', async () => {
    const { body } = await launch(toBinaryStl(CRAFT.tug.mesh), { kind: 'auto' });
    expect(body.kind).toBe('boat');
    body.set({ scale: 0.005 });
    expect(body.kind).toBe('solid');
    body.set({ scale: 1, print: {} });
    expect(body.kind).toBe('solid');
  });
});

describe('`draft`', () => {
  test('gives a box the mass of the water that it displaces', async () => {
    const scene = { water: { density: 1000 } };
    const { body } = await launch(box([4, 1, 2]), { draft: 0.6, scale: 2 }, { scene });
    expect(relative(body.mass, 1000 * 8 * 4 * 0.6)).toBeLessThan(1e-4);
  });

  test.each([BOAT, { ...BOAT, centerOfMass: [-1.5, 0.3, 0] }])(
    'is where %j comes to rest',
    async (spec) => {
      const { sim, body } = await launch(SLOOP, { ...spec, draft: 2.3 });
      const { draft, kg } = body.hydrostatics();
      expect(draft).toBeCloseTo(2.3, 3);
      sim.advance(30);
      expect(body.position[1]).toBeCloseTo(kg - 2.3, 2);
    },
  );

  test.each([
    ['under', box([4, 1, 2])],
    ['to swamp', openBox(4, 1, 2, 0.05)],
  ])('is refused where the body would go %s, and nothing changes', async (_, mesh) => {
    const { body } = await launch(mesh, { draft: 0.4 });
    const { mass } = body;
    const error = await errorOf(() => body.set({ draft: 1.2 }));
    expect(error.message).toMatch(/^body.draft is 1.2 m/);
    expect((await errorOf(() => body.set({ draft: 0.3, mass: 1 }))).message).toMatch(/mass.*draft/);
    expect(body.mass).toBe(mass);
  });
});

describe("the page's controls", () => {
  test('take advice back with the kind that it was for, but not what the user loaded', async () => {
    const ballast = [{ mass: 200, position: [0, 0, 0] }];
    const advice = { mass: 3000, ballast: [...ballast, { mass: 9000, position: [0, -1, 0] }] };
    const { sim, body } = await launch(SLOOP, { ...BOAT, ballast });
    const built = body.mass;
    loadAs(sim, body, 'solid');
    takeAdvice(body, advice);
    loadAs(sim, body, 'boat');
    expect(body.mass).toBe(built);
    takeAdvice(body, advice);
    body.set({ mass: 2000 });
    loadAs(sim, body, 'solid');
    expect(body.mass).toBe(11200);
  });

  test('put a boat on the waterline that it is dragged to', async () => {
    const { sim, body } = await launch(SLOOP, BOAT);
    for (const draft of [2.9, 2]) {
      loadTo(sim, body, draft);
      expect(body.hydrostatics().draft).toBeCloseTo(draft, 3);
      expect(relative(1025 * body.displacedVolume, body.mass)).toBeLessThan(1e-2);
    }
  });
});
