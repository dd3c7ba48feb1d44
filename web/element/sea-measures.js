// A sea of any model in a few numbers, and the spectral sea that matches them.
import { seaSummary, settingsOf } from '../sim/index.js';
import { seaIn, wavesIn } from './state.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('../sim/index.js').Sim} Sim */

/** @typedef {ReturnType<typeof measuresOf>} Measures */

/** The fetch, in metres, of a wind that is given none. */
export const OPEN_FETCH = 100000;
/** Spread over a system of waves, this clears whatever raises it. */
export const UNDRIVEN = Object.fromEntries(
  ['significantHeight', 'peakPeriod', 'windSpeed', 'fetch'].map((name) => [name, undefined]),
);

/** @param {{ model: string }} sea */
export const isSpectral = ({ model }) => model === 'spectrum' || model === 'fft';

/**
 * A sea in a few numbers. Its wavelength and steepness are those of one deep-water wave with its
 * peak period and significant height.
 * @param {Figure} figure @param {Sim} sim
 */
export function measuresOf(figure, sim) {
  const [sea, present] = [seaIn(figure), seaSummary(sim)];
  // What was asked for holds still during a blend, and what is present does not.
  const [main, swell] = [sea, sea.swell ?? { significantHeight: 0 }].map(
    (s) => s.significantHeight,
  );
  const height = [main, swell].includes(undefined)
    ? present.height
    : Math.sqrt(main * main + swell * swell);
  const period = sea.peakPeriod ?? present.period;
  const wavelength = (settingsOf(sim).gravity * period * period) / (2 * Math.PI);
  const direction = sea.direction ?? wavesIn(figure)[0]?.direction ?? 0;
  return { height, period, wavelength, steepness: (Math.PI * height) / wavelength || 0, direction };
}

/** A spectral sea with a height and a period in place of each wind. @param {any} sea @param {Measures} measures */
export function byHeight(sea, { height, period }) {
  // Only the sum is known of a swell that a wind raises, so it joins the main system.
  const swell = sea.swell?.significantHeight === undefined ? undefined : sea.swell;
  if (sea.significantHeight !== undefined && swell === sea.swell) return sea;
  const significantHeight = Math.sqrt(
    Math.max(0, height ** 2 - (swell?.significantHeight ?? 0) ** 2),
  );
  const peakPeriod = sea.peakPeriod ?? (period || 6);
  return { ...sea, ...UNDRIVEN, storm: undefined, significantHeight, peakPeriod, swell };
}

/** A spectral sea like the one given, with nothing yet to raise it. @param {any} sea @param {number} direction */
export const spectralLike = (sea, direction) =>
  isSpectral(sea)
    ? { ...sea, ...UNDRIVEN, storm: undefined }
    : { model: 'spectrum', direction, bake: sea.bake };
