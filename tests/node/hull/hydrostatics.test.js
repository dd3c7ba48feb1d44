import { box, mapPoints, merge, openBox, without } from '../../meshes.js';
import { createSim, errorOf } from '../helpers.js';

const near = (figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [
      name,
      typeof value === 'number' ? expect.closeTo(value, 4) : value,
    ]),
  );

async function launch(source, spec, options) {
  const sim = await createSim();
  return sim.addBody({ mesh: await sim.loadMesh(source, options), ...spec });
}

describe('with no argument, it is free to trim', () => {
  const hull = box([10, 2, 4], [0, 1, 0]);
  // The wall-sided formula, lengthwise: at a draft of 1 m, G lies this far aft for a slope of 0.1.
  const [slope, bm] = [0.1, 10 ** 2 / 12];
  const aft = slope * (0.5 + bm - 0.8 + (bm * slope ** 2) / 2);
  const BARGE = { mass: 41000, centerOfMass: [-aft, 0.8, 0] };
  const cos = 1 / Math.hypot(1, slope);
  const TRIMMED = near({
    trim: (Math.atan(slope) * 180) / Math.PI,
    draft: 1.5 * cos,
    freeboard: 0.5 * cos,
    displacedVolume: 40,
  });

  test('a barge with its weight aft has the least freeboard at its stern, and rests as it says', async () => {
    const sim = await createSim();
    const body = sim.addBody({ mesh: await sim.loadMesh(hull), ...BARGE });
    const { kg, draft, trim, gm, ...rest } = body.hydrostatics();
    expect({ draft, trim, ...rest }).toMatchObject(TRIMMED);
    expect(body.stabilityCurve([0.5])[0].gz / ((0.5 * Math.PI) / 180)).toBeCloseTo(gm, 1);
    expect(body.hydrostatics({ draft: 1 })).toMatchObject(near({ trim: 0, freeboard: 1 }));
    sim.advance(60);
    expect([body.position[1], body.trim]).toEqual([
      expect.closeTo(kg - draft, 2),
      expect.closeTo(trim, 1),
    ]);
  });

  test('its freeboard is to its deck, whatever stands on that or juts out under it', async () => {
    const [house, mast] = [box([4, 2, 3], [1, 2.9, 0]), box([0.2, 9, 0.2], [4, 6, 0])];
    const step = box([0.5, 0.1, 3], [5.2, 1.3, 0]);
    const body = await launch(merge(hull, house, mast, step), BARGE);
    // Uniting the parts moves their faces by a few millimetres.
    expect(body.hydrostatics().freeboard).toBeCloseTo(0.5 * cos, 1);
    expect(body.hydrostatics({ draft: 1 }).freeboard).toBeCloseTo(1, 1);
  });

  test('a ball has no deck, so its freeboard is to its top', async () => {
    const { draft, freeboard, trim } = (
      await launch({ sphere: 1 }, { density: 300 })
    ).hydrostatics();
    expect([draft + freeboard, trim]).toEqual([expect.closeTo(2, 2), 0]);
  });

  test('a tub that has freeboard on an even keel sinks once its stern goes under', async () => {
    const floats = async (x) =>
      (
        await launch(openBox(4, 1, 2, 0.05), { mass: 6560, centerOfMass: [x, 0.3, 0] })
      ).hydrostatics();
    expect(await floats(-0.1)).toMatchObject({ floats: true });
    expect(await floats(-0.2)).toMatchObject(near({ floats: false, trim: 0, draft: 1 }));
  });

  test('a post that is all but balanced on its end is measured there, with a negative GM', async () => {
    const post = await launch({ box: [1, 4, 1] }, { mass: 2050, centerOfMass: [0.001, 0, 0] });
    expect(post.hydrostatics()).toMatchObject(near({ trim: 0, gmLongitudinal: 1 / 24 - 1 }));
  });
});

describe('trapped air', () => {
  const bell = mapPoints(openBox(4, 1, 2, 0.05), ([x, y, z]) => [x, 1 - y, -z]);

  test.each([1, 10])('floats a bell at scale %d, squeezed as Boyle says', async (scale) => {
    const sim = await createSim();
    const [mesh, volume] = [await sim.loadMesh(bell), 3];
    const mass = 1025 * volume * scale ** 3;
    const body = sim.addBody({ mesh, scale, mass, centerOfMass: [0, -0.5, 0] });
    // The walls and the air under the sea's level displace its mass.
    const [floor, atmosphere] = [3.9 * 1.9, 101325 / (1025 * 9.81 * scale)];
    let draft = 0.5;
    for (let i = 0; i < 200; i++) {
      const head = (volume - (8 - floor) * draft) / floor;
      draft = head + (0.95 * head) / (atmosphere + head);
    }
    const still = body.hydrostatics();
    expect([still.floats, still.draft / scale, still.displacedVolume / scale ** 3]).toEqual([
      true,
      expect.closeTo(draft, 2),
      expect.closeTo(volume, 2),
    ]);
    expect(body.stabilityCurve([5])[0].gz).toBeGreaterThan(0.05 * scale);
    body.set({ position: [0, still.kg - still.draft, 0] });
    sim.advance(40);
    expect(body.position[1] / scale).toBeCloseTo((still.kg - still.draft) / scale, 2);
  });
});

describe('at a given draft', () => {
  test.each([100, 1e6])('a box of %d kg has the figures of a box', async (mass) => {
    const body = await launch(box([5, 1.5, 2], [3, 7, 1]), { mass, scale: 2 });
    expect(body.hydrostatics({ draft: 1.2 })).toEqual(
      near({
        floats: true,
        draft: 1.2,
        freeboard: 1.8,
        displacedVolume: 48,
        waterplaneArea: 40,
        kb: 0.6,
        kg: 1.5,
        gm: 0.6 + 4 ** 2 / (12 * 1.2) - 1.5,
        gmLongitudinal: 0.6 + 10 ** 2 / (12 * 1.2) - 1.5,
        lcb: 3,
        lcf: 3,
        wettedArea: 40 + 28 * 1.2,
        waterlineLength: 10,
        waterlineBeam: 4,
        freeSurface: 0,
        trim: 0,
      }),
    );
  });

  test('a raked bow takes the centre of the waterplane further forward than that of buoyancy', async () => {
    // The bow runs from x = 4 at the keel to 6 at the deck, so at half depth it adds a triangle 1 m long.
    const punt = mapPoints(box([4, 1, 2], [2, 0.5, 0]), ([x, y, z]) => [x * (1 + y / 2), y, z]);
    const lcb = (2 * 2 + 0.25 * (4 + 1 / 3)) / 2.25;
    const body = await launch(punt, { mass: 4.5 * 1025, centerOfMass: [lcb, 0.5, 0] });
    const expected = near({
      draft: 0.5,
      displacedVolume: 4.5,
      lcb,
      lcf: 2.5,
      waterlineLength: 5,
      wettedArea: 8 + 1 + 2 * 2.25 + 2 * Math.hypot(1, 0.5),
    });
    expect(body.hydrostatics({ draft: 0.5 })).toMatchObject(expected);
    expect(body.hydrostatics()).toMatchObject(expected);
  });

  test('a tub is wet outside only, and displaces just its walls once it is under', async () => {
    const body = await launch(openBox(4, 1, 2, 0.05));
    expect(body.hydrostatics({ draft: 0.4 })).toMatchObject(
      near({ displacedVolume: 3.2, wettedArea: 8 + 12 * 0.4, freeboard: 0.6 }),
    );
    expect(body.hydrostatics({ draft: 3 })).toMatchObject(
      near({
        floats: false,
        draft: 3,
        freeboard: 0,
        displacedVolume: 8 - 3.9 * 1.9 * 0.95,
        waterplaneArea: 0,
        waterlineBeam: 0,
      }),
    );
  });

  test('of 0 nothing is displaced, and every figure is finite', async () => {
    const { floats, ...figures } = (await launch({ sphere: 1 })).hydrostatics({ draft: 0 });
    expect([floats, figures]).toMatchObject([true, near({ displacedVolume: 0, kb: 0 })]);
    expect(Object.values(figures).every(Number.isFinite)).toBe(true);
  });

  test.each([
    [{ draft: -1 }, 'options.draft'],
    [{ draft: NaN }, 'options.draft'],
    [{ draft: '1' }, 'options.draft'],
    [{ draught: 1 }, '"draught"'],
    [0.4, 'options must be an object'],
  ])('%j is refused by name', async (options, name) => {
    const body = await launch({ box: [1, 1, 1] });
    expect((await errorOf(() => body.hydrostatics(options))).message).toContain(name);
  });
});

describe('the skin below the waterline alone', () => {
  const closed = box([4, 0.4, 2], [0, 0.2, 0]);
  const skin = without(closed, 3);
  const LOADED = { mass: 3280, centerOfMass: [0, 0.3, 0] };
  const FIGURES = near({
    floats: true,
    draft: 0.4,
    freeboard: 0,
    displacedVolume: 3.2,
    waterplaneArea: 8,
    gm: 0.2 + 2 ** 2 / (12 * 0.4) - 0.3,
    gmLongitudinal: 0.2 + 4 ** 2 / (12 * 0.4) - 0.3,
    waterlineBeam: 2,
  });

  test.each([{}, { mass: 3280.1 }, { mass: 3279.9 }, { open: true }])(
    'floats at its whole displacement, with %j',
    async (spec) => {
      const body = await launch(skin, { ...LOADED, ...spec });
      expect(body.hydrostatics()).toMatchObject(FIGURES);
      expect(body.hydrostatics({ draft: 0.4 })).toMatchObject(FIGURES);
      expect(body.hydrostatics().wettedArea).toBeCloseTo(8 + 12 * 0.4, 3);
    },
  );

  test('sinks when it is 1% heavier', async () => {
    const body = await launch(skin, { mass: 1.01 * 3280 });
    expect(body.hydrostatics().floats).toBe(false);
  });

  test.each([
    ['closed', closed],
    ['capped underneath', without(closed, 2)],
  ])('is not a box that is %s, which hangs in the water', async (_, source) => {
    const body = await launch(source, { ...LOADED, mass: 3280 * (1 + 1e-12) });
    expect(body.hydrostatics()).toMatchObject(near({ floats: false, waterplaneArea: 0, gm: -0.1 }));
  });
});
