// Copies of the core's tables that are too large for uniforms: an `fft` sea's grids, a beach's waves,
// the wakes and the whitecaps.
import { FOAM_SIDE, beachOf, drawnWakes, seaGrids, whitecapsOf } from '../sim/index.js';

/**
 * @typedef {object} Moment
 * @property {import('../sim/index.js').Sim} sim
 * @property {number} time
 * @property {{ origin: number[], target: number[] }} lens Where the GPU's floats are measured from, and where the viewer looks.
 * @property {number[]} afloat That origin, in the water that the current carries.
 */

/** @typedef {{ middle: number[], cell: number, reach: number, bend: number }} Patch A wake's place and size. */
/** @template Texels @typedef {{ revision: number, texels: Texels, uniforms: Record<string, number[]> }} Revised */

/**
 * @typedef {object} Tables
 * @property {object} source Stands for the sim, whose revisions these are, and holds nothing of it.
 * @property {Revised<Uint8Array> & { cell: number, crests: Float32Array, seeds: Float32Array }} [whitecaps]
 * @property {(Patch & { place: number[], heights: Float32Array, shades: Float32Array })[]} wakes
 * @property {Revised<Float32Array>} [beach]
 * @property {{ texels: Float32Array, uniforms: { cascades: Float32Array, cascadeCount: number } }} [grids]
 */

/** @type {WeakMap<object, object>} */
const sources = new WeakMap();

/**
 * What the core lends lasts only until the next call into it. A copy into new memory costs far more
 * than one into old.
 * @template {Float32Array | Uint8Array} Texels @param {Texels} lent @param {Texels} [spare] @returns {Texels}
 */
function kept(lent, spare) {
  if (spare?.length !== lent.length) return /** @type {Texels} */ (lent.slice());
  spare.set(lent);
  return spare;
}

/** @template {Float32Array | Uint8Array} Texels @param {Texels} lent @param {number} revision @param {Revised<Texels>} [spent] */
const revised = (lent, revision, spent) => ({
  revision,
  texels: spent?.revision === revision ? spent.texels : kept(lent, spent?.texels),
});

/** For shaders/foam.glsl. @param {Moment} moment @param {Tables['whitecaps']} spent */
function readWhitecaps({ sim, time, lens, afloat }, spent) {
  const found = whitecapsOf(sim, time, lens.target);
  if (!found) return undefined;
  const { cell, between, revision, texels, crests, seeds } = found;
  const corner = [afloat[0], afloat[2]].map((along) => ((along / cell + 0.5) / FOAM_SIDE) % 1);
  const uniforms = { capsPlace: [...corner, 1 / (cell * FOAM_SIDE), between] };
  return {
    ...revised(texels, revision, spent),
    uniforms,
    cell,
    crests: crests.slice(),
    seeds: seeds.slice(),
  };
}

/** For shaders/wakes.glsl. @param {Moment} moment @param {Tables['wakes']} spent */
const readWakes = ({ sim, time, lens }, spent = []) =>
  Array.from(
    drawnWakes(sim, time),
    ({ origin, middle, cell, reach, bend, heights, shades }, i) => ({
      middle: [middle[0], 0, middle[1]],
      cell,
      reach,
      bend,
      place: [
        middle[0] - lens.origin[0],
        middle[1] - lens.origin[2],
        ...middle.map((along, axis) => (along - origin[axis]) / cell),
      ],
      heights: kept(heights, spent[i]?.heights),
      shades: kept(shades, spent[i]?.shades),
    }),
  );

/** For shaders/surface.glsl. @param {Moment} moment @param {Tables['beach']} spent */
function readBeach({ sim, lens }, spent) {
  const found = beachOf(sim);
  if (!found) return undefined;
  const { start, step, revision, floats } = found;
  const uniforms = { beachAxis: [(lens.origin[0] - start) / step, 1 / step] };
  return { ...revised(floats, revision, spent), uniforms };
}

/** For shaders/cascades.glsl. @param {Moment} moment @param {Tables['grids']} spent */
function readGrids({ sim, time, lens }, spent) {
  const found = seaGrids(sim, time, lens.origin);
  if (!found) return undefined;
  const { texels, cascades, cascadeCount } = found;
  return {
    texels: kept(texels, spent?.texels),
    uniforms: { cascades: cascades.slice(), cascadeCount },
  };
}

/**
 * @param {Moment} moment
 * @param {Tables} [spent] Earlier tables that are not to be drawn again. Their memory is taken over.
 * @returns {Tables}
 */
export function readTables(moment, spent) {
  const source = sources.get(moment.sim) ?? {};
  sources.set(moment.sim, source);
  const own = spent?.source === source ? spent : undefined;
  return {
    source,
    // The whitecaps look ahead in the sea's grids, so they come before those are read.
    whitecaps: readWhitecaps(moment, own?.whitecaps),
    wakes: readWakes(moment, own?.wakes),
    beach: readBeach(moment, own?.beach),
    grids: readGrids(moment, own?.grids),
  };
}
