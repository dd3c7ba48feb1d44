// What the trials promise of any body. tests/validation holds their figures to measurements.
import { SAMPLES } from '../../../web/sim/index.js';
import {
  decay,
  polar,
  resistance,
  response,
  turning,
  verdict,
  zigzag,
} from '../../../web/trials/index.js';
import { jobsOf } from '../../../web/trials/tank/trials.js';
import { offsetsHull } from '../../validation/hulls.js';
import { ALONE, periodOf, readData } from '../../validation/tank.js';
import { createSim, errorOf, relative } from '../helpers.js';

const { PI, abs, sqrt } = Math;
const CAPYTAINE = readData('capytaine');
const BARGE = { mesh: { box: [10, 2, 4] }, mass: 41000 };

async function sample(name, changes, scene) {
  const sim = await createSim(scene);
  return sim.addBody({ mesh: await sim.loadMesh({ sample: name }), ...SAMPLES[name], ...changes });
}
const barge = async (changes, scene) => (await createSim(scene)).addBody({ ...BARGE, ...changes });

test("the result is the same for any number of workers, and the caller's sim is untouched", async () => {
  const sim = await createSim({ sea: { preset: 'slight' } });
  const body = sim.addBody({ ...BARGE, lock: ['x'], motor: { thrust: 500 } });
  sim.advance(1);
  const before = sim.toJSON();
  const [alone, ...others] = await Promise.all(
    [0, 1, 3].map((workers) => resistance(body, { speeds: [1, 2, 3], workers })),
  );
  expect(others).toEqual([alone, alone]);
  const waves = { periods: [3, 4, 5], heading: 135 };
  expect(await response(body, { ...waves, workers: 2 })).toEqual(
    await response(body, { ...waves, ...ALONE }),
  );
  expect(sim.toJSON()).toEqual(before);
  expect(alone).toMatchObject(
    [1, 2, 3].map((speed) => ({ speed, settled: true, trouble: null, warnings: [] })),
  );
  expect(alone[1]).toMatchObject({
    froude: expect.closeTo(2 / sqrt(98.1), 3),
    power: 2 * alone[1].resistance,
  });
});

test('a ship that is run in haste has the resistance and the period that it has at its own pace', async () => {
  const ship = await sample('wigley', { scale: 20 });
  const [{ resistance: hastened }] = await resistance(ship, { ...ALONE, speeds: [8] });
  const { period } = await decay(ship, ALONE);
  const small = await decay(await sample('wigley', { scale: 0.2 }), ALONE);
  expect(relative(period, 10 * small.period)).toBeLessThan(0.01);
  const sim = await createSim({ water: { current: [-8, 0] }, air: { wind: [-8, 0] } });
  const towed = sim.addBody({
    ...SAMPLES.wigley,
    mesh: ship.mesh,
    scale: 20,
    lock: ['x', 'z', 'roll', 'yaw'],
  });
  sim.advance(100);
  expect(relative(hastened, towed.forces.constraint.force[0])).toBeLessThan(0.01);
});

test.each([0, 2])(
  'with %i workers, progress counts the rows, and a signal stops it',
  async (workers) => {
    const [body, stop, seen] = [await barge(), new AbortController(), []];
    function onProgress(share, { rows }) {
      seen.push([share, rows.length]);
      if (rows.length === 2) stop.abort(new Error('Enough.'));
    }
    const speeds = Array(8).fill(1);
    await expect(
      resistance(body, { speeds, workers, onProgress, signal: stop.signal }),
    ).rejects.toThrow('Enough.');
    expect(seen).toEqual([
      [0, 0],
      [1 / 8, 1],
      [2 / 8, 2],
    ]);
  },
);

test("a sphere's decay has the damping that Kramer measured", async () => {
  const measured = readData('kramer').rows.map((row) => row[1]);
  const peaks = measured.filter((y, i) => (y - measured[i - 1]) * (measured[i + 1] - y) < 0);
  const decrement = Math.log(abs(peaks[0] / peaks[8])) / (8 * PI);
  const body = (await createSim()).addBody({
    mesh: { sphere: 1 },
    density: 512.5,
    centerOfMass: [0, -0.23, 0],
  });
  const { dampingRatio, time, values } = await decay(body, ALONE);
  expect(relative(dampingRatio, decrement / Math.hypot(1, decrement))).toBeLessThan(0.05);
  expect([time.length, time[0], values[0]]).toEqual([values.length, 0, expect.closeTo(0.05, 3)]);
});

test('a body in honey does not swing, and says so', async () => {
  const body = await barge({ scale: 0.01, mass: 0.041 }, { water: { viscosity: 50 } });
  expect(await decay(body, ALONE)).toMatchObject({
    period: null,
    settled: false,
    trouble: 'unsettled',
  });
});

test("a barge's heave and pitch in head seas are the panel code's", async () => {
  const rows = CAPYTAINE.barge.rows.filter((_, i) => i % 3 === 0);
  const found = await response(await barge(), {
    ...ALONE,
    periods: rows.map(([wavelength]) => periodOf(wavelength)),
  });
  rows.forEach(([wavelength, heave, pitch], i) => {
    expect(abs(found[i].heave - heave)).toBeLessThan(0.07);
    expect(abs((found[i].pitch * wavelength) / 360 - pitch)).toBeLessThan(0.12);
  });
});

test('in a long wave a body goes round with the water, and leans with its slope', async () => {
  const [wave] = await response(await barge(), { ...ALONE, periods: [14], heading: 135 });
  const slope = (360 / wave.wavelength) * Math.SQRT1_2;
  const wanted = { heave: 1, surge: Math.SQRT1_2, sway: Math.SQRT1_2, pitch: slope, roll: slope };
  for (const [mode, size] of Object.entries(wanted))
    expect([mode, relative(wave[mode], size) < 0.04]).toEqual([mode, true]);
  // It travels aft and to starboard, and lifts the bow and the port side first.
  const leads = { heave: 0, surge: 90, sway: -90, pitch: 90, roll: 90 };
  for (const [mode, lead] of Object.entries(leads))
    expect([mode, abs(wave.phases[mode] - lead) < 4]).toEqual([mode, true]);
});

test("a frigate's added resistance falls smoothly as the waves lengthen, though it goes on pitching at its own period", async () => {
  const { offsets, length, draft } = readData('dtmb5415');
  const [sim, scale] = [await createSim(), 142 / length];
  const mesh = await sim.loadMesh(offsetsHull(offsets));
  const ship = sim.addBody({ mesh, scale, kind: 'boat', draft: scale * draft });
  const rows = await response(ship, { ...ALONE, periods: [15.3, 16.8, 18.5, 20.2] });
  for (const [i, { addedResistance }] of rows.slice(1).entries())
    expect(relative(addedResistance / rows[i].addedResistance, 0.56)).toBeLessThan(0.25);

  // In beam seas, its default waves are long enough to solve for and high enough to measure.
  const [{ setting }] = await jobsOf('response', ship, { heading: 90 });
  expect(setting.period).toBeGreaterThan(periodOf(0.085 * 142));
  const [low, high] = await Promise.all(
    [{}, { amplitude: 0.1 }].map((height) =>
      response(ship, { ...ALONE, heading: 90, periods: [setting.period], ...height }),
    ),
  );
  expect(abs(low[0].addedResistance - high[0].addedResistance)).toBeLessThan(300);
});

test('under way it meets the waves sooner, and over a bed they are shorter', async () => {
  const [wave] = await response(await barge({}, { water: { depth: 4 } }), {
    ...ALONE,
    periods: [6],
    speed: 1,
  });
  const k = (2 * PI) / wave.wavelength;
  expect(9.81 * k * Math.tanh(4 * k)).toBeCloseTo(((2 * PI) / 6) ** 2, 6);
  expect(1 / wave.encounterPeriod).toBeCloseTo(1 / 6 + 1 / wave.wavelength, 9);
});

test('a boat with no drive turns alike to each side, and overshoots in a zigzag', async () => {
  const boat = await sample('boat');
  const [right, left] = await Promise.all(
    [20, -20].map((helm) => turning(boat, { ...ALONE, speed: 2, helm })),
  );
  expect(relative(left.tacticalDiameter, right.tacticalDiameter)).toBeLessThan(0.02);
  expect([right, left].map(({ track }) => Math.sign(track[40][1]))).toEqual([1, -1]);
  expect(right.transfer).toBeLessThan(right.tacticalDiameter);
  const { overshoots, heading, settled } = await zigzag(boat, { ...ALONE, speed: 2, helm: 10 });
  expect([settled, overshoots.length]).toEqual([true, 3]);
  expect(Math.max(...heading) - 10).toBeCloseTo(Math.max(overshoots[0], overshoots[2]), 1);
});

test('a run says that its hull porpoises, or capsizes, and carries its warnings', async () => {
  const [fast] = await resistance(await sample('boat'), { ...ALONE, speeds: [6.7] });
  expect(fast).toMatchObject({ settled: false, trouble: 'porpoises' });
  const [blown] = await polar(
    await sample('dinghy', {
      sails: [{ position: [0, 0.5, 0], height: 8, area: 20 }],
      foils: [{ position: [-1.5, -0.2, 0], span: [0, -0.6, 0], chord: 0.3 }],
    }),
    { ...ALONE, winds: [15], angles: [70] },
  );
  expect(['capsizes', 'swamps']).toContain(blown.trouble);
  const [shoal] = await resistance(await barge({}, { water: { depth: 1.6 } }), {
    ...ALONE,
    speeds: [3.5],
  });
  expect(shoal.warnings.map(({ code }) => code)).toContain('shallow-water');
});

test('the verdict is in words, with advice for a body that sinks', async () => {
  expect(await verdict(await barge({}, { water: { depth: 0.5 } }))).toMatchObject({
    floats: false,
    text: expect.stringMatching(/aground/i),
  });
  expect((await verdict(await barge({ mass: 82000 }))).advice).toBe('');
  expect(await verdict(await barge())).toEqual({
    floats: true,
    upright: true,
    text: 'Floats upright, 50% under water.',
    advice: '',
    warnings: [],
  });
  expect(await verdict(await barge({ mass: 1e5 }))).toMatchObject({
    floats: false,
    upright: false,
    advice: expect.stringMatching(/kg|\bt\b/),
  });
});

test.each([
  [resistance, { speeds: [-1] }, /options\.speeds\[0\]/],
  [resistance, { speed: 2 }, /speed/],
  [decay, { mode: 'yaw' }, /options\.mode/],
  [response, { periods: Array(201).fill(5) }, /options\.periods/],
  [turning, { helm: NaN }, /options\.helm/],
])('bad options are refused by name (%#)', async (trial, options, message) => {
  const body = await barge();
  expect((await errorOf(() => trial(body, options))).message).toMatch(message);
});

test('what cannot be tried is refused with its cause', async () => {
  const cases = [
    [{}, /takes a Body/],
    [await barge({ mass: 1e5 }), /sinks/],
    [await barge({}, { water: { depth: 0.5 } }), /aground/],
  ];
  for (const [body, message] of cases)
    expect((await errorOf(() => resistance(body))).message).toMatch(message);
});
