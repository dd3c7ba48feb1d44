// Sliders for a sea of a few Gerstner waves. Those in advanced/sea.js serve the other models.
import { WAVE } from '../../sim/index.js';
import { seaIn, wavesIn } from '../state.js';
import { announcedSlider, ease } from './binding.js';

/** @typedef {import('../figure.js').Figure} Figure */
/** @typedef {import('../../ui/index.js').Widget} Widget */

/**
 * Shows the first wave's value, and moves all the waves with it, so that the sea keeps its character.
 * @param {'wavelength' | 'steepness' | 'direction'} name
 * @returns {(figure: Figure) => Widget}
 */
const waveSlider = (name) => (figure) => {
  /** Each wave's value over the first's, remembered so that a trip through zero loses nothing. */
  let shares = [1];
  const { max = Infinity, min = 0 } = WAVE.fields[name];
  return announcedSlider(figure, name, WAVE.fields[name], {
    get: () => wavesIn(figure)[0]?.[name],
    set(value) {
      const waves = wavesIn(figure);
      const first = waves[0][name];
      if (first > 0) shares = waves.map((wave) => wave[name] / first);
      waves.forEach((wave, i) => {
        const moved = name === 'direction' ? wave[name] + value - first : value * (shares[i] ?? 1);
        wave[name] = Math.min(max, Math.max(min, moved));
      });
      ease(figure, { sea: { ...seaIn(figure), waves } });
    },
  });
};

export const GERSTNER_CONTROLS = {
  wavelength: waveSlider('wavelength'),
  steepness: waveSlider('steepness'),
  direction: waveSlider('direction'),
};
