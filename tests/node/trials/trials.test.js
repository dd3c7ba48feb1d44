import { loadWords } from '../../../web/locale/index.js';
import { createSim } from '../../../web/sim/index.js';
import * as trials from '../../../web/trials/index.js';

const RHO = 1025;
const [LENGTH, HEIGHT, BEAM] = [6, 1, 2];
const near = (value, digits = 4) => expect.closeTo(value, digits);

async function launch(spec, scene) {
  const sim = await createSim(scene);
  return [sim, sim.addBody({ mesh: { box: [LENGTH, HEIGHT, BEAM] }, ...spec })];
}

describe('the verdict', () => {
  test("on a barge is Archimedes', as data that JSON holds", async () => {
    const verdict = trials.verdictOf(...(await launch({ density: 0.4 * RHO })));
    expect(JSON.parse(JSON.stringify(verdict))).toEqual({
      equilibrium: 'floats',
      floats: true,
      attitude: { kind: 'upright', degrees: 0 },
      draft: near(0.4),
      freeboard: near(0.6),
      submerged: near(0.4),
      capsized: false,
      forWater: false,
      wettedOnly: false,
    });
  });

  test('on a square bar of half the density of water is a list of 45°', async () => {
    const [sim, bar] = await launch({ mesh: { box: [6, 1, 1] }, density: RHO / 2 });
    expect(trials.verdictOf(sim, bar).attitude).toEqual({ kind: 'list', degrees: 45 });
  });

  test.each([
    [1.1, 'sinks'],
    [1, 'hangs'],
  ])('at %f times the density of water is that it %s', async (ratio, equilibrium) => {
    expect(trials.verdictOf(...(await launch({ density: ratio * RHO })))).toMatchObject({
      equilibrium,
    });
  });

  test('is worded for its reader, and gives away nothing that a lab hides', async () => {
    const [sim, body] = await launch({ density: 0.4 * RHO }, { water: { depth: 0.3048 } });
    const verdict = trials.verdictOf(sim, body);
    const [words, german] = await Promise.all(['en', 'de'].map(loadWords));
    expect(trials.verdictPhrase(verdict, { words })).toBe('floats upright, 40% under water');
    expect(trials.verdictPhrase(verdict, { words, hidesDensity: true })).toBe('floats upright');
    expect(trials.verdictPhrase(verdict, { words: german })).toMatch(/^schwimmt.* 40\s%/);
    const aground = trials.isAground(sim, body, verdict);
    expect(trials.verdictPhrase(verdict, { words, units: 'us' }, aground)).toBe(
      'is aground, and needs 15.7 in of water',
    );
  });
});

test('the ballast for a barge that is heavy to starboard balances its moment, to port', async () => {
  const [sim, body] = await launch({ density: 300, centerOfMass: [0, 0, 0.15] });
  const { weight, place } = await trials.adviceOf(sim, body);
  expect(place[2]).toBeLessThan(0);
  expect((-weight.mass * place[2]) / (0.15 * body.mass)).toBeCloseTo(1, 1);
  body.set({ ballast: [weight] });
  expect(await trials.adviceOf(sim, body)).toBeUndefined();
});

describe("a barge's hydrostatic table", () => {
  test('has the textbook figures at each draft', async () => {
    const rows = trials.hydrostaticTableOf(...(await launch({ density: 500 })));
    expect(rows.map(({ draft }) => draft)).toEqual(
      Array.from({ length: 20 }, (_, i) => near((i + 1) / 20)),
    );
    for (const row of rows.slice(0, -1)) {
      const { draft } = row;
      expect(row).toMatchObject({
        mass: near(RHO * LENGTH * BEAM * draft, 1),
        waterplaneArea: near(LENGTH * BEAM),
        wettedArea: near(LENGTH * BEAM + 2 * (LENGTH + BEAM) * draft),
        kb: near(draft / 2),
        gm: near(draft / 2 + BEAM ** 2 / (12 * draft) - HEIGHT / 2, 3),
        lcb: 0,
      });
    }
  });

  test('can have drafts that are round in feet', async () => {
    const rows = trials.hydrostaticTableOf(...(await launch({})), 0.3048);
    expect([0, 1, -1].map((i) => rows.at(i).draft / 0.3048)).toEqual(
      [0.2, 0.4, HEIGHT / 0.3048].map((feet) => near(feet)),
    );
  });
});

test('the GZ curve follows the wall-sided formula, and has two sides only if they differ', async () => {
  const [sim, body] = await launch({ density: RHO / 2 });
  const [bm, heel] = [BEAM ** 2 / 6, Math.PI / 9];
  const gz = (bm - 0.25 + (bm / 2) * Math.tan(heel) ** 2) * Math.sin(heel);
  expect(trials.gzCurvesOf(sim, body).map(({ points }) => points[4])).toEqual([[20, near(gz)]]);
  body.set({ centerOfMass: [0, 0, 0.1] });
  const sides = [-1, 1].map((side) => [20, near(gz + side * 0.1 * Math.cos(heel))]);
  expect(trials.gzCurvesOf(sim, body).map(({ points }) => points[4])).toEqual(sides);
});

describe("a wave gauge's record", () => {
  const recordOf = (seconds, height) =>
    Array.from({ length: 10 * seconds }, (_, i) => [i / 10, height(i / 10)]);
  const wave = (amplitude, period) => (time) =>
    amplitude * Math.sin((2 * Math.PI * time) / period + 1);

  test('of a sine has Hs = 2√2 a, its period, and a spectrum whose area is its variance', () => {
    const { height, period, spectrum } = trials.waveStatisticsOf(recordOf(400, wave(0.5, 5)));
    expect([height, period]).toEqual([near(Math.SQRT2, 2), near(5, 2)]);
    const area = spectrum.reduce((sum, [, density]) => sum + density * spectrum[1][0], 0);
    expect(area).toBeCloseTo(0.5 ** 2 / 2, 2);
  });

  test('of two sines has a peak for each, with energies as the squares of their amplitudes', () => {
    const [swell, chop] = [wave(1, 10), wave(0.5, 4)];
    const { spectrum } = trials.waveStatisticsOf(recordOf(1000, (t) => swell(t) + chop(t)));
    const energyNear = (frequency) =>
      spectrum.reduce(
        (sum, [f, density]) => sum + (Math.abs(f - frequency) < 0.04 ? density : 0),
        0,
      );
    expect(energyNear(0.25) / energyNear(0.1)).toBeCloseTo(0.25, 1);
  });

  test('says nothing until it holds two whole waves', () => {
    expect(trials.waveStatisticsOf(recordOf(9, wave(1, 5)))).toBeUndefined();
  });
});
