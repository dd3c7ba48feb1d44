// Readings of the sea without the waves that bodies make. One gauge settles on the height of a regular sea. An
// irregular one takes it hundreds of waves, and a baked one repeats one short record at each place. So there
// the height is taken from spot heights all round the gauge, at new places each time.
import { TICKS_PER_SECOND, bareHeight, expand, seaSummary, settingsOf } from '../sim/index.js';

/** @typedef {import('../sim/index.js').Sim} Sim */

/** The spot heights in a reading. They lie over a baked sea's patch, or else a square of so many wavelengths. */
const [SPOTS, WAVELENGTHS] = [32, 13];
/** Those of Roberts's R2 sequence, which fills a square evenly. */
const STEPS = [0.7548776662466927, 0.5698402909980532];

/** The sides along x and z of the area that the spots cover, unless one gauge will do. On a beach they keep to its depth. @param {Sim} sim */
export function surveyedIn(sim) {
  const { sea, gravity, water } = settingsOf(sim);
  const { model, bake } = expand(sea);
  if (!bake && ['calm', 'gerstner'].includes(model)) return undefined;
  const side = bake?.patch ?? (WAVELENGTHS * gravity * seaSummary(sim).period ** 2) / (2 * Math.PI);
  return Array.isArray(water.depth) ? [0, 4 * side] : [side, side];
}

/** The gauge's height, and the mean and the mean square of the spots. @param {Sim} sim @param {ArrayLike<number>} place @param {number[] | undefined} area */
export function readGauge(sim, place, area, time = sim.time) {
  const own = bareHeight(sim, place[0], place[1], time);
  if (!area) return [own, own, own * own];
  let [sum, squares] = [0, 0];
  for (let i = 0; i < SPOTS; i++) {
    const n = SPOTS * Math.abs(Math.round(time * TICKS_PER_SECOND)) + i;
    const [x, z] = [0, 1].map((axis) => place[axis] + area[axis] * (((n * STEPS[axis]) % 1) - 0.5));
    const height = bareHeight(sim, x, z, time);
    [sum, squares] = [sum + height, squares + height * height];
  }
  return [own, sum / SPOTS, squares / SPOTS];
}

/** Four standard deviations over some readings. @param {number[]} means @param {number[]} squares */
export function significantHeightOf(means, squares) {
  const [mean, square] = [means, squares].map((all) => all.reduce((a, b) => a + b, 0) / all.length);
  return 4 * Math.sqrt(Math.max(0, square - mean * mean));
}
