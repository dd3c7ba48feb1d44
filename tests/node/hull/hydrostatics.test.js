import { box, mapPoints, openBox, without } from '../../meshes.js';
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
      }),
    );
  });

  test('a raked bow takes the centre of the waterplane further forward than that of buoyancy', async () => {
    // The bow runs from x = 4 at the keel to 6 at the deck, so at half depth it adds a triangle 1 m long.
    const punt = mapPoints(box([4, 1, 2], [2, 0.5, 0]), ([x, y, z]) => [x * (1 + y / 2), y, z]);
    const body = await launch(punt, { mass: 4.5 * 1025 });
    const expected = near({
      draft: 0.5,
      displacedVolume: 4.5,
      lcb: (2 * 2 + 0.25 * (4 + 1 / 3)) / 2.25,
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
