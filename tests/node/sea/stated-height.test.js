// The height that the page states, against the surface and against the probe's readings.
import { PRESETS, seaSummary, statedHeightOf } from '../../../web/sim/index.js';
import { surveyedIn, readGauge, significantHeightOf } from '../../../web/trials/index.js';
import { random } from '../../reference.js';
import { createSim, relative } from '../helpers.js';

const SEAS = {
  ...Object.fromEntries(
    Object.keys(PRESETS)
      .slice(1)
      .map((preset) => [preset, { preset }]),
  ),
  layered: { model: 'layered' },
  fft: { model: 'fft', significantHeight: 1.9, peakPeriod: 6.2 },
  'wind and swell': {
    model: 'spectrum',
    windSpeed: 12,
    swell: { significantHeight: 1, peakPeriod: 11 },
  },
};

/** Over random places, at sixteen moments of a baked loop. */
function surfaceOf(sim, next) {
  const heights = Array.from({ length: 16 }, () => {
    sim.advance(1);
    return [...sim.sea.heights(Float64Array.from({ length: 500 }, () => 9000 * next()))];
  }).flat();
  return significantHeightOf(
    heights,
    heights.map((y) => y * y),
  );
}

function probeOf(sim) {
  const [area, { period }] = [surveyedIn(sim), seaSummary(sim)];
  const count = area ? 200 : 1000;
  const rows = Array.from({ length: count }, (_, i) =>
    readGauge(sim, [3, -2], area, sim.time + (50.3 * period * i) / count),
  );
  return significantHeightOf(...[1, 2].map((column) => rows.map((row) => row[column])));
}

test.each(Object.keys(SEAS))(
  '%s is as high as is stated, deep or shallow, baked or not',
  async (name) => {
    const [sim, next] = [await createSim({ sea: { preset: 'rough' } }), random(7919)];
    const errors = {};
    for (const [depth, bake] of [[null], [null, {}], [null, { patch: 40 }], [2], [8, {}]]) {
      sim.set({ sea: { ...SEAS[name], bake }, water: { depth } }, { blend: 0.5 });
      sim.advance(0.6);
      const stated = statedHeightOf(sim);
      for (const [by, height] of Object.entries({
        surface: surfaceOf(sim, next),
        probe: probeOf(sim),
      })) {
        if (relative(height, stated) > 0.05)
          errors[JSON.stringify([by, depth, bake])] = height / stated;
      }
    }
    expect(errors).toEqual({});
  },
);

test.each([
  ['slight', { patch: 40 }],
  ['very-high', {}],
])('baking %s keeps its height', async (preset, bake) => {
  const sim = await createSim({ sea: { preset, bake } });
  expect(relative(surfaceOf(sim, random(7919)), PRESETS[preset].significantHeight)).toBeLessThan(
    0.05,
  );
});

test.each(['spectrum', 'fft'])(
  'during a blend to a %s sea, the height that it will have is stated',
  async (model) => {
    const sim = await createSim({ sea: { preset: 'pond' }, water: { depth: 2 } });
    sim.set({ sea: { model, significantHeight: 1.9 } }, { blend: 2 });
    sim.advance(0.5);
    expect(statedHeightOf(sim)).toBeCloseTo(0.6 * 2, 4);
  },
);
