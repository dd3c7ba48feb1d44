// Trying another wave model, without losing the sea that was there.
import {
  asideOf,
  isSpectral,
  measuresOf,
  raised,
  seaIn,
  stretched,
  turned,
} from '../../../element/index.js';
import { SEAS, check, clamp, expand } from '../../../sim/index.js';
import { NEW_SEA, changeSea } from './edits.js';

/** @typedef {import('../../../element/index.js').Figure} Figure */

/** A sea of each model that is tuned by hand, and its longest wave in metres. */
const PATTERNS = {
  gerstner: () => ({ sea: expand({ preset: 'choppy' }), wavelength: 29 }),
  layered: () => ({ sea: check(SEAS.layered, { model: 'layered' }, 'sea'), wavelength: 64 }),
};

/** @param {Figure} figure @param {import('../../../sim/index.js').Sim} sim @param {keyof typeof PATTERNS} model */
function imitate(figure, sim, model) {
  const [now, { sea, wavelength }] = [measuresOf(figure, sim), PATTERNS[model]()];
  if (now.height === 0) return changeSea(figure, sea, NEW_SEA);
  const { min = 0, max = Infinity } = SEAS.layered.fields.lengthScale;
  const growth = clamp(now.wavelength / wavelength, min, max);
  const turn = now.direction - (sea.waves?.[0].direction ?? 0);
  const like = turned(stretched(sea, now, growth, growth), turn);
  // Only the core knows how high that is.
  changeSea(figure, like, NEW_SEA);
  const next = raised(like, measuresOf(figure, sim), now.height);
  if (next.amplitudeScale) next.amplitudeScale = Math.min(next.amplitudeScale, max);
  changeSea(figure, next, NEW_SEA);
}

/** A model that was tuned by hand comes back as it was left. Any other takes after the present sea. @param {Figure} figure @param {string} model */
export function changeModel(figure, model) {
  const [{ sim }, sea] = [figure, seaIn(figure)];
  if (!sim) return;
  const aside = asideOf(sim);
  const left = aside.models?.[model];
  if (sea.model in PATTERNS) aside.models = { ...aside.models, [sea.model]: sea };
  if (left || model === 'calm') return changeSea(figure, left ?? { model }, NEW_SEA);
  if (model === 'gerstner' || model === 'layered') return imitate(figure, sim, model);
  if (isSpectral(sea)) return changeSea(figure, { ...sea, model }, NEW_SEA);
  const { height, period, direction } = measuresOf(figure, sim);
  const waves = { significantHeight: height || 1, peakPeriod: height ? period : 6 };
  changeSea(figure, { model, direction, ...waves }, NEW_SEA);
}
