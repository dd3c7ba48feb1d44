// Controls that stretch, raise or turn a whole sea, whatever its model.
import { seaSummary } from '../sim/drawing.js';
import { settingsOf } from '../sim/inspect.js';
import { WAVE, steepnessOf } from '../sim/scene/schema.js';
import { SEAS, expand } from '../sim/scene/seas.js';
import { announcedSlider, ease, wavesIn } from './controls.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('../sim/sim.js').Sim} Sim */
/** @typedef {ReturnType<typeof measuresOf>} Measures */

/** The fetch, in metres, of a wind that is given none. */
export const OPEN_FETCH = 100000;
export const SPECTRAL = SEAS.spectrum.fields;
/** Spread over a system of waves, this clears whatever raises it. */
export const UNDRIVEN = Object.fromEntries(
  ['significantHeight', 'peakPeriod', 'windSpeed', 'fetch'].map((name) => [name, undefined]),
);

/** The sea in force, with a preset written out. @param {Figure} figure @returns {any} */
export const seaIn = ({ sim }) => (sim ? expand(settingsOf(sim).sea) : { model: 'calm' });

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

/** @param {any} sea @param {Measures} measures @param {number} length @param {number} height Factors. */
function stretched(sea, measures, length, height) {
  if (sea.model === 'layered') {
    const { lengthScale, amplitudeScale } = sea;
    return { ...sea, lengthScale: length * lengthScale, amplitudeScale: height * amplitudeScale };
  }
  if (sea.model === 'gerstner') {
    const waves = sea.waves.map((/** @type {import('../sim/api.js').Wave} */ wave) => ({
      ...wave,
      amplitude: undefined,
      wavelength: length * wave.wavelength,
      steepness: Math.min(WAVE.fields.steepness.max ?? 0, (steepnessOf(wave) * height) / length),
    }));
    return { ...sea, waves };
  }
  /** @type {(system: any) => any} */
  const scaled = (system) =>
    system && {
      ...system,
      significantHeight: height * system.significantHeight,
      peakPeriod: Math.sqrt(length) * system.peakPeriod,
    };
  const fixed = byHeight(sea, measures);
  return { ...scaled(fixed), swell: scaled(fixed.swell) };
}

/** @type {(system: any, angle: number) => any} */
function turned(system, angle) {
  if (system.waves)
    return { ...system, waves: system.waves.map((/** @type {any} */ w) => turned(w, angle)) };
  return {
    ...system,
    direction: (system.direction ?? 0) + angle,
    ...(system.swell && { swell: turned(system.swell, angle) }),
  };
}

/**
 * A slider for one measure. While it alone changes the sea, each value is applied to the sea that it
 * found, so a trip through zero loses nothing and a blend under way does not move it.
 * @param {keyof Measures} name @param {import('../sim/scene/check.js').Field} field
 * @param {(sea: any, measures: Measures, value: number) => any} change
 * @returns {(figure: Figure) => import('./widgets.js').Widget}
 */
const measureControl = (name, field, change) => (figure) => {
  /** @type {{ found: any, measures: Measures, written: unknown, value: number } | undefined} */
  let last;
  const mine = (/** @type {Sim} */ sim) =>
    last?.written === settingsOf(sim).sea ? last : undefined;
  return announcedSlider(figure, name, field, {
    get() {
      const { sim } = figure;
      if (!sim) return undefined;
      const measures = measuresOf(figure, sim);
      // Flat water has nothing to stretch or turn, but it can be raised.
      const applies = measures.height > 0 || name === 'height' || name === 'steepness';
      return mine(sim)?.value ?? (applies ? Number(measures[name].toPrecision(3)) : undefined);
    },
    set(value) {
      const { sim } = figure;
      if (!sim) return;
      const { found, measures } = mine(sim) ?? {
        found: seaIn(figure),
        measures: measuresOf(figure, sim),
      };
      ease(figure, { sea: change(found, measures, value) });
      last = { found, measures, written: settingsOf(sim).sea, value };
    },
  });
};

/** A spectral sea like the one given, with nothing yet to raise it. @param {any} sea @param {number} direction */
export const spectralLike = (sea, direction) =>
  isSpectral(sea) ? { ...sea, ...UNDRIVEN, storm: undefined } : { model: 'spectrum', direction };

/** @param {any} sea @param {Measures} measures @param {number} height */
const raised = (sea, measures, height) =>
  measures.height > 0
    ? stretched(sea, measures, 1, height / measures.height)
    : {
        ...spectralLike(sea, measures.direction),
        significantHeight: height,
        peakPeriod: sea.peakPeriod ?? 6,
      };

/** @type {Record<string, (figure: Figure) => import('./widgets.js').Widget>} */
export const SEA_CONTROLS = {
  height: measureControl('height', SPECTRAL.significantHeight, raised),
  period: measureControl('period', SPECTRAL.peakPeriod, (sea, now, value) =>
    stretched(sea, now, (value / now.period) ** 2, 1),
  ),
  wavelength: measureControl('wavelength', WAVE.fields.wavelength, (sea, now, value) =>
    stretched(sea, now, value / now.wavelength, value / now.wavelength),
  ),
  steepness: measureControl(
    'steepness',
    { ...WAVE.fields.steepness, slider: [0, 0.3] },
    (sea, now, value) => raised(sea, now, (value * (now.wavelength || 50)) / Math.PI),
  ),
  direction: measureControl('direction', WAVE.fields.direction, (sea, now, value) =>
    turned(sea, value - now.direction),
  ),
  wind: (figure) =>
    announcedSlider(figure, 'wind', SPECTRAL.windSpeed, {
      get: () =>
        figure.sim && (seaIn(figure).windSpeed ?? Number(seaSummary(figure.sim).wind.toFixed(1))),
      set(windSpeed) {
        if (!figure.sim) return;
        const sea = seaIn(figure);
        const like = spectralLike(sea, measuresOf(figure, figure.sim).direction);
        ease(figure, { sea: { ...like, windSpeed, fetch: sea.fetch ?? OPEN_FETCH } });
      },
    }),
};
