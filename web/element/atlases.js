// A figure's baked sea as data for a game engine, and what is wrong with its settings.
import { GRADIENT_RANGE, TEXELS, layoutOf, readAtlases, samplingOf } from '../render/index.js';
import { isBlending, refusal, settingsOf, statedHeightOf } from '../sim/index.js';
import { ease } from './controls/binding.js';
import { wordsOf } from './page/language.js';

/** @typedef {import('./figure.js').Figure} Figure */
/** @typedef {import('../sim/index.js').Sim} Sim */
/** @typedef {import('../render/index.js').AtlasLayout} Layout */

/** With fewer samples to a wave, a cubic through them misses by more than a tenth of its amplitude. */
const LEAST_SAMPLES = 4;

/** Sentences, if the frames or the texels are too few for the shortest wave. @param {Figure} figure */
export function bakeWarnings(figure) {
  const [{ sim }, words] = [figure, wordsOf(figure)];
  const sampling = sim && samplingOf(sim);
  if (!sampling) return [];
  const { wavelength, period, frames, texels } = sampling;
  const warnings = [];
  // Snapped waves often have exactly the least.
  if (frames + 1e-3 < LEAST_SAMPLES)
    warnings.push(
      words.ATLASES.fewFrames(words.rounded(period, 2), words.rounded(frames, 2), LEAST_SAMPLES),
    );
  if (texels + 1e-3 < LEAST_SAMPLES)
    warnings.push(
      words.ATLASES.fewTexels(
        words.rounded(wavelength, 2),
        words.rounded(texels, 2),
        LEAST_SAMPLES,
      ),
    );
  return warnings;
}

/** @param {Sim} sim @param {Layout} layout */
function describe(sim, { frames, loop, patch, columns, rows, displacementRange }) {
  /** @type {(file: string, channels: string[], range: number, middle: number[]) => object} */
  const atlas = (file, channels, range, middle) => ({
    file,
    channels,
    scale: middle.map(() => range),
    offset: middle.map((value) => value - range / 2),
  });
  return {
    format: 'plimsoll-atlases',
    version: 1,
    frames,
    columns,
    rows,
    texels: TEXELS,
    loop,
    patch,
    displacement: atlas('displacement.png', ['x', 'y', 'z'], displacementRange, [0, 0, 0]),
    gradient: atlas('gradient.png', ['dy/dx', 'dy/dz', 'jacobian'], GRADIENT_RANGE, [0, 0, 1]),
    notes: [
      'Metres and seconds, with y up. The images are linear data: turn off sRGB and compression.',
      'A value is offset + scale * sample, with the sample from 0 to 1.',
      'Frame n is at time n * loop / frames. Frames run from the top left, along each row.',
      'Texel (i, j) from the top left of a frame rests at x = (i + 0.5) * patch / texels, and z likewise by j. Each frame tiles.',
    ],
    significantHeight: statedHeightOf(sim),
    sea: settingsOf(sim).sea,
  };
}

/**
 * Each atlas as 16-bit RGB by its file's name, their width, and a description of how to read them.
 * @param {Figure} figure
 */
export function atlasesOf(figure) {
  const { sim } = figure;
  // They are of the sea that was asked for, so a change that is under way is finished first.
  if (sim && isBlending(sim)) ease(figure, { sea: settingsOf(sim).sea }, 0);
  const layout = sim && layoutOf(sim);
  if (!layout) throw refusal('not-baked');
  const [displacement, gradient] = readAtlases(sim, layout);
  return {
    description: describe(sim, layout),
    width: TEXELS * layout.columns,
    images: { 'displacement.png': displacement, 'gradient.png': gradient },
  };
}
