import { ballastAdvice } from '../../../web/sim/stability.js';
import { refusedWater, uprightOf } from '../../../web/sim/index.js';
import { inverseRotation, rotate } from '../../../web/sim/vectors.js';
import { openBox } from '../../meshes.js';
import { createSim } from '../helpers.js';

const DEGREE = Math.PI / 180;
const FLOOR = 3.9 * 1.9;
const upOf = (rotation) => rotate(inverseRotation(rotation), [0, 1, 0]);

/** A tub of 4 × 2 × 1 m with 5 cm walls, and water this deep in it. */
async function tub(depth, { mass = 3280, kg = 0.3, scale = 1, ...spec } = {}) {
  const sim = await createSim();
  const body = sim.addBody({
    mesh: await sim.loadMesh(openBox(4, 1, 2, 0.05)),
    mass: mass * scale ** 3,
    scale,
    centerOfMass: [0, kg, 0],
    floodedVolume: FLOOR * depth * scale ** 3,
    ...spec,
  });
  return { sim, body };
}

/** Its figures by hand. Both the sea and the water inside meet upright walls. */
function theory(depth, { mass = 3280, kg = 0.3 } = {}) {
  const [own, water] = [mass / 1025, FLOOR * depth];
  const volume = own + water;
  const rise = volume / 16 - (own * kg + water * (0.05 + depth / 2)) / volume;
  const freeSurface = (3.9 * 1.9 ** 3) / (12 * volume);
  const bm = (4 * 2 ** 3) / (12 * volume) - freeSurface;
  const gmLongitudinal = rise + (2 * 4 ** 3 - 1.9 * 3.9 ** 3) / (12 * volume);
  return { draft: volume / 8, freeSurface, gm: rise + bm, gmLongitudinal, bm };
}

test.each([1, 0.01, 25])(
  '10 cm of water leaves a tub a GM of 0.095 m, at scale %d',
  async (scale) => {
    const { body } = await tub(0.1, { scale });
    const expected = theory(0.1);
    expect(expected.gm).toBeCloseTo(0.095, 3);
    for (const figures of [
      body.hydrostatics(),
      body.hydrostatics({ draft: scale * expected.draft }),
    ])
      for (const name of ['draft', 'freeSurface', 'gm', 'gmLongitudinal'])
        expect(figures[name] / scale).toBeCloseTo(expected[name], 4);
  },
);

test('its righting arms follow the wall-sided formula, less the free surface', async () => {
  const { body } = await tub(0.25);
  const { gm, bm } = theory(0.25);
  for (const { heel, gz } of body.stabilityCurve([3, 8, 14, -8])) {
    const angle = Math.abs(heel) * DEGREE;
    expect(gz).toBeCloseTo(Math.sin(angle) * (gm + (bm * Math.tan(angle) ** 2) / 2), 4);
  }
});

test('water that would run over the rim does not count at that heel', async () => {
  // At 45° the tub holds a wedge whose sides are the 0.95 m of its wall.
  const wedge = (3.9 * 0.95 ** 2) / 2;
  const arm = async (volume) =>
    (await tub(volume / FLOOR, { mass: 100 })).body.stabilityCurve([45])[0].gz;
  // It displaces a wedge too. Each centre is a third of the way along both sides from its corner.
  const volume = 100 / 1025 + wedge;
  const side = Math.sqrt(volume / 2);
  const across = (z, y) => (z + y) * Math.SQRT1_2;
  const water = across(0.95 - 0.95 / 3, 0.05 + 0.95 / 3);
  const gravity = ((100 / 1025) * across(0, 0.3) + wedge * water) / volume;
  for (const aboard of [wedge, 3, 6])
    expect(await arm(aboard)).toBeCloseTo(across(1 - side / 3, side / 3) - gravity, 4);
});

test('a tub that loose water makes unstable rests at its angle of loll', async () => {
  const { body } = await tub(0.25, { kg: 0.537 });
  const { gm, bm } = theory(0.25, { kg: 0.537 });
  const loll = Math.atan(Math.sqrt((-2 * gm) / bm));
  const heels = body.restingPoses().map(({ rotation }) => Math.acos(upOf(rotation)[1]));
  expect(heels.filter((heel) => heel < 1)).toEqual([
    expect.closeTo(loll, 2),
    expect.closeTo(loll, 2),
  ]);
});

test('the advised ballast is for the tub once it is bailed out, and then levels it', async () => {
  const { body } = await tub(0.1, { centerOfMass: [0, 1, 0.01] });
  body.set({ ballast: [ballastAdvice(body)], floodedVolume: 0 });
  expect(body.hydrostatics().gm).toBeGreaterThan(0.03 * 2);
  expect(body.stabilityCurve([0])[0].gz).toBeCloseTo(0, 5);
});

test('a tub sinks once its water and its own weight are more than it can displace', async () => {
  const most = (8 - 3.2) / FLOOR;
  const floats = async (depth) => (await tub(depth)).body.hydrostatics().floats;
  expect([await floats(0.99 * most), await floats(1.01 * most)]).toEqual([true, false]);
});

test('a kept answer is worked out again when the water changes', async () => {
  const { sim, body } = await tub(0);
  expect(uprightOf(sim, body).gm).toBeCloseTo(0.733, 3);
  body.set({ floodedVolume: 0.1 * FLOOR });
  expect(uprightOf(sim, body).gm).toBeCloseTo(0.095, 3);
  expect(uprightOf(sim, body)).toBe(uprightOf(sim, body));
});

test('a solid that is given water stays dry, and is known to have refused it', async () => {
  const { sim, body } = await tub(0.1);
  const solid = sim.addBody({ mesh: { box: [4, 1, 2] }, floodedVolume: 1 });
  solid.set({ mass: 3280 });
  expect([solid.floodedVolume, refusedWater(solid), refusedWater(body)]).toEqual([0, true, false]);
  expect(solid.hydrostatics().draft).toBeCloseTo(0.4, 5);
  solid.set({ floodedVolume: 0 });
  expect(refusedWater(solid)).toBe(false);
});
