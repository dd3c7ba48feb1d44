// Controls that stretch, raise or turn a whole sea, whatever its model.
import { SEAS, WAVE, seaSummary, settingsOf } from '../../../sim/index.js';
import {
  OPEN_FETCH,
  fallsShort,
  measuresOf,
  raised,
  spectralLike,
  stretched,
  turned,
} from '../../sea-measures.js';
import { seaIn } from '../../state.js';
import { announcedSlider, ease } from '../binding.js';

/** @typedef {import('../../figure.js').Figure} Figure */
/** @typedef {import('../../../sim/index.js').Sim} Sim */
/** @typedef {import('../../sea-measures.js').Measures} Measures */

/**
 * A slider for one measure. While it alone changes the sea, each value is applied to the sea that it
 * found, so a trip through zero loses nothing and a blend under way does not move it.
 * @param {keyof Measures} name @param {import('../../../sim/index.js').Field} field
 * @param {(sea: any, measures: Measures, value: number) => any} change
 * @returns {(figure: Figure) => import('../../../ui/index.js').Widget}
 */
const measureControl = (name, field, change) => (figure) => {
  /** @type {{ found: any, measures: Measures, written: unknown, value: number } | undefined} */
  let last;
  const mine = (/** @type {Sim} */ sim) =>
    last?.written === settingsOf(sim).sea ? last : undefined;
  return announcedSlider(figure, name, field, {
    fixed: () => name !== 'direction' && seaIn(figure).storm,
    get() {
      const { sim } = figure;
      if (!sim) return undefined;
      const measures = measuresOf(figure, sim);
      // Flat water has nothing to stretch or turn, but it can be raised.
      const applies = measures.height > 0 || name === 'height' || name === 'steepness';
      // The depth may not carry the height that was set.
      const set = mine(sim)?.value;
      if (set !== undefined && !(name === 'height' && fallsShort(measures.height, set))) return set;
      return applies ? Number(measures[name].toPrecision(3)) : undefined;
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

/** @type {Record<string, (figure: Figure) => import('../../../ui/index.js').Widget>} */
export const SEA_CONTROLS = {
  height: measureControl('height', SEAS.spectrum.fields.significantHeight, raised),
  period: measureControl('period', SEAS.spectrum.fields.peakPeriod, (sea, now, value) =>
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
    announcedSlider(figure, 'wind', SEAS.spectrum.fields.windSpeed, {
      fixed: () => seaIn(figure).storm,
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
