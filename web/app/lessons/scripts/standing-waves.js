import { amount } from '../kit/format.js';
import { spaced, waveOf } from '../kit/instruments.js';
import { showReadings } from '../kit/readings.js';

/** @typedef {import('../kit/readings.js').Sim} Sim */

/**
 * Takes the water's level at some distances from the wall, tick by tick, and gives half the range of
 * each. They are not known until the longest wave has had a period.
 * @param {number[]} distances
 */
function envelope(distances) {
  const xz = Float64Array.from(distances.flatMap((distance) => [-distance, 0]));
  const [low, high] = [Infinity, -Infinity].map((level) => distances.map(() => level));
  /** @type {number | undefined} */
  let start;
  return (/** @type {Sim} */ sim) => {
    start ??= sim.time;
    sim.sea.heights(xz).forEach((y, i) => {
      [low[i], high[i]] = [Math.min(low[i], y), Math.max(high[i], y)];
    });
    const known = sim.time - start > 3.3;
    return low.map((least, i) => (known ? (high[i] - least) / 2 : NaN));
  };
}

showReadings(
  'wall',
  () => {
    /** @type {ReturnType<typeof envelope> | undefined} */
    let measure;
    return ({ sim, values: [distance, walled] }) => {
      measure ??= envelope([distance]);
      const { k, amplitude } = waveOf(sim);
      const law = amplitude * (walled ? 2 * Math.abs(Math.cos(k * distance)) : 1);
      return [law, ...measure(sim)].map((value) => amount(value, 'm'));
    };
  },
  {
    apply({ figure, sim, values: [distance, walled] }) {
      sim.set({ water: { wall: walled ? 0 : null } });
      figure.view = { probe: [-distance, 0] };
    },
  },
);

const DISTANCES = spaced(101, 0, 5);

showReadings(
  'nodes',
  () => {
    const measure = envelope(DISTANCES);
    return ({ sim, value: wavelength }) => {
      const swings = measure(sim);
      const node = DISTANCES.find((_, i) => swings[i] < swings[0] / 2 && swings[i + 1] > swings[i]);
      return [wavelength / 4, node ?? NaN].map((distance) => amount(distance, 'm', 1));
    };
  },
  {
    apply: ({ sim, value: wavelength }) =>
      sim.set({
        sea: { model: 'gerstner', waves: [{ wavelength, amplitude: (0.15 * wavelength) / 8 }] },
      }),
  },
);
